const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("Whitelist", function () {
  async function deploy() {
    const [, alice, bob, carol] = await ethers.getSigners();
    const list = await ethers.deployContract("Whitelist", [5]);
    await list.add([alice, bob]);
    return { list, alice, bob, carol };
  }

  it("adds members", async function () {
    const { list, carol } = await loadFixture(deploy);
    expect(await list.capacity()).to.equal(5);
    expect(await list.isMember(carol)).to.equal(false);
    await expect(list.add([carol])).to.emit(list, "Added").withArgs(carol.address);
    expect(await list.isMember(carol)).to.equal(true);
    expect(await list.count()).to.equal(3);
  });

  it("lists the members", async function () {
    const { list, alice, bob } = await loadFixture(deploy);
    expect([...(await list.members(0, 10))]).to.have.members([alice.address, bob.address]);
  });

  it("removes a member", async function () {
    const { list, alice } = await loadFixture(deploy);
    await list.remove(alice);
    expect(await list.isMember(alice)).to.equal(false);
    expect(await list.count()).to.equal(1);
  });

  it("lets a member resign", async function () {
    const { list, alice } = await loadFixture(deploy);
    await list.connect(alice).resign();
    expect(await list.isMember(alice)).to.equal(false);
  });
});
