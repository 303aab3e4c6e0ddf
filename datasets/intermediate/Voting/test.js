const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("Voting", function () {
  async function deploy() {
    const [, alice, bob] = await ethers.getSigners();
    const voting = await ethers.deployContract("Voting", [3]);
    await voting.register(alice, 5);
    await voting.register(bob, 3);
    return { voting, alice, bob };
  }

  it("registers voters", async function () {
    const { voting, alice } = await loadFixture(deploy);
    expect(await voting.weightOf(alice)).to.equal(5);
    expect(await voting.closed()).to.equal(false);
  });

  it("adds up weighted votes", async function () {
    const { voting, alice, bob } = await loadFixture(deploy);
    await expect(voting.connect(alice).vote(1))
      .to.emit(voting, "Voted").withArgs(alice.address, 1, 5);
    await voting.connect(bob).vote(1);
    expect(await voting.votesFor(1)).to.equal(8);
  });

  it("moves a changed vote", async function () {
    const { voting, alice } = await loadFixture(deploy);
    await voting.connect(alice).vote(1);
    await voting.connect(alice).vote(2);
    expect(await voting.votesFor(1)).to.equal(0);
    expect(await voting.votesFor(2)).to.equal(5);
  });

  it("names the winner once closed", async function () {
    const { voting, alice, bob } = await loadFixture(deploy);
    await voting.connect(alice).vote(2);
    await voting.connect(bob).vote(1);
    await voting.close();
    expect(await voting.closed()).to.equal(true);
    expect(await voting.winner()).to.equal(2);
  });
});
