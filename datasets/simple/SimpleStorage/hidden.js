// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("SimpleStorage", function () {
  async function deploy() {
    const [, alice, bob] = await ethers.getSigners();
    const store = (await ethers.deployContract("SimpleStorage")).connect(alice);
    return { store, relay: await ethers.deployContract("Relay"), alice, bob };
  }

  it("starts empty", async function () {
    const { store, alice } = await loadFixture(deploy);
    expect(await store.count()).to.equal(0);
    expect(await store.has(alice.address)).to.equal(false);
    await expect(store.get(alice.address)).to.be.reverted;
  });

  for (const [name, value] of [["zero", 0n], ["the largest number", ethers.MaxUint256]]) {
    it(`stores and clears ${name}`, async function () {
      const { store, alice } = await loadFixture(deploy);
      await expect(store.set(value)).to.emit(store, "ValueSet").withArgs(alice.address, value);
      expect(await store.has(alice.address)).to.equal(true);
      expect(await store.get(alice.address)).to.equal(value);
      expect(await store.count()).to.equal(1);
      await store.clear();
      expect(await store.has(alice.address)).to.equal(false);
      expect(await store.count()).to.equal(0);
    });
  }

  it("counts an address once and announces every write", async function () {
    const { store, alice } = await loadFixture(deploy);
    for (const value of [5, 5, 0, 0, 9, 3]) {
      await expect(store.set(value)).to.emit(store, "ValueSet").withArgs(alice.address, value);
      expect(await store.get(alice.address)).to.equal(value);
      expect(await store.count()).to.equal(1);
    }
  });

  it("refuses to clear what is not stored", async function () {
    const { store, bob } = await loadFixture(deploy);
    await store.connect(bob).set(1);
    await expect(store.clear()).to.be.reverted;
    await store.set(2);
    await store.clear();
    await expect(store.clear()).to.be.reverted;
  });

  it("clears only the caller's number, which can be set again", async function () {
    const { store, alice, bob } = await loadFixture(deploy);
    await store.set(7);
    await store.connect(bob).set(8);
    await expect(store.clear()).to.emit(store, "ValueCleared").withArgs(alice.address);
    await expect(store.get(alice.address)).to.be.reverted;
    expect(await store.get(bob.address)).to.equal(8);
    expect(await store.count()).to.equal(1);
    await store.set(4);
    expect(await store.get(alice.address)).to.equal(4);
    expect(await store.count()).to.equal(2);
  });

  it("gives a calling contract its own number", async function () {
    const { store, relay, alice } = await loadFixture(deploy);
    const viaRelay = (name, ...args) =>
      relay.connect(alice).relay(store, store.interface.encodeFunctionData(name, args));
    await store.set(1);
    await expect(viaRelay("clear")).to.be.reverted;
    await expect(viaRelay("set", 2)).to.emit(store, "ValueSet").withArgs(relay.target, 2);
    expect(await store.get(relay.target)).to.equal(2);
    expect(await store.count()).to.equal(2);
    await expect(viaRelay("clear")).to.emit(store, "ValueCleared").withArgs(relay.target);
    expect(await store.has(relay.target)).to.equal(false);
    expect(await store.get(alice.address)).to.equal(1);
  });

  it("indexes the account in both events", async function () {
    const { store } = await loadFixture(deploy);
    const indexed = (name) => store.interface.getEvent(name).inputs.map((i) => !!i.indexed);
    expect(indexed("ValueSet(address,uint256)")).to.deep.equal([true, false]);
    expect(indexed("ValueCleared(address)")).to.deep.equal([true]);
  });
});
