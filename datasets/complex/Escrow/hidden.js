// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

// The price does not divide evenly, so that rounding shows.
const PRICE = 1000003n;
const FEE_BPS = 333n;
const FEE = 33300n;

const deploy = (...args) => ethers.deployContract("Escrow", args);

describe("Escrow", function () {
  async function created() {
    const [deployer, buyer, seller, arbiter] = await ethers.getSigners();
    const escrow = await deploy(buyer, seller, arbiter, PRICE, FEE_BPS);
    return { escrow, deployer, buyer, seller, arbiter };
  }

  async function funded() {
    const f = await created();
    await f.escrow.connect(f.buyer).deposit({ value: PRICE });
    return f;
  }

  async function disputed() {
    const f = await funded();
    await f.escrow.connect(f.seller).dispute();
    return f;
  }

  async function released() {
    const f = await funded();
    await f.escrow.connect(f.buyer).release();
    return f;
  }

  async function refunded() {
    const f = await funded();
    await f.escrow.connect(f.seller).refund();
    return f;
  }

  async function resolved() {
    const f = await disputed();
    await f.escrow.connect(f.arbiter).resolve(5000);
    return f;
  }

  async function contractParties() {
    const buyer = await ethers.deployContract("Relay");
    const seller = await ethers.deployContract("Relay");
    const arbiter = await ethers.deployContract("Relay");
    const escrow = await deploy(buyer, seller, arbiter, PRICE, FEE_BPS);
    const via = (relay, name, args = [], value = 0) =>
      relay.relay(escrow, escrow.interface.encodeFunctionData(name, args), { value });
    await via(buyer, "deposit", [], PRICE);
    return { escrow, buyer, seller, arbiter, via };
  }

  const credits = (f) => Promise.all([f.buyer, f.seller, f.arbiter].map((a) => f.escrow.owed(a)));

  it("reports its terms", async function () {
    const { escrow, buyer, seller, arbiter } = await loadFixture(created);
    expect(await escrow.buyer()).to.equal(buyer.address);
    expect(await escrow.seller()).to.equal(seller.address);
    expect(await escrow.arbiter()).to.equal(arbiter.address);
    expect(await escrow.price()).to.equal(PRICE);
    expect(await escrow.feeBps()).to.equal(FEE_BPS);
  });

  it("checks the constructor's arguments", async function () {
    const [a, b, c] = await ethers.getSigners();
    const z = ethers.ZeroAddress;
    for (const parties of [[z, b, c], [a, z, c], [a, b, z], [a, a, c], [a, b, a], [a, b, b]]) {
      await expect(deploy(...parties, 1, 0)).to.be.reverted;
    }
    await expect(deploy(a, b, c, 0, 0)).to.be.reverted;
    await expect(deploy(a, b, c, 1, 1001)).to.be.reverted;
    await deploy(a, b, c, 1, 1000);
    await deploy(c, b, a, 1, 0);
  });

  const actions = {
    deposit: [{ value: PRICE }],
    release: [],
    refund: [],
    dispute: [],
    resolve: [5000],
  };
  for (const [fixture, state, allowed] of [
    [created, 0, ["buyer deposit"]],
    [funded, 1, ["buyer release", "seller refund", "buyer dispute", "seller dispute"]],
    [disputed, 2, ["buyer release", "seller refund", "arbiter resolve"]],
    [released, 3, []],
    [refunded, 3, []],
    [resolved, 3, []],
  ]) {
    it(`refuses every call that is not allowed once ${fixture.name}`, async function () {
      const f = await loadFixture(fixture);
      expect(await f.escrow.state()).to.equal(state);
      for (const role of ["deployer", "buyer", "seller", "arbiter"]) {
        for (const [name, args] of Object.entries(actions)) {
          if (allowed.includes(`${role} ${name}`)) continue;
          await expect(f.escrow.connect(f[role])[name](...args)).to.be.reverted;
        }
        if (state !== 3) await expect(f.escrow.connect(f[role]).withdraw()).to.be.reverted;
      }
    });
  }

  it("takes exactly the price, and only through deposit", async function () {
    const { escrow, buyer } = await loadFixture(created);
    for (const value of [0, PRICE - 1n, PRICE + 1n]) {
      await expect(escrow.connect(buyer).deposit({ value })).to.be.reverted;
    }
    await expect(buyer.sendTransaction({ to: escrow, value: PRICE })).to.be.reverted;
    await expect(escrow.connect(buyer).deposit({ value: PRICE }))
      .to.emit(escrow, "Deposited").withArgs(PRICE);
  });

  for (const fixture of [funded, disputed]) {
    for (const [role, name, event, expected] of [
      ["buyer", "release", "Released", [0n, PRICE, 0n]],
      ["seller", "refund", "Refunded", [PRICE, 0n, 0n]],
    ]) {
      it(`credits the whole price on a ${name} when ${fixture.name}`, async function () {
        const f = await loadFixture(fixture);
        await expect(f.escrow.connect(f[role])[name]()).to.emit(f.escrow, event).withArgs(PRICE);
        expect(await credits(f)).to.deep.equal(expected);
        expect(await f.escrow.state()).to.equal(3);
        expect(await ethers.provider.getBalance(f.escrow)).to.equal(PRICE);
      });
    }
  }

  for (const bps of [0n, 1n, 3333n, 9999n, 10000n]) {
    it(`splits to the last wei at ${bps} basis points`, async function () {
      const f = await loadFixture(disputed);
      const toBuyer = ((PRICE - FEE) * bps) / 10000n;
      const shares = [toBuyer, PRICE - FEE - toBuyer, FEE];
      await expect(f.escrow.connect(f.arbiter).resolve(bps))
        .to.emit(f.escrow, "Resolved").withArgs(...shares);
      expect(await credits(f)).to.deep.equal(shares);
    });
  }

  it("refuses a share above the whole, even one that rounds to the whole", async function () {
    const [buyer, seller, arbiter] = await ethers.getSigners();
    const escrow = await deploy(buyer, seller, arbiter, 9, 1000);
    await escrow.deposit({ value: 9 });
    await escrow.dispute();
    await expect(escrow.connect(arbiter).resolve(10001)).to.be.reverted;
    await expect(escrow.connect(arbiter).resolve(10000))
      .to.emit(escrow, "Resolved").withArgs(9, 0, 0);
  });

  it("pays each party once", async function () {
    const { escrow, deployer, buyer, seller, arbiter } = await loadFixture(resolved);
    await expect(escrow.connect(deployer).withdraw()).to.be.reverted;
    for (const [party, amount] of [[arbiter, FEE], [buyer, 483351], [seller, 483352]]) {
      await expect(escrow.connect(party).withdraw()).to.changeEtherBalance(party, amount);
      expect(await escrow.owed(party)).to.equal(0);
      await expect(escrow.connect(party).withdraw()).to.be.reverted;
    }
    expect(await ethers.provider.getBalance(escrow)).to.equal(0);
  });

  for (const [role, name, payee] of [
    ["buyer", "release", "seller"],
    ["seller", "refund", "buyer"],
  ]) {
    it(`serves a ${role} that is a contract`, async function () {
      const f = await loadFixture(contractParties);
      await expect(f.via(f[role], "dispute"))
        .to.emit(f.escrow, "DisputeRaised").withArgs(f[role].target);
      await f.via(f[role], name);
      await expect(f.via(f[payee], "withdraw"))
        .to.emit(f.escrow, "Withdrawn").withArgs(f[payee].target, PRICE);
      expect(await f[payee].received()).to.equal(PRICE);
    });
  }

  it("keeps the credit of a party that refuses ether, and pays the others", async function () {
    const { escrow, buyer, seller, arbiter, via } = await loadFixture(contractParties);
    await buyer.setRefusing(true);
    await via(buyer, "dispute");
    await via(arbiter, "resolve", [5000]);
    await expect(via(buyer, "withdraw")).to.be.reverted;
    expect(await escrow.owed(buyer)).to.equal(483351);
    await expect(via(seller, "withdraw")).to.changeEtherBalance(seller, 483352);
    await buyer.setRefusing(false);
    await expect(via(buyer, "withdraw")).to.changeEtherBalance(buyer, 483351);
  });

  it("does not pay twice a party that calls back", async function () {
    const { escrow, buyer, arbiter, via } = await loadFixture(contractParties);
    await via(buyer, "dispute");
    await via(arbiter, "resolve", [5000]);
    await arbiter.setCallback(escrow.interface.encodeFunctionData("withdraw"));
    await via(arbiter, "withdraw");
    expect(await arbiter.received()).to.equal(FEE);
    expect(await ethers.provider.getBalance(escrow)).to.equal(PRICE - FEE);
  });

  it("indexes the addresses in its events, and nothing else", async function () {
    const { escrow } = await loadFixture(created);
    for (const name of "Deposited Released Refunded DisputeRaised Resolved Withdrawn".split(" ")) {
      for (const input of escrow.interface.getEvent(name).inputs) {
        expect(Boolean(input.indexed)).to.equal(input.type === "address");
      }
    }
  });
});
