const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("ComplexStorage", function () {
  async function oneRecord() {
    const [alice] = await ethers.getSigners();
    const store = await ethers.deployContract("ComplexStorage");
    await store.create("first", 10);
    return { store, alice };
  }

  it("stores a record", async function () {
    const { store, alice } = await loadFixture(oneRecord);
    expect([...(await store.get(1))]).to.deep.equal([alice.address, "first", 10n, 1n]);
    expect(await store.idOf("first")).to.equal(1);
    expect(await store.countOf(alice)).to.equal(1);
  });

  it("updates a record", async function () {
    const { store, alice } = await loadFixture(oneRecord);
    await expect(store.update(1, "renamed", 20)).to.emit(store, "Updated").withArgs(1, 2);
    expect([...(await store.get(1))]).to.deep.equal([alice.address, "renamed", 20n, 2n]);
  });

  it("adds and removes tags", async function () {
    const { store } = await loadFixture(oneRecord);
    await store.addTag(1, ethers.id("red"));
    await store.addTag(1, ethers.id("blue"));
    await store.removeTag(1, ethers.id("red"));
    expect([...(await store.tagsOf(1))]).to.deep.equal([ethers.id("blue")]);
  });

  it("lists what is left after a removal", async function () {
    const { store } = await loadFixture(oneRecord);
    await store.create("second", 20);
    await store.remove(1);
    expect(await store.count()).to.equal(1);
    expect(await store.idAt(0)).to.equal(2);
  });
});
