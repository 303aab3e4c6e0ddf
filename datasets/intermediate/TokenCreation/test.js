const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("TokenCreation", function () {
  async function deploy() {
    const [, alice, bob] = await ethers.getSigners();
    const token = await ethers.deployContract("TokenCreation", ["Gold", "GLD", 1000]);
    await token.mint(alice, 100);
    return { token, alice, bob };
  }

  it("describes itself", async function () {
    const { token } = await loadFixture(deploy);
    expect(await token.name()).to.equal("Gold");
    expect(await token.symbol()).to.equal("GLD");
    expect(await token.decimals()).to.equal(18);
    expect(await token.cap()).to.equal(1000);
  });

  it("mints and burns", async function () {
    const { token, alice } = await loadFixture(deploy);
    expect(await token.totalSupply()).to.equal(100);
    await token.connect(alice).burn(30);
    expect(await token.balanceOf(alice)).to.equal(70);
  });

  it("transfers", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await expect(token.connect(alice).transfer(bob, 40))
      .to.emit(token, "Transfer").withArgs(alice.address, bob.address, 40);
    expect(await token.balanceOf(alice)).to.equal(60);
    expect(await token.balanceOf(bob)).to.equal(40);
  });

  it("spends an allowance", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await token.connect(alice).approve(bob, 50);
    await token.connect(bob).transferFrom(alice, bob, 20);
    expect(await token.balanceOf(bob)).to.equal(20);
    expect(await token.allowance(alice, bob)).to.equal(30);
  });
});
