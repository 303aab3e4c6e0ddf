// The model never sees these tests: check each rule of prompt.md, and nothing that it leaves open.
const { expect } = require("chai");
const { ethers } = require("hardhat");

describe("TaskName", function () {
  it("refuses a stranger", async function () {
    const [, stranger] = await ethers.getSigners();
    const contract = await ethers.deployContract("TaskName");
    await expect(contract.connect(stranger).setLimit(7)).to.be.reverted;
  });

  it("obeys the contract that deployed it", async function () {
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("TaskName");
    await relay.create(factory.bytecode);
    const contract = factory.attach(await relay.created());
    await relay.relay(contract, contract.interface.encodeFunctionData("setLimit", [7]));
    expect(await contract.limit()).to.equal(7);
  });
});
