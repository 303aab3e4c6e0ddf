// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const MAX = ethers.MaxUint256;
const rangeSum = (first, last) => ((first + last) * (last - first + 1n)) / 2n;

// The largest `last` whose range still fits in a uint256, found by bisection.
function lastThatFits(first) {
  let [low, high] = [first, MAX];
  while (low < high) {
    const middle = (low + high + 1n) / 2n;
    if (rangeSum(first, middle) <= MAX) low = middle;
    else high = middle - 1n;
  }
  return low;
}

describe("SumCalculator", function () {
  async function deploy() {
    const calculator = await ethers.deployContract("SumCalculator");
    return {
      add: calculator["add(uint256,uint256)"],
      sum: calculator["sum(uint256[])"],
      sumRange: calculator["sumRange(uint256,uint256)"],
    };
  }

  async function expectExact(ranges) {
    const { sumRange } = await loadFixture(deploy);
    for (const [first, last] of ranges) {
      expect(await sumRange(first, last)).to.equal(rangeSum(first, last));
    }
  }

  it("adds up to the largest number and no further", async function () {
    const { add } = await loadFixture(deploy);
    expect(await add(0, 0)).to.equal(0);
    expect(await add(MAX, 0)).to.equal(MAX);
    expect(await add(1, MAX - 1n)).to.equal(MAX);
    await expect(add(MAX, 1)).to.be.reverted;
    await expect(add(MAX, MAX)).to.be.reverted;
  });

  it("sums empty, short and long arrays", async function () {
    const { sum } = await loadFixture(deploy);
    expect(await sum([])).to.equal(0);
    expect(await sum([9])).to.equal(9);
    expect(await sum([0, 5, 0, 5])).to.equal(10);
    expect(await sum(Array(300).fill(3))).to.equal(900);
  });

  it("sums an array up to the largest number and no further", async function () {
    const { sum } = await loadFixture(deploy);
    expect(await sum([1, MAX - 3n, 2])).to.equal(MAX);
    await expect(sum([1, MAX - 3n, 3])).to.be.reverted;
    await expect(sum([MAX, 1, 5])).to.be.reverted;
  });

  it("sums small ranges of either parity", async function () {
    const starts = [0n, 1n, 2n, 7n];
    await expectExact(starts.flatMap((n) => [0n, 1n, 2n, 3n, 4n].map((span) => [n, n + span])));
  });

  it("refuses a reversed range", async function () {
    const { sumRange } = await loadFixture(deploy);
    for (const [first, last] of [[1, 0], [5, 4], [9, 2], [MAX, 0]]) {
      await expect(sumRange(first, last)).to.be.reverted;
    }
  });

  it("sums ranges too long to visit", async function () {
    await expectExact([[1n, 10n ** 30n], [10n ** 20n, 10n ** 30n]]);
  });

  it("sums short ranges of huge numbers", async function () {
    const [half, third] = [MAX / 2n, MAX / 3n];
    await expectExact([[MAX, MAX], [half, half + 1n], [third - 1n, third + 1n]]);
  });

  it("sums the longest ranges that fit, and refuses one number more", async function () {
    const { sumRange } = await loadFixture(deploy);
    for (const first of [0n, 1n, 2n ** 128n, 2n ** 200n]) {
      const last = lastThatFits(first);
      expect(await sumRange(first, last)).to.equal(rangeSum(first, last));
      expect(await sumRange(first, last - 1n)).to.equal(rangeSum(first, last - 1n));
      await expect(sumRange(first, last + 1n)).to.be.reverted;
    }
  });

  it("refuses ranges far beyond a uint256", async function () {
    const { sumRange } = await loadFixture(deploy);
    for (const first of [0n, 1n, MAX - 1n]) await expect(sumRange(first, MAX)).to.be.reverted;
  });
});
