// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const SERIAL = ethers.id("A-1");
const [NONE, MANUFACTURER, DISTRIBUTOR, RETAILER] = [0, 1, 2, 3];
const [HELD, IN_TRANSIT, SOLD, RECALLED] = [0n, 1n, 2n, 3n];

describe("SupplyChain", function () {
  async function produced() {
    const [admin, maker, rival, depot, depot2, shop, shop2] = await ethers.getSigners();
    const chain = await ethers.deployContract("SupplyChain");
    for (const account of [maker, rival]) await chain.setRole(account, MANUFACTURER);
    for (const account of [depot, depot2]) await chain.setRole(account, DISTRIBUTOR);
    for (const account of [shop, shop2]) await chain.setRole(account, RETAILER);
    await chain.connect(maker).produce(SERIAL);
    return { chain, admin, maker, rival, depot, depot2, shop, shop2 };
  }

  // Calls a function on item 1, and checks the event.
  async function act(f, who, name, status, ...args) {
    await expect(f.chain.connect(f[who])[name](1, ...args))
      .to.emit(f.chain, "StatusChanged").withArgs(1, f[who].address, status);
  }

  async function move(f, from, to) {
    await act(f, from, "ship", IN_TRANSIT, f[to]);
    await act(f, to, "accept", HELD);
  }

  async function expectItem(f, holder, status, recipient = ethers.ZeroAddress) {
    expect([...(await f.chain.getItem(1))])
      .to.deep.equal([SERIAL, f.maker.address, f[holder].address, recipient, status]);
  }

  async function atDepot() {
    const f = await produced();
    await move(f, "maker", "depot");
    return f;
  }

  async function inTransit() {
    const f = await atDepot();
    await act(f, "depot", "ship", IN_TRANSIT, f.shop);
    return f;
  }

  const after = async (fixture, ...step) => {
    const f = await fixture();
    await act(f, ...step);
    return f;
  };
  const atShop = () => after(inTransit, "shop", "accept", HELD);
  const cancelled = () => after(inTransit, "shop", "cancel", HELD);
  const sold = () => after(atShop, "shop", "sell", SOLD);
  const recalledInTransit = () => after(inTransit, "maker", "recall", RECALLED);
  const recalledAtShop = () => after(atShop, "maker", "recall", RECALLED);
  const recalledAfterSale = () => after(sold, "maker", "recall", RECALLED);

  for (const [fixture, holder, status, allowed] of [
    [produced, "maker", HELD, ["maker ship", "maker recall"]],
    [atDepot, "depot", HELD, ["depot ship", "maker recall"]],
    [inTransit, "depot", IN_TRANSIT,
      ["shop accept", "shop cancel", "depot cancel", "maker recall"]],
    [cancelled, "depot", HELD, ["depot ship", "maker recall"]],
    [atShop, "shop", HELD, ["shop sell", "maker recall"]],
    [sold, "shop", SOLD, ["maker recall"]],
    [recalledInTransit, "depot", RECALLED, []],
    [recalledAtShop, "shop", RECALLED, []],
    [recalledAfterSale, "shop", RECALLED, []],
  ]) {
    it(`describes the item and refuses what is not allowed: ${fixture.name}`, async function () {
      const f = await loadFixture(fixture);
      await expectItem(f, holder, status, status === IN_TRANSIT ? f.shop.address : undefined);
      for (const who of ["admin", "maker", "rival", "depot", "shop", "shop2"]) {
        for (const name of ["ship", "accept", "cancel", "sell", "recall"]) {
          if (allowed.includes(`${who} ${name}`)) continue;
          const args = name === "ship" ? [1, f.depot2] : [1];
          await expect(f.chain.connect(f[who])[name](...args)).to.be.reverted;
        }
      }
    });
  }

  it("lets only the admin set valid roles", async function () {
    const { chain, admin, maker, shop } = await loadFixture(produced);
    expect(await chain.roleOf(admin)).to.equal(NONE);
    await expect(chain.connect(maker).setRole(shop, NONE)).to.be.reverted;
    await expect(chain.connect(shop).setRole(shop, MANUFACTURER)).to.be.reverted;
    await expect(chain.setRole(ethers.ZeroAddress, RETAILER)).to.be.reverted;
    await expect(chain.setRole(shop, 4)).to.be.reverted;
    for (const role of [NONE, MANUFACTURER, RETAILER, DISTRIBUTOR]) {
      await expect(chain.setRole(shop, role))
        .to.emit(chain, "RoleSet").withArgs(shop.address, role);
      expect(await chain.roleOf(shop)).to.equal(role);
    }
  });

  it("lets only manufacturers produce", async function () {
    const { chain, admin, maker, depot, shop } = await loadFixture(produced);
    await chain.setRole(maker, NONE);
    for (const caller of [admin, maker, depot, shop]) {
      await expect(chain.connect(caller).produce(ethers.id("A-2"))).to.be.reverted;
    }
  });

  it("keeps serials unique for each maker, even after a recall", async function () {
    const f = await loadFixture(produced);
    const { chain, maker, rival } = f;
    await expect(chain.connect(rival).produce(SERIAL))
      .to.emit(chain, "StatusChanged").withArgs(2, rival.address, HELD);
    await chain.connect(maker).produce(ethers.ZeroHash);
    await chain.connect(maker).recall(3);
    for (const serial of [SERIAL, ethers.ZeroHash]) {
      await expect(chain.connect(maker).produce(serial)).to.be.reverted;
    }
    expect(await chain.itemCount()).to.equal(3);
    expect([...(await chain.history(2))]).to.deep.equal([rival.address]);
    await expectItem(f, "maker", HELD);
  });

  it("refuses unknown ids", async function () {
    const { chain, maker, depot } = await loadFixture(produced);
    for (const id of [0, 2]) {
      await expect(chain.connect(maker).ship(id, depot)).to.be.reverted;
      for (const name of ["accept", "cancel", "sell", "recall", "getItem", "history"]) {
        await expect(chain.connect(maker)[name](id)).to.be.reverted;
      }
    }
  });

  it("ships only to another distributor or a retailer", async function () {
    const { chain, admin, maker, rival, depot } = await loadFixture(atDepot);
    for (const to of [ethers.ZeroAddress, admin, maker, rival, depot]) {
      await expect(chain.connect(depot).ship(1, to)).to.be.reverted;
    }
  });

  it("ships straight from the maker to a retailer", async function () {
    const f = await loadFixture(produced);
    await move(f, "maker", "shop");
    await expectItem(f, "shop", HELD);
  });

  it("lists accepted shipments only, with repeats", async function () {
    const f = await loadFixture(cancelled);
    await move(f, "depot", "depot2");
    await move(f, "depot2", "depot");
    await act(f, "depot", "ship", IN_TRANSIT, f.shop2);
    expect([...(await f.chain.history(1))])
      .to.deep.equal([f.maker, f.depot, f.depot2, f.depot].map((a) => a.address));
  });

  it("checks the recipient's role again on acceptance", async function () {
    const f = await loadFixture(inTransit);
    for (const role of [NONE, MANUFACTURER]) {
      await f.chain.setRole(f.shop, role);
      await expect(f.chain.connect(f.shop).accept(1)).to.be.reverted;
    }
    await f.chain.setRole(f.shop, DISTRIBUTOR);
    await f.chain.setRole(f.depot, NONE);
    await act(f, "shop", "accept", HELD);
  });

  it("stops a holder without a role from shipping or selling", async function () {
    const { chain, shop, shop2 } = await loadFixture(atShop);
    await chain.setRole(shop, NONE);
    await expect(chain.connect(shop).sell(1)).to.be.reverted;
    await expect(chain.connect(shop).ship(1, shop2)).to.be.reverted;
  });

  it("does not let a change of role revive a sold item", async function () {
    const { chain, shop, shop2 } = await loadFixture(sold);
    await chain.setRole(shop, DISTRIBUTOR);
    await expect(chain.connect(shop).ship(1, shop2)).to.be.reverted;
  });

  for (const [who, name, status] of [
    ["depot", "cancel", HELD],
    ["shop", "cancel", HELD],
    ["maker", "recall", RECALLED],
  ]) {
    it(`lets the ${who} ${name} without a role`, async function () {
      const f = await loadFixture(inTransit);
      await f.chain.setRole(f[who], NONE);
      await act(f, who, name, status);
      await expectItem(f, "depot", status);
    });
  }

  it("serves contracts in every role", async function () {
    const [signer] = await ethers.getSigners();
    const maker = await ethers.deployContract("Relay");
    const shop = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("SupplyChain");
    await maker.create(factory.bytecode);
    const chain = factory.attach(await maker.created());
    const via = (relay, name, ...args) =>
      relay.relay(chain, chain.interface.encodeFunctionData(name, args));
    await expect(chain.setRole(signer, MANUFACTURER)).to.be.reverted;
    await via(maker, "setRole", maker.target, MANUFACTURER);
    await via(maker, "setRole", shop.target, RETAILER);
    await via(maker, "produce", SERIAL);
    await expect(via(maker, "produce", SERIAL)).to.be.reverted;
    await via(maker, "setRole", maker.target, DISTRIBUTOR);
    await expect(via(maker, "ship", 1, maker.target)).to.be.reverted;
    for (const [relay, name] of [[maker, "cancel"], [shop, "cancel"], [shop, "accept"]]) {
      await via(maker, "ship", 1, shop.target);
      await via(relay, name, 1);
    }
    await via(shop, "sell", 1);
    await expect(via(maker, "recall", 1))
      .to.emit(chain, "StatusChanged").withArgs(1, maker.target, RECALLED);
    expect([...(await chain.history(1))]).to.deep.equal([maker.target, shop.target]);
  });

  it("indexes its events as specified", async function () {
    const { chain } = await loadFixture(produced);
    const indexed = (name) => chain.interface.getEvent(name).inputs.map((i) => Boolean(i.indexed));
    expect(indexed("RoleSet")).to.deep.equal([true, false]);
    expect(indexed("StatusChanged")).to.deep.equal([true, true, false]);
  });
});
