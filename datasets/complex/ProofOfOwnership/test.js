const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const DEED = ethers.id("deed");

describe("ProofOfOwnership", function () {
  async function registered() {
    const [alice, bob] = await ethers.getSigners();
    const registry = await ethers.deployContract("ProofOfOwnership");
    const { blockNumber } = await (await registry.register(DEED)).wait();
    return { registry, alice, bob, blockNumber };
  }

  it("registers a document", async function () {
    const { registry, alice, blockNumber } = await loadFixture(registered);
    expect(await registry.ownerOf(DEED)).to.equal(alice.address);
    expect(await registry.registeredAt(DEED)).to.equal(blockNumber);
    expect([...(await registry.documentsOf(alice))]).to.deep.equal([DEED]);
  });

  it("transfers by offer and acceptance", async function () {
    const { registry, alice, bob } = await loadFixture(registered);
    await registry.offer(DEED, bob);
    expect(await registry.offeredTo(DEED)).to.equal(bob.address);
    await expect(registry.connect(bob).accept(DEED))
      .to.emit(registry, "Transferred").withArgs(DEED, alice.address, bob.address);
    expect(await registry.ownerOf(DEED)).to.equal(bob.address);
  });

  it("remembers the owner after it renounces", async function () {
    const { registry, alice, blockNumber } = await loadFixture(registered);
    await registry.renounce(DEED);
    expect(await registry.ownerOf(DEED)).to.equal(ethers.ZeroAddress);
    expect(await registry.ownerAt(DEED, blockNumber)).to.equal(alice.address);
  });
});
