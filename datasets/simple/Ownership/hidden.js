// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const ZERO = ethers.ZeroAddress;
const TRANSFERRED = ethers.id("OwnershipTransferred(address,address)");

// Reads raw topics, so that a missing `indexed` or a repeated event shows.
async function expectChange(tx, previous, next) {
  const { logs } = await (await tx).wait();
  const found = logs.filter((log) => log.topics[0] === TRANSFERRED);
  expect(found.map((log) => log.topics.slice(1))).to.deep.equal([
    [ethers.zeroPadValue(previous, 32), ethers.zeroPadValue(next, 32)],
  ]);
}

describe("Ownership", function () {
  async function deploy() {
    const [deployer, alice, bob] = await ethers.getSigners();
    const contract = await ethers.deployContract("Ownership");
    const relay = await ethers.deployContract("Relay");
    const viaRelay = (name, ...args) =>
      relay.relay(contract, contract.interface.encodeFunctionData(name, args));
    return { contract, relay, viaRelay, deployer, alice, bob };
  }

  it("announces the first owner", async function () {
    const { deployer } = await loadFixture(deploy);
    const contract = await ethers.deployContract("Ownership");
    await expectChange(contract.deploymentTransaction(), ZERO, deployer.address);
  });

  it("belongs to the contract that deployed it", async function () {
    const { relay } = await loadFixture(deploy);
    const factory = await ethers.getContractFactory("Ownership");
    await expectChange(relay.create(factory.bytecode), ZERO, relay.target);
    expect(await factory.attach(await relay.created()).owner()).to.equal(relay.target);
  });

  it("refuses strangers", async function () {
    const { contract, alice, bob } = await loadFixture(deploy);
    for (const stranger of [alice, bob]) {
      await expect(contract.connect(stranger).transferOwnership(bob.address)).to.be.reverted;
      await expect(contract.connect(stranger).renounceOwnership()).to.be.reverted;
    }
  });

  it("refuses a contract that the owner calls", async function () {
    const { viaRelay, alice } = await loadFixture(deploy);
    await expect(viaRelay("transferOwnership", alice.address)).to.be.reverted;
    await expect(viaRelay("renounceOwnership")).to.be.reverted;
  });

  it("refuses the zero address and the current owner", async function () {
    const { contract, deployer, alice } = await loadFixture(deploy);
    await expect(contract.transferOwnership(ZERO)).to.be.reverted;
    await expect(contract.transferOwnership(deployer.address)).to.be.reverted;
    await contract.transferOwnership(alice.address);
    await expect(contract.connect(alice).transferOwnership(alice.address)).to.be.reverted;
  });

  it("leaves a former owner no rights", async function () {
    const { contract, alice, bob } = await loadFixture(deploy);
    await contract.transferOwnership(alice.address);
    await expect(contract.transferOwnership(bob.address)).to.be.reverted;
    await expect(contract.renounceOwnership()).to.be.reverted;
  });

  it("passes along a chain and back to the deployer", async function () {
    const { contract, deployer, alice, bob } = await loadFixture(deploy);
    for (const [from, to] of [[deployer, alice], [alice, bob], [bob, deployer]]) {
      const tx = contract.connect(from).transferOwnership(to.address);
      await expectChange(tx, from.address, to.address);
      expect(await contract.owner()).to.equal(to.address);
    }
  });

  it("lets an owning contract transfer and renounce", async function () {
    const { contract, relay, viaRelay, deployer } = await loadFixture(deploy);
    await contract.transferOwnership(relay.target);
    const tx = viaRelay("transferOwnership", deployer.address);
    await expectChange(tx, relay.target, deployer.address);
    await contract.transferOwnership(relay.target);
    await expectChange(viaRelay("renounceOwnership"), relay.target, ZERO);
    expect(await contract.owner()).to.equal(ZERO);
  });

  it("stays ownerless once renounced", async function () {
    const { contract, deployer, alice, bob } = await loadFixture(deploy);
    await contract.transferOwnership(alice.address);
    await expectChange(contract.connect(alice).renounceOwnership(), alice.address, ZERO);
    for (const caller of [deployer, alice, bob]) {
      await expect(contract.connect(caller).transferOwnership(caller.address)).to.be.reverted;
      await expect(contract.connect(caller).renounceOwnership()).to.be.reverted;
    }
  });
});
