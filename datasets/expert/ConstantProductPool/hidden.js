// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, takeSnapshot } = require("@nomicfoundation/hardhat-network-helpers");

const MAX = ethers.MaxUint256;
const FUNDS = 2n ** 112n - 1n;
const [NORMAL, NO_DATA, RETURN_FALSE, REVERT] = [0, 1, 2, 3];
const call = (contract, name, ...args) =>
  [contract.target, contract.interface.encodeFunctionData(name, args)];
const reserves = async (pool) => [...(await pool.getReserves())];

describe("ConstantProductPool", function () {
  async function empty() {
    const [alice, bob] = await ethers.getSigners();
    // In descending order, since the pool must not sort them.
    const tokens = [
      await ethers.deployContract("MockToken"),
      await ethers.deployContract("MockToken"),
    ].sort((a, b) => (BigInt(a.target) > BigInt(b.target) ? -1 : 1));
    const pool = await ethers.deployContract("ConstantProductPool", tokens);
    const trader = await ethers.deployContract("Reenterer");
    for (const token of tokens) {
      await token.mint(alice, FUNDS);
      await token.approve(pool, MAX);
      await token.mint(trader, 1000000);
      await trader.relay(...call(token, "approve", pool.target, MAX));
    }
    const balances = (who) => Promise.all(tokens.map((token) => token.balanceOf(who)));
    const trade = (...args) => trader.relay(...call(pool, ...args));
    const [token0, token1] = tokens;
    return { alice, bob, tokens, token0, token1, pool, trader, balances, trade };
  }

  // 26466 shares, so that no ratio is whole.
  async function funded() {
    const all = await empty();
    await all.pool.addLiquidity(10007, 70001, 0);
    return all;
  }

  it("needs two different tokens", async function () {
    const { token0 } = await loadFixture(empty);
    const zero = ethers.ZeroAddress;
    for (const pair of [[token0, token0], [token0, zero], [zero, token0]]) {
      await expect(ethers.deployContract("ConstantProductPool", pair)).to.be.reverted;
    }
  });

  it("does not trade while empty, even after a gift", async function () {
    const { tokens, token0, pool } = await loadFixture(empty);
    for (const token of tokens) await token.mint(pool, 5000);
    expect(await reserves(pool)).to.deep.equal([0n, 0n]);
    await expect(pool.swapExactIn(token0, 100, 0)).to.be.reverted;
    await expect(pool.swapExactOut(token0, 100, MAX)).to.be.reverted;
    await expect(pool.removeLiquidity(0, 0, 0)).to.be.reverted;
  });

  it("locks the first 1000 shares", async function () {
    const { alice, pool } = await loadFixture(empty);
    for (const args of [[0, 5000, 0], [999, 999, 0], [1000, 1002, 0], [1001, 1001, 2]]) {
      await expect(pool.addLiquidity(...args)).to.be.reverted;
    }
    await expect(pool.addLiquidity(1001, 1002, 1))
      .to.emit(pool, "LiquidityAdded").withArgs(alice.address, 1001, 1002, 1);
    await expect(pool.removeLiquidity(2, 0, 0)).to.be.reverted;
    await pool.removeLiquidity(1, 0, 0);
    expect(await pool.totalShares()).to.equal(1000);
    expect(await pool.addLiquidity.staticCall(5000, 9000, 0)).to.equal(5000);
  });

  it("rounds the square root down at any size", async function () {
    const { pool } = await loadFixture(empty);
    for (const n of [1002n, 65536n, 10n ** 18n + 7n, 2n ** 111n]) {
      expect(await pool.addLiquidity.staticCall(n, n, 0)).to.equal(n - 1000n);
      expect(await pool.addLiquidity.staticCall(n - 1n, n + 1n, 0)).to.equal(n - 1001n);
    }
  });

  for (const [max0, max1, amount0, amount1, shares] of [
    [1000, 50000, 1000n, 6994n, 2644n],
    [50000, 1000, 143n, 1000n, 378n],
    [50000, 5, 1n, 3n, 1n],
  ]) {
    it(`takes only the cost of ${shares} shares, rounded up`, async function () {
      const { pool, trader, balances, trade } = await loadFixture(funded);
      expect(await pool.addLiquidity.staticCall(max0, max1, 0)).to.equal(shares);
      await expect(trade("addLiquidity", max0, max1, shares + 1n)).to.be.reverted;
      await expect(trade("addLiquidity", max0, max1, shares))
        .to.emit(pool, "LiquidityAdded").withArgs(trader.target, amount0, amount1, shares);
      expect(await balances(trader)).to.deep.equal([1000000n - amount0, 1000000n - amount1]);
      expect(await reserves(pool)).to.deep.equal([10007n + amount0, 70001n + amount1]);
      expect(await pool.sharesOf(trader)).to.equal(shares);
      expect(await pool.totalShares()).to.equal(26466n + shares);
    });
  }

  it("refuses a deposit worth no share", async function () {
    const { pool } = await loadFixture(funded);
    await expect(pool.addLiquidity(1000, 2, 0)).to.be.reverted;
    await expect(pool.addLiquidity(0, 1000, 0)).to.be.reverted;
  });

  it("redeems the caller's own shares, rounding down", async function () {
    const { bob, pool, trader, balances, trade } = await loadFixture(funded);
    await trade("addLiquidity", 1000, 50000, 0);
    expect([...(await pool.removeLiquidity.staticCall(2644, 0, 0))]).to.deep.equal([999n, 6993n]);
    await expect(pool.connect(bob).removeLiquidity(100, 0, 0)).to.be.reverted;
    for (const args of [[2645, 0, 0], [2644, 1000, 0], [2644, 0, 6994], [0, 0, 0]]) {
      await expect(trade("removeLiquidity", ...args)).to.be.reverted;
    }
    await expect(trade("removeLiquidity", 2644, 999, 6993))
      .to.emit(pool, "LiquidityRemoved").withArgs(trader.target, 999, 6993, 2644);
    expect(await balances(trader)).to.deep.equal([999999n, 999999n]);
    expect(await reserves(pool)).to.deep.equal([10008n, 70002n]);
    expect(await pool.sharesOf(trader)).to.equal(0);
    expect(await pool.totalShares()).to.equal(26466);
  });

  it("refuses a redemption that pays none of one token", async function () {
    for (const amounts of [[10000, 40000], [40000, 10000]]) {
      const { pool } = await loadFixture(empty);
      await pool.addLiquidity(...amounts, 0);
      await expect(pool.removeLiquidity(1, 0, 0)).to.be.reverted;
      await pool.removeLiquidity(2, 0, 0);
    }
  });

  it("keeps the books through many swaps, ignoring gifts", async function () {
    const { tokens, pool, trader, balances, trade } = await loadFixture(funded);
    for (const token of tokens) await token.mint(pool, 5555);
    const books = [10007n, 70001n];
    for (const [side, amountIn] of [[0, 3001n], [1, 45678n], [1, 99n], [0, 1n]]) {
      const net = amountIn * 997n;
      const out = (net * books[1 - side]) / (books[side] * 1000n + net);
      const token = tokens[side].target;
      expect(await pool.swapExactIn.staticCall(token, amountIn, 0)).to.equal(out);
      await expect(trade("swapExactIn", token, amountIn, out + 1n)).to.be.reverted;
      await expect(trade("swapExactIn", token, amountIn, out))
        .to.emit(pool, "Swap").withArgs(trader.target, token, amountIn, out);
      books[side] += amountIn;
      books[1 - side] -= out;
      expect(await reserves(pool)).to.deep.equal(books);
    }
    expect(await balances(trader)).to.deep.equal([1010007n - books[0], 1070001n - books[1]]);
    expect([...(await pool.removeLiquidity.staticCall(5000, 0, 0))])
      .to.deep.equal(books.map((reserve) => (reserve * 5000n) / 26466n));
    expect(await pool.addLiquidity.staticCall(...books, 0)).to.equal(26466);
  });

  it("charges the smallest sufficient input and pays exactly the output", async function () {
    const { token0, pool, trader, balances, trade } = await loadFixture(funded);
    expect(await pool.swapExactOut.staticCall(token0, 1, MAX)).to.equal(1);
    await expect(trade("swapExactOut", token0.target, 5000, 772)).to.be.reverted;
    await expect(trade("swapExactOut", token0.target, 5000, 773))
      .to.emit(pool, "Swap").withArgs(trader.target, token0.target, 773, 5000);
    expect(await balances(trader)).to.deep.equal([999227n, 1005000n]);
    expect(await reserves(pool)).to.deep.equal([10780n, 65001n]);
  });

  it("adds nothing to an input that divides exactly", async function () {
    const { token1, pool } = await loadFixture(empty);
    await pool.addLiquidity(20000, 9970, 0);
    expect(await pool.swapExactOut.staticCall(token1, 10000, MAX)).to.equal(10000);
  });

  it("never pays nothing, or a whole reserve", async function () {
    const { token0, token1, pool } = await loadFixture(funded);
    await expect(pool.swapExactIn(token0, 0, 0)).to.be.reverted;
    await expect(pool.swapExactIn(token1, 7, 0)).to.be.reverted;
    for (const amount of [0, 10007, 10008]) {
      await expect(pool.swapExactOut(token1, amount, MAX)).to.be.reverted;
    }
    await pool.swapExactOut(token1, 10006, MAX);
    expect((await reserves(pool))[0]).to.equal(1);
  });

  it("refuses a foreign token", async function () {
    const { alice, pool } = await loadFixture(funded);
    const other = await ethers.deployContract("MockToken");
    await other.mint(alice, 100000);
    await other.approve(pool, MAX);
    await expect(pool.swapExactIn(other, 1000, 0)).to.be.reverted;
    await expect(pool.swapExactOut(other, 1000, MAX)).to.be.reverted;
  });

  it("handles large reserves", async function () {
    const { token0, pool } = await loadFixture(empty);
    const n = 2n ** 109n;
    await pool.addLiquidity(n, n, 0);
    await pool.addLiquidity(n, n, n);
    await pool.removeLiquidity(n, n, n);
    expect(await pool.swapExactIn.staticCall(token0, n, 0)).to.equal((n * 997n) / 1997n);
    expect(await pool.swapExactOut.staticCall(token0, n / 2n, MAX))
      .to.equal((n * 1000n + 996n) / 997n);
  });

  const actions = (token) => [
    ["addLiquidity", 3000, 20000, 0],
    ["removeLiquidity", 5000, 0, 0],
    ["swapExactIn", token.target, 4000, 0],
    ["swapExactOut", token.target, 3000, MAX],
  ];

  it("works with tokens that return no data", async function () {
    const { tokens, token0, pool, balances, trade } = await loadFixture(funded);
    for (const token of tokens) await token.setModes(NO_DATA, NO_DATA);
    for (const action of actions(token0)) await trade(...action);
    expect(await balances(pool)).to.deep.equal(await reserves(pool));
  });

  it("reverts when a transfer fails", async function () {
    for (const mode of [RETURN_FALSE, REVERT]) {
      for (const side of [0, 1]) {
        const { tokens, pool } = await loadFixture(funded);
        await tokens[side].setModes(NORMAL, mode);
        await expect(pool.addLiquidity(1000, 1000, 0)).to.be.reverted;
        await expect(pool.swapExactIn(tokens[side], 1000, 0)).to.be.reverted;
        await expect(pool.swapExactOut(tokens[side], 1000, MAX)).to.be.reverted;
        await tokens[side].setModes(mode, NORMAL);
        await expect(pool.removeLiquidity(1000, 0, 0)).to.be.reverted;
        await expect(pool.swapExactIn(tokens[1 - side], 1000, 0)).to.be.reverted;
        await expect(pool.swapExactOut(tokens[1 - side], 1000, MAX)).to.be.reverted;
      }
    }
  });

  ["a deposit", "a redemption", "a sale", "a purchase"].forEach((name, index) => {
    it(`gives no edge to a trader who calls back during ${name}`, async function () {
      const { tokens, token0, pool, trader, balances, trade } = await loadFixture(funded);
      await trade("addLiquidity", 10007, 70001, 0);
      const state = () => Promise.all(
        [balances(trader), reserves(pool), pool.sharesOf(trader), pool.totalShares()]);
      const outer = actions(token0)[index];
      const start = await takeSnapshot();
      for (const token of tokens) {
        for (const inner of actions(token0)) {
          await trader.plan(...call(pool, ...inner));
          await token.notifyOnce(trader);
          await trade(...outer);
          const [actual, reentered] = [await state(), await trader.reentered()];
          await start.restore();
          // The same calls, one after the other, must give the same result.
          await trade(...outer);
          if (reentered) await trade(...inner);
          expect(actual).to.deep.equal(await state());
          await start.restore();
        }
      }
    });
  });
});
