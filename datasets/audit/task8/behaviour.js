const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const UNIT = 10n ** 18n;
const DAY = 86400;
const DAILY = 86400n * 10n ** 15n;
// Each transaction takes a second or so, in which rewards grow.
const SLACK = DAILY / 1000n;

async function deploy() {
  const [alice, bob, carol, payee] = await ethers.getSigners();
  const seed = await ethers.deployContract("MockCoin");
  const crop = await ethers.deployContract("MockCoin");
  const pool = await ethers.deployContract("MockPool", [crop, seed]);
  const wallet = await ethers.deployContract("MockWallet");
  const farm = await ethers.deployContract("OrchardFarm", [seed, crop, pool, payee]);
  await crop.mint(pool, 1000n * UNIT);
  await seed.mint(pool, 500n * UNIT);
  for (const [user, amount] of [[alice, 300n * UNIT], [bob, 100n * UNIT]]) {
    await seed.mint(user, amount);
    await seed.connect(user).approve(farm, amount);
    await farm.connect(user).addStake(amount);
  }
  await time.increase(4 * DAY);
  return { farm, seed, crop, pool, wallet, alice, bob, carol, payee };
}

describe("OrchardFarm", function () {
  it("pays rewards by stake and time, once", async function () {
    const { farm, seed, crop, alice, bob, carol } = await loadFixture(deploy);
    await seed.mint(bob, 200n * UNIT);
    await seed.connect(bob).approve(farm, 200n * UNIT);
    await farm.connect(bob).addStake(200n * UNIT);
    await farm.harvest();
    expect(await crop.balanceOf(alice)).to.be.closeTo(3n * DAILY, SLACK);
    expect(await farm.earnedBy(alice)).to.equal(0);
    expect(await farm.earnedBy(bob)).to.be.closeTo(DAILY, SLACK);
    await expect(farm.connect(carol).harvest()).to.be.reverted;
  });

  it("sells rewards in time for a minimum that can be met", async function () {
    const { farm, seed, crop, pool, alice } = await loadFixture(deploy);
    const wanted = await pool.quoteSale(await farm.earnedBy(alice));
    const now = await time.latest();
    await expect(farm.harvestAndSell(wanted, now - 1)).to.be.reverted;
    await farm.harvestAndSell(wanted, now + 600);
    expect(await seed.balanceOf(alice)).to.be.within(wanted, wanted + SLACK);
    expect(await crop.balanceOf(alice)).to.equal(0);
    expect(await farm.earnedBy(alice)).to.equal(0);
  });

  it("hands stake over, and nobody loses rewards", async function () {
    const { farm, alice, bob, carol } = await loadFixture(deploy);
    await farm.handOver(bob, 10n * UNIT);
    expect(await farm.earnedBy(bob)).to.be.above(DAILY - SLACK);
    await farm.handOver(carol, 290n * UNIT);
    await expect(farm.handOver(carol, 1)).to.be.reverted;
    await time.increase(4 * DAY);
    expect(await farm.earnedBy(alice)).to.be.closeTo(3n * DAILY, SLACK);
    expect(await farm.earnedBy(carol)).to.be.above((29n * DAILY) / 10n - SLACK);
    expect(await farm.stakeOf(bob)).to.equal(110n * UNIT);
    expect(await farm.totalStaked()).to.equal(400n * UNIT);
  });

  it("adds up a queue, which earns nothing and is free after the wait", async function () {
    const { farm, seed, alice, bob } = await loadFixture(deploy);
    await farm.queueExit(100n * UNIT);
    await farm.queueExit(200n * UNIT);
    expect(await farm.queuedOf(alice)).to.equal(300n * UNIT);
    await time.increase(7 * DAY);
    await farm.completeExit();
    await expect(farm.completeExit()).to.be.reverted;
    expect(await seed.balanceOf(alice)).to.equal(300n * UNIT);
    expect(await farm.earnedBy(alice)).to.be.closeTo(3n * DAILY, SLACK);
    expect(await farm.earnedBy(bob)).to.be.closeTo(8n * DAILY, SLACK);
  });

  it("charges a tenth for an early exit", async function () {
    const { farm, seed, alice, payee } = await loadFixture(deploy);
    await farm.queueExit(100n * UNIT);
    await time.increase(7 * DAY - 100);
    await farm.completeExit();
    expect(await seed.balanceOf(alice)).to.equal(90n * UNIT);
    expect(await seed.balanceOf(payee)).to.equal(10n * UNIT);
  });

  it("serves a contract", async function () {
    const { farm, seed, wallet } = await loadFixture(deploy);
    const relay = (name, args) => wallet.relay(farm, farm.interface.encodeFunctionData(name, args));
    await farm.handOver(wallet, 100n * UNIT);
    await relay("queueExit", [50n * UNIT]);
    await relay("completeExit", []);
    expect(await seed.balanceOf(wallet)).to.equal(45n * UNIT);
    await relay("harvestAndSell", [1, (await time.latest()) + 600]);
    expect(await seed.balanceOf(wallet)).to.be.above(45n * UNIT);
  });
});
