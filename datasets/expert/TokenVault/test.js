const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const M = 1000000n;

async function deploy() {
  const [alice, bob] = await ethers.getSigners();
  // MockToken is an ERC-20 that anyone can mint.
  const token = await ethers.deployContract("MockToken");
  const vault = await ethers.deployContract("TokenVault", [token]);
  await token.mint(alice, 1000);
  await token.approve(vault, 1000);
  return { token, vault, alice, bob };
}

describe("TokenVault", function () {
  it("takes a deposit", async function () {
    const { token, vault, alice } = await loadFixture(deploy);
    expect(await vault.asset()).to.equal(token.target);
    await vault.deposit(100, alice);
    expect(await vault.totalAssets()).to.equal(100);
    expect(await vault.balanceOf(alice)).to.equal(100n * M);
  });

  it("mints and withdraws", async function () {
    const { token, vault, alice } = await loadFixture(deploy);
    await vault.mint(100n * M, alice);
    await vault.withdraw(40, alice, alice);
    expect(await token.balanceOf(alice)).to.equal(940);
    expect(await vault.totalSupply()).to.equal(60n * M);
  });

  it("redeems transferred shares with their yield", async function () {
    const { token, vault, alice, bob } = await loadFixture(deploy);
    await vault.deposit(99, alice);
    await vault.transfer(bob, 10n * M);
    await token.mint(vault, 100);
    await vault.connect(bob).redeem(10n * M, bob, bob);
    expect(await token.balanceOf(bob)).to.equal(20);
  });
});
