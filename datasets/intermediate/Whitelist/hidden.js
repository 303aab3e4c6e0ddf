// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const { ZeroAddress: ZERO, MaxUint256: MAX } = ethers;

describe("Whitelist", function () {
  async function deploy() {
    const [owner, a, b, c, d, e] = await ethers.getSigners();
    const list = await ethers.deployContract("Whitelist", [4]);
    await list.add([a, b, c]);

    // Checks every view against the expected members, in any order.
    async function holds(...expected) {
      const addresses = expected.map((account) => account.address);
      expect([...(await list.members(0, 10))]).to.have.members(addresses);
      expect(await list.count()).to.equal(expected.length);
      for (const account of [owner, a, b, c, d, e]) {
        expect(await list.isMember(account)).to.equal(expected.includes(account));
      }
    }
    return { list, holds, owner, a, b, c, d, e };
  }

  // The indexed account of each event of that name.
  async function logged(call, name) {
    const { logs } = await (await call).wait();
    return logs
      .filter((log) => log.topics[0] === ethers.id(`${name}(address)`))
      .map((log) => ethers.getAddress(ethers.dataSlice(log.topics[1], 12)));
  }

  it("starts empty, with any capacity but 0", async function () {
    await expect(ethers.deployContract("Whitelist", [0])).to.be.reverted;
    for (const capacity of [1, MAX]) {
      const list = await ethers.deployContract("Whitelist", [capacity]);
      expect(await list.capacity()).to.equal(capacity);
      expect(await list.count()).to.equal(0);
      expect(await list.members(0, 5)).to.have.lengthOf(0);
      await expect(list.resign()).to.be.reverted;
    }
  });

  it("lets only the owner add and remove", async function () {
    const { list, a, b, d } = await loadFixture(deploy);
    for (const caller of [a, b, d]) {
      await expect(list.connect(caller).add([d])).to.be.reverted;
      await expect(list.connect(caller).add([])).to.be.reverted;
      await expect(list.connect(caller).remove(a)).to.be.reverted;
    }
  });

  it("refuses a batch that holds the zero address", async function () {
    const { list, a, d } = await loadFixture(deploy);
    await list.remove(a);
    for (const batch of [[ZERO], [d, ZERO], [ZERO, d]]) {
      await expect(list.add(batch)).to.be.reverted;
    }
    expect(await list.isMember(ZERO)).to.equal(false);
  });

  it("fills to capacity and no further, and reuses freed places", async function () {
    const { list, holds, a, b, c, d, e } = await loadFixture(deploy);
    await expect(list.add([d, e])).to.be.reverted;
    await list.add([d]);
    await expect(list.add([e])).to.be.reverted;
    await list.remove(a);
    await list.connect(b).resign();
    expect(await logged(list.add([e, a]), "Added")).to.have.members([e.address, a.address]);
    await expect(list.add([b])).to.be.reverted;
    await holds(a, c, d, e);
    expect(await list.capacity()).to.equal(4);
  });

  it("skips members and repeats, even when full", async function () {
    const { list, holds, a, b, c, d } = await loadFixture(deploy);
    expect(await logged(list.add([a, d, d, b, d]), "Added")).to.deep.equal([d.address]);
    expect(await logged(list.add([c, a]), "Added")).to.deep.equal([]);
    expect(await logged(list.add([]), "Added")).to.deep.equal([]);
    await holds(a, b, c, d);
  });

  it("refuses to end a membership that does not exist", async function () {
    const { list, a, d } = await loadFixture(deploy);
    await expect(list.remove(d)).to.be.reverted;
    await expect(list.remove(ZERO)).to.be.reverted;
    await expect(list.connect(d).resign()).to.be.reverted;
    await expect(list.resign()).to.be.reverted;
    await list.remove(a);
    await expect(list.remove(a)).to.be.reverted;
    await expect(list.connect(a).resign()).to.be.reverted;
  });

  for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
    it(`empties in the order ${order}, and fills again`, async function () {
      const fixture = await loadFixture(deploy);
      const { list, holds, a, c } = fixture;
      const accounts = [...order].map((name) => fixture[name]);
      for (const [i, account] of accounts.entries()) {
        const call = i === 1 ? list.connect(account).resign() : list.remove(account);
        expect(await logged(call, "Removed")).to.deep.equal([account.address]);
        await holds(...accounts.slice(i + 1));
      }
      await list.add([c, a]);
      await holds(a, c);
    });
  }

  it("stays right as additions and removals alternate", async function () {
    const { list, holds, owner, a, b, c, d } = await loadFixture(deploy);
    await list.remove(a);
    await list.add([d, a]);
    await list.remove(c);
    await holds(a, b, d);
    await list.add([owner]);
    await list.remove(a);
    await holds(owner, b, d);
    await list.resign();
    await list.add([c]);
    await holds(b, c, d);
  });

  it("cuts every page from the same list", async function () {
    const { list, a, d, e } = await loadFixture(deploy);
    await list.remove(a);
    await list.add([d, e]);
    const all = [...(await list.members(0, 4))];
    expect(all).to.have.lengthOf(4);
    for (const offset of [0, 1, 3, 4, 5]) {
      for (const limit of [0, 1, 2, 5]) {
        expect([...(await list.members(offset, limit))])
          .to.deep.equal(all.slice(offset, offset + limit));
      }
    }
  });

  it("takes the largest offset and limit", async function () {
    const { list } = await loadFixture(deploy);
    expect(await list.members(0, MAX)).to.have.lengthOf(3);
    expect(await list.members(1, MAX)).to.have.lengthOf(2);
    expect(await list.members(MAX, 1)).to.have.lengthOf(0);
    expect(await list.members(MAX, MAX)).to.have.lengthOf(0);
  });

  it("takes a contract as owner and member", async function () {
    const { owner, a } = await loadFixture(deploy);
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("Whitelist");
    await relay.create((await factory.getDeployTransaction(3)).data);
    const list = factory.attach(await relay.created());
    const send = (name, ...args) =>
      relay.relay(list, list.interface.encodeFunctionData(name, args));
    await expect(list.add([a])).to.be.reverted;
    await send("add", [relay.target, owner.address, a.address]);
    expect(await logged(send("resign"), "Removed")).to.deep.equal([relay.target]);
    await send("remove", a.address);
    expect([...(await list.members(0, 3))]).to.deep.equal([owner.address]);
  });
});
