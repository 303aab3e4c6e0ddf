const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const DAY = 86400;

// Motion 0 has just the quorum, motion 1 is tied, and motion 2 is short of the quorum.
async function deploy() {
  const [keeper, alice, bob, carol] = await ethers.getSigners();
  const envoy = await ethers.deployContract("Envoy");
  const holders = [keeper.address, alice.address, bob.address, envoy.target];
  const coin = await ethers.deployContract("HistoryCoin", [holders, [100, 100, 300, 300]]);
  const council = await ethers.deployContract("GuildCouncil", [coin, 100, 300]);
  await keeper.sendTransaction({ to: council, value: 1000 });
  for (const amount of [70, 80, 90]) await council.connect(alice).propose(envoy, amount);
  await envoy.relay(council, council.interface.encodeFunctionData("castVote", [0, true]));
  await envoy.relay(council, council.interface.encodeFunctionData("castVote", [1, false]));
  await council.connect(bob).castVote(1, true);
  await council.connect(alice).castVote(2, true);
  return { council, coin, envoy, alice, bob, carol };
}

describe("GuildCouncil", function () {
  it("takes motions and single votes from holders", async function () {
    const { council, alice, carol } = await loadFixture(deploy);
    await expect(council.connect(carol).propose(carol, 1)).to.be.reverted;
    await expect(council.connect(alice).castVote(2, true)).to.be.reverted;
    expect(await council.motionCount()).to.equal(3);
    expect(await council.hasVoted(2, alice)).to.equal(true);
    expect((await council.motions(2)).ayes).to.equal(100);
  });

  it("carries a motion after the close, with a quorum and a majority", async function () {
    const { council, bob } = await loadFixture(deploy);
    expect(await council.isCarried(0)).to.equal(false);
    await time.increase(3 * DAY);
    await expect(council.connect(bob).castVote(2, true)).to.be.reverted;
    expect(await council.isCarried(0)).to.equal(true);
    expect(await council.isCarried(2)).to.equal(false);
    await expect(council.schedule(1)).to.be.reverted;
  });

  it("lets anyone pay each carried motion after its wait, however late", async function () {
    const { council, envoy, bob, carol } = await loadFixture(deploy);
    const outsider = council.connect(carol);
    await council.connect(bob).castVote(2, true);
    await time.increase(400 * DAY);
    await expect(outsider.execute(0)).to.be.reverted;
    await outsider.schedule(0);
    await expect(outsider.schedule(0)).to.be.reverted;
    await expect(outsider.execute(0)).to.be.reverted;
    await time.increase(2 * DAY);
    await outsider.execute(0);
    await expect(outsider.execute(0)).to.be.reverted;
    await expect(council.cancel(0)).to.be.reverted;
    await outsider.schedule(2);
    await time.increase(2 * DAY);
    await outsider.execute(2);
    expect(await ethers.provider.getBalance(envoy)).to.equal(160);
  });

  it("lets the author cancel, and everyone once the author's stake is short", async function () {
    const { council, coin, alice, bob, carol } = await loadFixture(deploy);
    await council.connect(alice).cancel(2);
    await expect(council.connect(bob).castVote(2, true)).to.be.reverted;
    await coin.connect(alice).transfer(bob, 1);
    await expect(council.connect(carol).cancel(1)).to.emit(council, "Cancelled");
  });

  it("gives the guardian a veto for good, and hands the role over", async function () {
    const { council, bob } = await loadFixture(deploy);
    await expect(council.connect(bob).setGuardian(bob)).to.be.reverted;
    await council.setGuardian(bob);
    await time.increase(3 * DAY);
    await council.schedule(0);
    await council.connect(bob).cancel(0);
    await time.increase(2 * DAY);
    await expect(council.execute(0)).to.be.reverted;
    await expect(council.schedule(0)).to.be.reverted;
  });
});
