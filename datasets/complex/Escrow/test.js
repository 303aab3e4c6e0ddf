const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("Escrow", function () {
  async function funded() {
    const [, buyer, seller, arbiter] = await ethers.getSigners();
    const escrow = await ethers.deployContract("Escrow", [buyer, seller, arbiter, 10000, 500]);
    await escrow.connect(buyer).deposit({ value: 10000 });
    return { escrow, buyer, seller, arbiter };
  }

  it("holds the buyer's deposit", async function () {
    const { escrow } = await loadFixture(funded);
    expect(await escrow.state()).to.equal(1);
    expect(await ethers.provider.getBalance(escrow)).to.equal(10000);
  });

  it("pays the seller after a release", async function () {
    const { escrow, buyer, seller } = await loadFixture(funded);
    await expect(escrow.connect(buyer).release()).to.emit(escrow, "Released").withArgs(10000);
    await expect(escrow.connect(seller).withdraw()).to.changeEtherBalance(seller, 10000);
  });

  it("credits the buyer after a refund", async function () {
    const { escrow, buyer, seller } = await loadFixture(funded);
    await escrow.connect(seller).refund();
    expect(await escrow.owed(buyer)).to.equal(10000);
    expect(await escrow.state()).to.equal(3);
  });

  it("lets the arbiter split a disputed price", async function () {
    const { escrow, buyer, seller, arbiter } = await loadFixture(funded);
    await escrow.connect(buyer).dispute();
    await escrow.connect(arbiter).resolve(2000);
    expect(await escrow.owed(arbiter)).to.equal(500);
    expect(await escrow.owed(buyer)).to.equal(1900);
    expect(await escrow.owed(seller)).to.equal(7600);
  });
});
