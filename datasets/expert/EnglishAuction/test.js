const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

describe("EnglishAuction", function () {
  async function started() {
    const [seller, alice, bob] = await ethers.getSigners();
    // MockNft is an ERC-721 with an open mint(to, tokenId).
    const nft = await ethers.deployContract("MockNft");
    const auction = await ethers.deployContract("EnglishAuction", [nft, 7, 1000, 3600]);
    await nft.mint(seller, 7);
    await nft.approve(auction, 7);
    await auction.start();
    return { auction, nft, seller, alice, bob, end: (await time.latest()) + 3600 };
  }

  it("holds the token once started", async function () {
    const { auction, nft, end } = await loadFixture(started);
    expect(await nft.ownerOf(7)).to.equal(auction.target);
    expect(await auction.endTime()).to.equal(end);
    expect(await auction.minimumBid()).to.equal(1000);
  });

  it("lets an outbid bidder withdraw", async function () {
    const { auction, alice, bob } = await loadFixture(started);
    await auction.connect(alice).bid({ value: 1000 });
    await auction.connect(bob).bid({ value: 2000 });
    expect(await auction.highestBidder()).to.equal(bob.address);
    expect(await auction.highestBid()).to.equal(2000);
    await expect(auction.connect(alice).withdraw(alice)).to.changeEtherBalance(alice, 1000);
  });

  it("settles with the highest bidder", async function () {
    const { auction, nft, seller, alice, end } = await loadFixture(started);
    await auction.connect(alice).bid({ value: 1500 });
    await time.increaseTo(end + 10);
    await auction.settle();
    expect(await nft.ownerOf(7)).to.equal(alice.address);
    expect(await auction.credit(seller)).to.equal(1500);
  });

  it("returns the token on cancellation", async function () {
    const { auction, nft, seller } = await loadFixture(started);
    await auction.cancel();
    expect(await nft.ownerOf(7)).to.equal(seller.address);
  });
});
