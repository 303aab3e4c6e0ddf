const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("Ownership", function () {
  async function deploy() {
    const [deployer, alice] = await ethers.getSigners();
    return { contract: await ethers.deployContract("Ownership"), deployer, alice };
  }

  it("starts with the deployer as owner", async function () {
    const { contract, deployer } = await loadFixture(deploy);
    expect(await contract.owner()).to.equal(deployer.address);
  });

  it("transfers ownership", async function () {
    const { contract, deployer, alice } = await loadFixture(deploy);
    await expect(contract.transferOwnership(alice.address))
      .to.emit(contract, "OwnershipTransferred")
      .withArgs(deployer.address, alice.address);
    expect(await contract.owner()).to.equal(alice.address);
  });

  it("renounces ownership", async function () {
    const { contract } = await loadFixture(deploy);
    await contract.renounceOwnership();
    expect(await contract.owner()).to.equal(ethers.ZeroAddress);
  });
});
