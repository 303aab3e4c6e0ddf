// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("Voting", function () {
  async function deploy() {
    const [chair, alice, bob, stranger] = await ethers.getSigners();
    const voting = await ethers.deployContract("Voting", [3]);
    await voting.register(alice, 5);
    await voting.register(bob, 3);
    return { voting, chair, alice, bob, stranger };
  }

  const tally = (voting) => Promise.all([0, 1, 2].map((i) => voting.votesFor(i)));

  // A closed ballot in which proposal i has weights[i].
  async function ballot(weights) {
    const voters = await ethers.getSigners();
    const voting = await ethers.deployContract("Voting", [weights.length]);
    for (const [i, weight] of weights.entries()) {
      if (weight === 0) continue;
      await voting.register(voters[i % 4], weight);
      await voting.connect(voters[i % 4]).vote(i);
    }
    await voting.close();
    return voting;
  }

  it("takes 2 to 16 proposals", async function () {
    for (const count of [0, 1, 17, 18]) {
      await expect(ethers.deployContract("Voting", [count])).to.be.reverted;
    }
    for (const count of [2, 16]) {
      const voting = await ethers.deployContract("Voting", [count]);
      expect(await voting.votesFor(count - 1)).to.equal(0);
      await expect(voting.votesFor(count)).to.be.reverted;
    }
  });

  it("lets only the chair register and close", async function () {
    const { voting, alice, bob, stranger } = await loadFixture(deploy);
    for (const caller of [alice, bob, stranger]) {
      await expect(voting.connect(caller).register(stranger, 1)).to.be.reverted;
      await expect(voting.connect(caller).close()).to.be.reverted;
    }
  });

  it("refuses the zero address and a zero weight", async function () {
    const { voting, stranger } = await loadFixture(deploy);
    await expect(voting.register(ethers.ZeroAddress, 1)).to.be.reverted;
    await expect(voting.register(stranger, 0)).to.be.reverted;
  });

  it("registers a voter only once", async function () {
    const { voting, alice, stranger } = await loadFixture(deploy);
    await voting.register(stranger, 1);
    await expect(voting.register(stranger, 2)).to.be.reverted;
    await voting.connect(alice).vote(0);
    await expect(voting.register(alice, 5)).to.be.reverted;
    expect(await voting.weightOf(alice)).to.equal(5);
  });

  it("gives no vote to the unregistered, even the chair", async function () {
    const { voting, chair, stranger } = await loadFixture(deploy);
    for (const caller of [chair, stranger]) {
      expect(await voting.weightOf(caller)).to.equal(0);
      await expect(voting.connect(caller).vote(1)).to.be.reverted;
    }
  });

  it("refuses a proposal that does not exist", async function () {
    const { voting, alice } = await loadFixture(deploy);
    await expect(voting.connect(alice).vote(3)).to.be.reverted;
    await voting.connect(alice).vote(1);
    await expect(voting.connect(alice).vote(3)).to.be.reverted;
    await expect(voting.connect(alice).vote(ethers.MaxUint256)).to.be.reverted;
  });

  it("refuses a repeat of the current choice", async function () {
    const { voting, alice } = await loadFixture(deploy);
    for (const proposal of [0, 2, 0]) {
      await voting.connect(alice).vote(proposal);
      await expect(voting.connect(alice).vote(proposal)).to.be.reverted;
    }
  });

  it("keeps the tally through many changes of mind", async function () {
    const { voting, alice, bob } = await loadFixture(deploy);
    const steps = [
      [alice, 0, [5n, 0n, 0n]],
      [bob, 0, [8n, 0n, 0n]],
      [bob, 2, [5n, 0n, 3n]],
      [alice, 1, [0n, 5n, 3n]],
      [bob, 1, [0n, 8n, 0n]],
      [alice, 0, [5n, 3n, 0n]],
    ];
    for (const [voter, proposal, expected] of steps) {
      await voting.connect(voter).vote(proposal);
      expect(await tally(voting)).to.deep.equal(expected);
    }
  });

  it("freezes everything on closing", async function () {
    const { voting, alice, bob, stranger } = await loadFixture(deploy);
    await voting.connect(alice).vote(1);
    await expect(voting.winner()).to.be.reverted;
    await voting.close();
    await expect(voting.connect(alice).vote(2)).to.be.reverted;
    await expect(voting.connect(bob).vote(2)).to.be.reverted;
    await expect(voting.register(stranger, 1)).to.be.reverted;
    await expect(voting.close()).to.be.reverted;
    expect(await tally(voting)).to.deep.equal([0n, 5n, 0n]);
  });

  for (const [weights, winner] of [
    [[1, 0], 0],
    [[3, 2, 2], 0],
    [[2, 2, 3], 2],
    [[0, 0, 1], 2],
    [[1, 4, 2, 3], 1],
    [[1, 2n ** 200n, 2], 1],
    [[...Array(15).fill(0), 1], 15],
  ]) {
    it(`names proposal ${winner} the winner of ${weights}`, async function () {
      const voting = await ballot(weights);
      expect(await voting.winner()).to.equal(winner);
    });
  }

  for (const weights of [[0, 0, 0], [2, 2], [3, 1, 3], [1, 3, 3], [3, 3, 1]]) {
    it(`names no winner of ${weights}`, async function () {
      const voting = await ballot(weights);
      await expect(voting.winner()).to.be.reverted;
    });
  }

  it("drops a leader whose voter moves away", async function () {
    const { voting, alice, bob, stranger } = await loadFixture(deploy);
    await voting.connect(alice).vote(0);
    await voting.connect(bob).vote(0);
    await voting.register(stranger, 1);
    await voting.connect(stranger).vote(2);
    await voting.connect(alice).vote(1);
    await voting.close();
    expect(await voting.winner()).to.equal(1);
  });

  it("emits its events, with the right fields indexed", async function () {
    const { voting, alice, stranger } = await loadFixture(deploy);
    const word = (value) => ethers.toBeHex(value, 32);
    async function emits(call, signature, topics, data) {
      const { logs } = await (await call).wait();
      const found = logs.filter((log) => log.topics[0] === ethers.id(signature));
      expect(found.map((log) => [...log.topics.slice(1), log.data]))
        .to.deep.equal([[...topics.map(word), data]]);
    }
    await emits(voting.register(stranger, 7), "Registered(address,uint256)",
      [stranger.address], word(7));
    for (const proposal of [2, 1]) {
      await emits(voting.connect(alice).vote(proposal), "Voted(address,uint256,uint256)",
        [alice.address, proposal], word(5));
    }
    await emits(voting.close(), "Closed()", [], "0x");
  });

  it("takes a contract as chair and voter", async function () {
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("Voting");
    await relay.create((await factory.getDeployTransaction(3)).data);
    const voting = factory.attach(await relay.created());
    const send = (name, ...args) =>
      relay.relay(voting, voting.interface.encodeFunctionData(name, args));
    await expect(voting.close()).to.be.reverted;
    await send("register", relay.target, 4);
    await expect(send("vote", 1)).to.emit(voting, "Voted").withArgs(relay.target, 1, 4);
    await expect(send("vote", 1)).to.be.reverted;
    await send("vote", 0);
    await send("vote", 2);
    expect(await tally(voting)).to.deep.equal([0n, 0n, 4n]);
    await send("close");
    expect(await voting.winner()).to.equal(2);
  });
});
