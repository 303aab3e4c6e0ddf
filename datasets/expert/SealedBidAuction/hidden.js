// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers, network } = require("hardhat");
const { loadFixture, mine, setBalance, time } = require("@nomicfoundation/hardhat-network-helpers");

const ZERO = ethers.ZeroAddress;
const SALT = ethers.id("salt");
const at = time.setNextBlockTimestamp;
const deploy = (...args) => ethers.deployContract("SealedBidAuction", args);
const seal = (auction, bidder, amount) => ethers.keccak256(ethers.AbiCoder.defaultAbiCoder().encode(
  ["address", "address", "uint256", "bytes32"],
  [auction.target, bidder.target ?? bidder.address, amount, SALT]));
const encode = (target, name, args = []) => target.interface.encodeFunctionData(name, args);
const via = (relay, target, name, args, value = 0) =>
  relay.relay(target, encode(target, name, args), { value });

describe("SealedBidAuction", function () {
  async function deployed() {
    const [seller, ...bidders] = await ethers.getSigners();
    const [alice, bob, carol] = bidders;
    const relay = await ethers.deployContract("Relay");
    const commitEnd = (await time.latest()) + 1000;
    const revealEnd = commitEnd + 1000;
    const auction = await deploy(100, commitEnd, revealEnd);
    const commit = (who, amount, value) =>
      auction.connect(who).commit(seal(auction, who, amount), { value });
    const reveal = (who, amount, salt = SALT) => auction.connect(who).reveal(amount, salt);
    const finalize = async () => {
      await at(revealEnd);
      return auction.connect(carol).finalize();
    };
    return {
      auction, relay, seller, bidders, alice, bob, carol,
      commitEnd, revealEnd, commit, reveal, finalize,
    };
  }

  it("checks the constructor's arguments", async function () {
    const now = (await time.latest()) + 100;
    await expect(deploy(0, now, now + 1)).to.be.reverted;
    await expect(deploy(1, now, now)).to.be.reverted;
    await expect(deploy(1, now, now - 1)).to.be.reverted;
    await at(now);
    await expect(deploy(1, now, now + 50)).to.be.reverted;
    await expect(deploy(1, now - 5, now + 50)).to.be.reverted;
    await at(now + 10);
    await deploy(1, now + 11, now + 12);
  });

  it("takes one commit from each bidder, with at least the reserve", async function () {
    const { auction, seller, alice, bob, commit } = await loadFixture(deployed);
    await expect(commit(seller, 100, 100)).to.be.reverted;
    await expect(commit(alice, 100, 99)).to.be.reverted;
    await expect(commit(alice, 100, 100))
      .to.emit(auction, "Committed").withArgs(alice.address, seal(auction, alice, 100), 100);
    await expect(commit(alice, 200, 200)).to.be.reverted;
    await auction.connect(bob).commit(ethers.ZeroHash, { value: 150 });
    await expect(commit(bob, 200, 200)).to.be.reverted;
  });

  it("keeps the phases apart", async function () {
    const { auction, alice, bob, carol, commit, reveal, commitEnd, revealEnd } =
      await loadFixture(deployed);
    await commit(alice, 200, 200);
    await expect(reveal(alice, 200)).to.be.reverted;
    await expect(auction.finalize()).to.be.reverted;
    await at(commitEnd - 1);
    await commit(bob, 300, 300);
    await at(commitEnd);
    await expect(commit(carol, 300, 300)).to.be.reverted;
    await expect(commit(carol, 300, 300)).to.be.reverted;
    await at(revealEnd - 1);
    await reveal(alice, 200);
    await at(revealEnd);
    await expect(reveal(bob, 300)).to.be.reverted;
    await expect(reveal(bob, 300)).to.be.reverted;
  });

  it("opens reveals and finalization on the second, even if all revealed", async function () {
    const { auction, alice, commit, reveal, finalize, commitEnd, revealEnd } =
      await loadFixture(deployed);
    await commit(alice, 200, 200);
    await at(commitEnd - 1);
    await expect(reveal(alice, 200)).to.be.reverted;
    await at(commitEnd);
    await reveal(alice, 200);
    await at(revealEnd - 1);
    await expect(auction.finalize()).to.be.reverted;
    await finalize();
    await expect(auction.finalize()).to.be.reverted;
  });

  it("accepts only the caller's own bid, once", async function () {
    const { auction, alice, bob, carol, commit, reveal, commitEnd } = await loadFixture(deployed);
    await auction.connect(bob).commit(seal(auction, alice, 200), { value: 500 });
    await commit(alice, 200, 500);
    await at(commitEnd);
    await expect(reveal(bob, 200)).to.be.reverted;
    await expect(reveal(carol, 200)).to.be.reverted;
    await expect(reveal(alice, 201)).to.be.reverted;
    await expect(reveal(alice, 200, ethers.ZeroHash)).to.be.reverted;
    await reveal(alice, 200);
    await expect(reveal(alice, 200)).to.be.reverted;
  });

  it("does not let an invalid bid be revealed twice", async function () {
    const { alice, bob, commit, reveal, commitEnd } = await loadFixture(deployed);
    await commit(alice, 900, 500);
    await commit(bob, 200, 500);
    await at(commitEnd);
    await reveal(alice, 900);
    await expect(reveal(alice, 900)).to.be.reverted;
  });

  // Bids are in commit order, each with a deposit of 1000; `order` lists those who reveal.
  const outcomes = [
    ["a lone bid", [700], [0], 0, 100],
    ["a bid of the reserve", [100], [0], 0, 100],
    ["rising bids", [200, 300, 301], [0, 1, 2], 2, 300],
    ["falling bids", [400, 399, 200], [0, 1, 2], 0, 399],
    ["a runner-up revealed last", [200, 500, 300], [0, 1, 2], 1, 300],
    ["an early commit that bids less", [200, 500], [1, 0], 1, 200],
    ["a tie revealed in order", [500, 500], [0, 1], 0, 500],
    ["a tie revealed in reverse", [500, 500], [1, 0], 0, 500],
    ["a tie of three", [200, 500, 500, 500], [3, 1, 0, 2], 1, 500],
    ["a tie that is beaten", [500, 500, 600], [1, 0, 2], 2, 500],
    ["bids of the whole deposit", [1000, 1000], [0, 1], 0, 1000],
    ["invalid bids", [1001, 400, 99, ethers.MaxUint256, 0], [0, 1, 2, 3, 4], 1, 100],
    ["bids never revealed", [900, 300, 800, 200], [1, 3], 1, 200],
    ["no valid bid", [99, 1001, 500], [0, 1], null, 0],
    ["no bid at all", [], [], null, 0],
  ];
  for (const [name, amounts, order, best, price] of outcomes) {
    it(`pays everyone exactly after ${name}`, async function () {
      const { auction, seller, bidders, commit, reveal, finalize, commitEnd } =
        await loadFixture(deployed);
      for (const [i, amount] of amounts.entries()) await commit(bidders[i], amount, 1000);
      await at(commitEnd);
      for (const i of order) {
        await expect(reveal(bidders[i], amounts[i])).to.emit(auction, "Revealed")
          .withArgs(bidders[i].address, amounts[i], amounts[i] >= 100 && amounts[i] <= 1000);
      }
      const winner = best === null ? ZERO : bidders[best].address;
      await expect(finalize()).to.emit(auction, "Finalized").withArgs(winner, price);
      const dues = amounts.map((_, i) =>
        [bidders[i], order.includes(i) ? 1000 - (i === best ? price : 0) : 900]);
      dues.push([seller, price + 100 * (amounts.length - order.length)], [bidders[9], 0]);
      for (const [who, due] of dues) {
        expect(await auction.owed(who)).to.equal(due);
        const withdraw = () => auction.connect(who).withdraw(who);
        if (due > 0) await expect(withdraw()).to.changeEtherBalance(who, due);
        await expect(withdraw()).to.be.reverted;
        expect(await auction.owed(who)).to.equal(0);
      }
      expect(await ethers.provider.getBalance(auction)).to.equal(0);
      expect(await auction.winner()).to.equal(winner);
      expect(await auction.price()).to.equal(price);
    });
  }

  it("breaks a tie between commits in one block", async function () {
    const { auction, alice, bob, reveal, finalize, commitEnd } = await loadFixture(deployed);
    await network.provider.send("evm_setAutomine", [false]);
    const sent = [];
    try {
      for (const who of [alice, bob]) {
        const overrides = { value: 500, gasLimit: 1_000_000 };
        sent.push(await auction.connect(who).commit(seal(auction, who, 500), overrides));
      }
      await mine();
    } finally {
      await network.provider.send("evm_setAutomine", [true]);
    }
    const [a, b] = await Promise.all(sent.map((tx) => tx.wait()));
    const [first, last] = a.index < b.index ? [alice, bob] : [bob, alice];
    await at(commitEnd);
    await reveal(last, 500);
    await reveal(first, 500);
    await finalize();
    expect(await auction.winner()).to.equal(first.address);
  });

  it("shows and pays nothing until it is finalized, and ignores forced ether", async function () {
    const { auction, seller, alice, bob, carol, commit, reveal, commitEnd, revealEnd } =
      await loadFixture(deployed);
    await commit(alice, 300, 301);
    await commit(bob, 300, 400);
    await commit(carol, 100, 100);
    await at(commitEnd);
    await reveal(alice, 300);
    await reveal(bob, 300);
    await setBalance(auction.target, 9000);
    await time.increaseTo(revealEnd + 10);
    expect(await auction.winner()).to.equal(ZERO);
    expect(await auction.price()).to.equal(0);
    for (const who of [seller, alice, bob, carol]) {
      expect(await auction.owed(who)).to.equal(0);
      await expect(auction.connect(who).withdraw(who)).to.be.reverted;
    }
    await expect(auction.finalize()).to.changeEtherBalance(auction, 0);
    expect(await auction.owed(carol)).to.equal(0);
    await expect(auction.withdraw(seller)).to.changeEtherBalance(seller, 400);
    await expect(auction.connect(alice).withdraw(ZERO)).to.be.reverted;
    await expect(auction.connect(alice).withdraw(bob)).to.changeEtherBalance(bob, 1);
    expect(await auction.owed(bob)).to.equal(400);
  });

  async function wonByContract() {
    const context = await deployed();
    const { auction, relay, alice, commit, reveal } = context;
    await relay.setRefusing(true);
    const sealed = seal(auction, relay, 400);
    await expect(via(relay, auction, "commit", [sealed], 500))
      .to.emit(auction, "Committed").withArgs(relay.target, sealed, 500);
    await expect(via(relay, auction, "commit", [sealed], 500)).to.be.reverted;
    await commit(alice, 200, 2000);
    await at(context.commitEnd);
    await expect(via(relay, auction, "reveal", [400, SALT]))
      .to.emit(auction, "Revealed").withArgs(relay.target, 400, true);
    await reveal(alice, 200);
    await context.finalize();
    return context;
  }

  it("keeps the refund of a contract that refuses ether", async function () {
    const { auction, relay, bob } = await loadFixture(wonByContract);
    expect(await auction.winner()).to.equal(relay.target);
    await expect(via(relay, auction, "withdraw", [relay.target])).to.be.reverted;
    await expect(via(relay, auction, "withdraw", [bob.address]))
      .to.emit(auction, "Withdrawn").withArgs(relay.target, bob.address, 300);
  });

  it("pays a bidder that calls back only once", async function () {
    const { auction, relay } = await loadFixture(wonByContract);
    await relay.setRefusing(false);
    await relay.setCallback(encode(auction, "withdraw", [relay.target]));
    await expect(via(relay, auction, "withdraw", [relay.target]))
      .to.changeEtherBalances([relay, auction], [300, -300]);
    expect(await auction.owed(relay)).to.equal(0);
  });

  it("treats the contract that deployed it as the seller, and pays it once", async function () {
    const { relay, alice, commitEnd, revealEnd } = await loadFixture(deployed);
    const factory = await ethers.getContractFactory("SealedBidAuction");
    await relay.create((await factory.getDeployTransaction(1, commitEnd, revealEnd)).data);
    const auction = factory.attach(await relay.created());
    await expect(via(relay, auction, "commit", [SALT], 50)).to.be.reverted;
    await auction.connect(alice).commit(SALT, { value: 50 });
    await at(revealEnd);
    await auction.finalize();
    await relay.setCallback(encode(auction, "withdraw", [relay.target]));
    await expect(via(relay, auction, "withdraw", [relay.target])).to.changeEtherBalance(relay, 1);
    expect(await auction.owed(alice)).to.equal(49);
  });
});
