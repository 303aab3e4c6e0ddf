const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("SimpleStorage", function () {
  async function deploy() {
    const [alice, bob] = await ethers.getSigners();
    return { store: await ethers.deployContract("SimpleStorage"), alice, bob };
  }

  it("stores a number", async function () {
    const { store, alice } = await loadFixture(deploy);
    await expect(store.set(42)).to.emit(store, "ValueSet").withArgs(alice.address, 42);
    expect(await store.get(alice.address)).to.equal(42);
    expect(await store.has(alice.address)).to.equal(true);
  });

  it("keeps a number for each caller", async function () {
    const { store, alice, bob } = await loadFixture(deploy);
    await store.set(1);
    await store.connect(bob).set(2);
    expect(await store.get(alice.address)).to.equal(1);
    expect(await store.get(bob.address)).to.equal(2);
    expect(await store.count()).to.equal(2);
  });

  it("clears a number", async function () {
    const { store, alice } = await loadFixture(deploy);
    await store.set(42);
    await store.clear();
    expect(await store.has(alice.address)).to.equal(false);
  });
});
