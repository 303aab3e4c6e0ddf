const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

describe("Vesting", function () {
  async function deploy() {
    const [owner, alice] = await ethers.getSigners();
    // MockToken is an ERC-20 token that anyone can mint.
    const token = await ethers.deployContract("MockToken");
    const vesting = await ethers.deployContract("Vesting", [token]);
    await token.mint(owner, 5000);
    await token.approve(vesting, 5000);
    const start = (await time.latest()) + 100;
    await vesting.createGrant(alice, 5000, start, 250, 1000, true);
    return { owner, alice, token, vesting, start };
  }

  it("takes the tokens of a grant", async function () {
    const { token, vesting } = await loadFixture(deploy);
    expect(await vesting.grantCount()).to.equal(1);
    expect(await token.balanceOf(vesting)).to.equal(5000);
  });

  it("vests linearly once the cliff has passed", async function () {
    const { vesting, start } = await loadFixture(deploy);
    await time.increaseTo(start + 100);
    expect(await vesting.vested(0)).to.equal(0);
    await time.increaseTo(start + 400);
    expect(await vesting.vested(0)).to.equal(2000);
    expect(await vesting.releasable(0)).to.equal(2000);
  });

  it("releases everything after the end", async function () {
    const { alice, token, vesting, start } = await loadFixture(deploy);
    await time.increaseTo(start + 2000);
    await expect(vesting.connect(alice).release(0)).to.emit(vesting, "Released").withArgs(0, 5000);
    expect(await token.balanceOf(alice)).to.equal(5000);
  });

  it("returns the unvested part to the owner", async function () {
    const { owner, token, vesting, start } = await loadFixture(deploy);
    await time.setNextBlockTimestamp(start + 400);
    await expect(vesting.revoke(0)).to.emit(vesting, "Revoked").withArgs(0, 3000);
    expect(await token.balanceOf(owner)).to.equal(3000);
  });
});
