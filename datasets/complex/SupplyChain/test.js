const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const SERIAL = ethers.id("A-1");

describe("SupplyChain", function () {
  async function produced() {
    const [, maker, depot, shop] = await ethers.getSigners();
    const chain = await ethers.deployContract("SupplyChain");
    await chain.setRole(maker, 1);
    await chain.setRole(depot, 2);
    await chain.setRole(shop, 3);
    await chain.connect(maker).produce(SERIAL);
    return { chain, maker, depot, shop };
  }

  it("records a new item", async function () {
    const { chain, maker } = await loadFixture(produced);
    expect(await chain.itemCount()).to.equal(1);
    expect([...(await chain.getItem(1))])
      .to.deep.equal([SERIAL, maker.address, maker.address, ethers.ZeroAddress, 0n]);
  });

  it("follows an item to its sale", async function () {
    const { chain, maker, depot, shop } = await loadFixture(produced);
    await chain.connect(maker).ship(1, depot);
    await chain.connect(depot).accept(1);
    await chain.connect(depot).ship(1, shop);
    await chain.connect(shop).accept(1);
    await chain.connect(shop).sell(1);
    expect((await chain.getItem(1))[4]).to.equal(2);
    expect([...(await chain.history(1))])
      .to.deep.equal([maker.address, depot.address, shop.address]);
  });

  it("cancels a shipment", async function () {
    const { chain, maker, depot } = await loadFixture(produced);
    await chain.connect(maker).ship(1, depot);
    await chain.connect(maker).cancel(1);
    expect((await chain.getItem(1))[4]).to.equal(0);
  });

  it("recalls an item", async function () {
    const { chain, maker } = await loadFixture(produced);
    await expect(chain.connect(maker).recall(1))
      .to.emit(chain, "StatusChanged").withArgs(1, maker.address, 3);
  });
});
