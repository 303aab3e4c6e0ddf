// The model sees these tests: show the happy path.
const { expect } = require("chai");
const { ethers } = require("hardhat");

describe("TaskName", function () {
  it("stores the owner's limit", async function () {
    const contract = await ethers.deployContract("TaskName");
    expect(await contract.limit()).to.equal(0);
    await contract.setLimit(7);
    expect(await contract.limit()).to.equal(7);
  });
});
