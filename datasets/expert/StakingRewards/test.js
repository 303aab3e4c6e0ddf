const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

describe("StakingRewards", function () {
  async function deploy() {
    const [owner, alice, bob] = await ethers.getSigners();
    // MockToken is an ERC-20 token that anyone can mint.
    const token = await ethers.deployContract("MockToken");
    const reward = await ethers.deployContract("MockToken");
    const pool = await ethers.deployContract("StakingRewards", [token, reward]);
    for (const [account, amount] of [[alice, 100], [bob, 300]]) {
      await token.mint(account, amount);
      await token.connect(account).approve(pool, amount);
      await pool.connect(account).stake(amount);
    }
    await reward.mint(owner, 8000000);
    await reward.approve(pool, 8000000);
    await pool.fund(8000000, 1000);
    return { alice, bob, token, reward, pool, start: await time.latest() };
  }

  it("records stakes and the period", async function () {
    const { alice, pool, start } = await loadFixture(deploy);
    expect(await pool.stakeOf(alice)).to.equal(100);
    expect(await pool.totalStaked()).to.equal(400);
    expect(await pool.periodEnd()).to.equal(start + 1000);
  });

  it("shares rewards by stake", async function () {
    const { alice, bob, pool, start } = await loadFixture(deploy);
    await time.increaseTo(start + 500);
    expect(await pool.earned(alice)).to.be.closeTo(1000000, 6);
    expect(await pool.earned(bob)).to.be.closeTo(3000000, 6);
  });

  it("pays rewards", async function () {
    const { alice, reward, pool, start } = await loadFixture(deploy);
    await time.increaseTo(start + 2000);
    await pool.connect(alice).claim();
    expect(await reward.balanceOf(alice)).to.be.closeTo(2000000, 8);
  });

  it("returns a stake", async function () {
    const { alice, token, pool } = await loadFixture(deploy);
    await pool.connect(alice).withdraw(40);
    expect(await token.balanceOf(alice)).to.equal(40);
    expect(await pool.stakeOf(alice)).to.equal(60);
  });
});
