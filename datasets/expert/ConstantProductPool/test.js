const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("ConstantProductPool", function () {
  async function deploy() {
    const [alice] = await ethers.getSigners();
    // MockToken is an ERC-20 that anyone can mint.
    const token0 = await ethers.deployContract("MockToken");
    const token1 = await ethers.deployContract("MockToken");
    const pool = await ethers.deployContract("ConstantProductPool", [token0, token1]);
    for (const token of [token0, token1]) {
      await token.mint(alice, 100000);
      await token.approve(pool, 100000);
    }
    await pool.addLiquidity(10000, 40000, 0);
    return { alice, token0, token1, pool };
  }

  it("issues shares", async function () {
    const { alice, pool } = await loadFixture(deploy);
    expect(await pool.sharesOf(alice)).to.equal(19000);
    await pool.addLiquidity(1000, 4000, 0);
    expect(await pool.totalShares()).to.equal(22000);
    expect([...(await pool.getReserves())]).to.deep.equal([11000n, 44000n]);
  });

  it("redeems shares", async function () {
    const { alice, token1, pool } = await loadFixture(deploy);
    await expect(pool.removeLiquidity(2000, 0, 0))
      .to.emit(pool, "LiquidityRemoved").withArgs(alice.address, 1000, 4000, 2000);
    expect(await token1.balanceOf(alice)).to.equal(64000);
  });

  it("sells an exact amount", async function () {
    const { alice, token0, token1, pool } = await loadFixture(deploy);
    await pool.swapExactIn(token0, 1000, 3600);
    expect(await token1.balanceOf(alice)).to.equal(63626);
  });

  it("buys an exact amount", async function () {
    const { alice, token1, pool } = await loadFixture(deploy);
    await expect(pool.swapExactOut(token1, 1000, 5000))
      .to.emit(pool, "Swap").withArgs(alice.address, token1.target, 4458, 1000);
  });
});
