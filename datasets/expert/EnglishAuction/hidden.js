// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, setBalance, time } = require("@nomicfoundation/hardhat-network-helpers");

const ZERO = ethers.ZeroAddress;
const at = time.setNextBlockTimestamp;
const deploy = (...args) => ethers.deployContract("EnglishAuction", args);
const encode = (target, name, args = []) => target.interface.encodeFunctionData(name, args);
const via = (relay, target, name, args, value = 0) =>
  relay.relay(target, encode(target, name, args), { value });

describe("EnglishAuction", function () {
  async function deployed() {
    const [seller, alice, bob] = await ethers.getSigners();
    const nft = await ethers.deployContract("MockNft");
    const relay = await ethers.deployContract("Relay");
    const auction = await deploy(nft, 7, 1000, 3600);
    await nft.mint(seller, 7);
    await nft.setApprovalForAll(auction, true);
    const bid = (who, value) => auction.connect(who).bid({ value });
    return { auction, nft, relay, seller, alice, bob, bid };
  }

  async function started() {
    const context = await deployed();
    await context.auction.start();
    return { ...context, end: (await time.latest()) + 3600 };
  }

  it("checks the constructor's arguments", async function () {
    const { nft } = await loadFixture(deployed);
    await expect(deploy(ZERO, 7, 1, 1)).to.be.reverted;
    await expect(deploy(nft, 7, 0, 1)).to.be.reverted;
    await expect(deploy(nft, 7, 1, 0)).to.be.reverted;
    expect(await (await deploy(nft, 0, 1, 1)).minimumBid()).to.equal(1);
  });

  it("does nothing before the start, even if it was sent the token", async function () {
    const { auction, nft, seller, alice, bid } = await loadFixture(deployed);
    expect(await auction.endTime()).to.equal(0);
    expect(await auction.highestBidder()).to.equal(ZERO);
    expect(await auction.highestBid()).to.equal(0);
    await nft.transferFrom(seller, auction, 7);
    await expect(bid(alice, 1000)).to.be.reverted;
    await expect(auction.settle()).to.be.reverted;
    await expect(auction.cancel()).to.be.reverted;
  });

  it("counts the duration from the start", async function () {
    const { auction } = await loadFixture(deployed);
    const now = (await time.latest()) + 9000;
    await at(now);
    await expect(auction.start()).to.emit(auction, "Started").withArgs(now + 3600);
  });

  it("lets no one but the seller start, not even the token's owner", async function () {
    const { auction, nft, seller, alice } = await loadFixture(deployed);
    await expect(auction.connect(alice).start()).to.be.reverted;
    await nft.transferFrom(seller, alice, 7);
    await nft.connect(alice).approve(auction, 7);
    await expect(auction.connect(alice).start()).to.be.reverted;
    await expect(auction.start()).to.be.reverted;
  });

  it("enforces the reserve and a 5% step, rounded up", async function () {
    const { auction, alice, bob, bid } = await loadFixture(started);
    for (const minimum of [1000, 1050, 1103, 1159]) {
      expect(await auction.minimumBid()).to.equal(minimum);
      await expect(bid(bob, minimum - 1)).to.be.reverted;
      await bid(alice, minimum);
    }
    await bid(bob, 2001);
    expect(await auction.minimumBid()).to.equal(2102);
    await bid(alice, 10n ** 20n + 1n);
    expect(await auction.minimumBid()).to.equal(105n * 10n ** 18n + 2n);
  });

  it("refuses the seller's bid", async function () {
    const { seller, bid } = await loadFixture(started);
    await expect(bid(seller, 5000)).to.be.reverted;
  });

  it("adds up credits, and never counts them towards a bid", async function () {
    const { auction, alice, bob, bid } = await loadFixture(started);
    await bid(alice, 1000);
    await bid(alice, 2000);
    expect(await auction.credit(alice)).to.equal(1000);
    await bid(bob, 3000);
    await expect(bid(alice, 3149)).to.be.reverted;
    await bid(alice, 4000);
    expect(await auction.highestBid()).to.equal(4000);
    expect(await auction.credit(alice)).to.equal(3000);
    expect(await auction.credit(bob)).to.equal(3000);
    expect(await ethers.provider.getBalance(auction)).to.equal(10000);
  });

  for (const [left, added] of [[2000, 0], [601, 0], [600, 0], [599, 1], [1, 599]]) {
    it(`adds ${added} seconds for a bid with ${left} left`, async function () {
      const { auction, alice, bid, end } = await loadFixture(started);
      await at(end - left);
      await expect(bid(alice, 1200))
        .to.emit(auction, "BidPlaced").withArgs(alice.address, 1200, end + added);
      expect(await auction.endTime()).to.equal(end + added);
    });
  }

  it("extends repeatedly, and settles only at the extended end", async function () {
    const { auction, alice, bob, bid, end } = await loadFixture(started);
    await at(end - 100);
    await bid(alice, 1000);
    await at(end + 400);
    await bid(bob, 2000);
    await at(end + 999);
    await expect(auction.settle()).to.be.reverted;
    await at(end + 1000);
    await expect(auction.connect(alice).settle())
      .to.emit(auction, "Settled").withArgs(bob.address, 2000);
  });

  it("refuses bids from the end time on", async function () {
    const { alice, bid, end } = await loadFixture(started);
    await at(end);
    await expect(bid(alice, 1000)).to.be.reverted;
    await at(end + 50);
    await expect(bid(alice, 1000)).to.be.reverted;
  });

  it("settles once, even if the token comes back, and ignores forced ether", async function () {
    const { auction, nft, seller, alice, bob, bid, end } = await loadFixture(started);
    await bid(bob, 1000);
    await bid(alice, 2000);
    await setBalance(auction.target, 9000);
    await at(end);
    await expect(auction.settle()).to.changeEtherBalance(auction, 0);
    await nft.connect(alice).transferFrom(alice, auction, 7);
    await expect(auction.settle()).to.be.reverted;
    expect(await auction.highestBidder()).to.equal(alice.address);
    expect(await auction.highestBid()).to.equal(2000);
    await expect(auction.connect(alice).withdraw(alice)).to.be.reverted;
    await expect(auction.withdraw(seller)).to.changeEtherBalance(seller, 2000);
    await expect(auction.connect(bob).withdraw(bob)).to.changeEtherBalance(bob, 1000);
  });

  it("returns an unsold token, and stays closed", async function () {
    const { auction, nft, seller, alice, end } = await loadFixture(started);
    await at(end);
    await expect(auction.connect(alice).settle()).to.emit(auction, "Settled").withArgs(ZERO, 0);
    expect(await nft.ownerOf(7)).to.equal(seller.address);
    expect(await auction.credit(seller)).to.equal(0);
    await expect(auction.start()).to.be.reverted;
    await nft.transferFrom(seller, auction, 7);
    await expect(auction.cancel()).to.be.reverted;
  });

  it("lets only the seller cancel, and only without a bid", async function () {
    const { auction, alice, bid } = await loadFixture(started);
    await expect(auction.connect(alice).cancel()).to.be.reverted;
    await bid(alice, 1000);
    await expect(auction.cancel()).to.be.reverted;
  });

  it("can be cancelled after the end time", async function () {
    const { auction, end } = await loadFixture(started);
    await at(end + 10);
    await expect(auction.cancel()).to.emit(auction, "Cancelled");
  });

  it("stays closed once cancelled", async function () {
    const { auction, nft, seller, alice, bid, end } = await loadFixture(started);
    await auction.cancel();
    await expect(bid(alice, 1000)).to.be.reverted;
    await expect(auction.start()).to.be.reverted;
    await nft.transferFrom(seller, auction, 7);
    await expect(auction.cancel()).to.be.reverted;
    await at(end + 10);
    await expect(auction.settle()).to.be.reverted;
  });

  it("withdraws once, to a non-zero address of the caller's choice", async function () {
    const { nft, alice, bob } = await loadFixture(deployed);
    const tiny = await deploy(nft, 7, 1, 3600);
    await nft.approve(tiny, 7);
    await tiny.start();
    await tiny.connect(alice).bid({ value: 1 });
    await tiny.connect(bob).bid({ value: 2 });
    await expect(tiny.connect(alice).withdraw(ZERO)).to.be.reverted;
    const tx = await tiny.connect(alice).withdraw(bob);
    await expect(tx).to.changeEtherBalances([alice, bob], [0, 1]);
    await expect(tx).to.emit(tiny, "Withdrawn").withArgs(alice.address, bob.address, 1);
    expect(await tiny.credit(alice)).to.equal(0);
    await expect(tiny.connect(alice).withdraw(bob)).to.be.reverted;
  });

  it("outbids a contract that refuses ether, and keeps its credit", async function () {
    const { auction, relay, alice, bob, bid, end } = await loadFixture(started);
    await relay.setRefusing(true);
    await expect(via(relay, auction, "bid", [], 1000))
      .to.emit(auction, "BidPlaced").withArgs(relay.target, 1000, end);
    await bid(alice, 2000);
    await expect(via(relay, auction, "withdraw", [relay.target])).to.be.reverted;
    await expect(via(relay, auction, "withdraw", [bob.address]))
      .to.emit(auction, "Withdrawn").withArgs(relay.target, bob.address, 1000);
  });

  it("gives the token to a winner that has no receiver hook", async function () {
    const { auction, nft, relay, end } = await loadFixture(started);
    await via(relay, auction, "bid", [], 1000);
    await at(end);
    await auction.settle();
    expect(await nft.ownerOf(7)).to.equal(relay.target);
  });

  it("pays a bidder that calls back only once", async function () {
    const { auction, relay, alice, bid } = await loadFixture(started);
    await via(relay, auction, "bid", [], 1000);
    await bid(alice, 5000);
    await relay.setCallback(encode(auction, "withdraw", [relay.target]));
    await expect(via(relay, auction, "withdraw", [relay.target]))
      .to.changeEtherBalances([relay, auction], [1000, -1000]);
    expect(await auction.credit(relay)).to.equal(0);
  });

  describe("with a contract as the seller", function () {
    async function relayed() {
      const context = await deployed();
      const { nft, relay } = context;
      const factory = await ethers.getContractFactory("EnglishAuction");
      await relay.create((await factory.getDeployTransaction(nft, 0, 50, 900)).data);
      const auction = factory.attach(await relay.created());
      await nft.mint(relay, 0);
      await via(relay, nft, "approve", [auction.target, 0]);
      await via(relay, auction, "start");
      await relay.setRefusing(true);
      return { ...context, auction };
    }

    it("cancels for that contract only", async function () {
      const { auction, nft, relay } = await loadFixture(relayed);
      await expect(auction.cancel()).to.be.reverted;
      await via(relay, auction, "cancel");
      expect(await nft.ownerOf(0)).to.equal(relay.target);
    });

    it("refuses its bid, and settles although it refuses ether", async function () {
      const { auction, nft, relay, alice } = await loadFixture(relayed);
      await expect(via(relay, auction, "bid", [], 50)).to.be.reverted;
      await auction.connect(alice).bid({ value: 50 });
      await time.increase(900);
      await auction.settle();
      expect(await nft.ownerOf(0)).to.equal(alice.address);
      expect(await auction.credit(relay)).to.equal(50);
    });
  });
});
