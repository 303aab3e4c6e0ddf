const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const SALT = ethers.id("salt");
const seal = (auction, bidder, amount) => ethers.keccak256(ethers.AbiCoder.defaultAbiCoder().encode(
  ["address", "address", "uint256", "bytes32"], [auction.target, bidder.address, amount, SALT]));

describe("SealedBidAuction", function () {
  async function finalized() {
    const [seller, alice, bob] = await ethers.getSigners();
    const now = await time.latest();
    const auction = await ethers.deployContract("SealedBidAuction", [100, now + 1000, now + 2000]);
    await auction.connect(alice).commit(seal(auction, alice, 300), { value: 400 });
    await auction.connect(bob).commit(seal(auction, bob, 500), { value: 900 });
    await time.increaseTo(now + 1500);
    await auction.connect(alice).reveal(300, SALT);
    await auction.connect(bob).reveal(500, SALT);
    await time.increaseTo(now + 2500);
    await auction.finalize();
    return { auction, seller, alice, bob };
  }

  it("sells to the highest bidder at the second price", async function () {
    const { auction, bob } = await loadFixture(finalized);
    expect(await auction.winner()).to.equal(bob.address);
    expect(await auction.price()).to.equal(300);
    expect(await auction.owed(bob)).to.equal(600);
  });

  it("refunds the loser", async function () {
    const { auction, alice } = await loadFixture(finalized);
    await expect(auction.connect(alice).withdraw(alice)).to.changeEtherBalance(alice, 400);
  });

  it("pays the seller", async function () {
    const { auction, seller } = await loadFixture(finalized);
    await expect(auction.withdraw(seller)).to.changeEtherBalance(seller, 300);
  });
});
