const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("SumCalculator", function () {
  async function deploy() {
    return { calculator: await ethers.deployContract("SumCalculator") };
  }

  it("adds two numbers", async function () {
    const { calculator } = await loadFixture(deploy);
    expect(await calculator.add(2, 3)).to.equal(5);
  });

  it("sums an array", async function () {
    const { calculator } = await loadFixture(deploy);
    expect(await calculator.sum([4, 10, 7])).to.equal(21);
  });

  it("sums a range", async function () {
    const { calculator } = await loadFixture(deploy);
    expect(await calculator.sumRange(1, 100)).to.equal(5050);
  });
});
