const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

async function deploy() {
  const [boss, alice, bob] = await ethers.getSigners();
  const vault = await ethers.deployContract("VaultManager");
  const customer = await ethers.deployContract("Customer");
  await vault.connect(alice).deposit({ value: 100 });
  await vault.connect(bob).deposit({ value: 50 });
  return { vault, customer, boss, alice, bob };
}

describe("VaultManager", function () {
  it("pays a credit in parts, and no more", async function () {
    const { vault, alice } = await loadFixture(deploy);
    await expect(vault.connect(alice).withdraw(30)).to.changeEtherBalance(alice, 30);
    expect(await vault.balances(alice)).to.equal(70);
    await expect(vault.connect(alice).withdraw(71)).to.be.reverted;
    await vault.connect(alice).withdraw(70);
    expect(await vault.holdings()).to.equal(50);
  });

  it("pays a contract that needs much gas", async function () {
    const { vault, customer } = await loadFixture(deploy);
    await customer.relay(vault, vault.interface.encodeFunctionData("deposit"), { value: 9 });
    await customer.relay(vault, vault.interface.encodeFunctionData("withdraw", [9]));
    expect(await ethers.provider.getBalance(customer)).to.equal(9);
  });

  it("keeps deposits within the limit", async function () {
    const { vault, alice, bob } = await loadFixture(deploy);
    await expect(vault.connect(bob).setCreditLimit(80)).to.be.reverted;
    await vault.setCreditLimit(80);
    expect(await vault.creditLimit()).to.equal(80);
    expect(await vault.room(alice)).to.equal(0);
    await expect(vault.connect(bob).deposit({ value: 31 })).to.be.reverted;
    await vault.connect(bob).deposit({ value: 30 });
    expect(await vault.balances(bob)).to.equal(80);
  });

  it("stops and resumes deposits", async function () {
    const { vault, bob } = await loadFixture(deploy);
    await expect(vault.connect(bob).setPaused(true)).to.be.reverted;
    await vault.setPaused(true);
    await expect(vault.connect(bob).deposit({ value: 1 })).to.be.reverted;
    await vault.setPaused(false);
    await vault.connect(bob).deposit({ value: 1 });
  });

  it("hands the role over", async function () {
    const { vault, boss, alice, bob } = await loadFixture(deploy);
    await expect(vault.connect(bob).transferOwnership(bob)).to.be.reverted;
    await vault.transferOwnership(alice);
    expect(await vault.owner()).to.equal(alice.address);
    await expect(vault.setPaused(true)).to.be.reverted;
    await vault.connect(alice).setPaused(true);
    await expect(vault.connect(alice).emergencyDrain(boss)).to.changeEtherBalance(boss, 150);
  });

  it("moves the ether to safety and back", async function () {
    const { vault, customer, alice } = await loadFixture(deploy);
    await vault.emergencyDrain(customer);
    expect(await ethers.provider.getBalance(customer)).to.equal(150);
    expect(await vault.paused()).to.equal(true);
    await vault.refill({ value: 150 });
    await expect(vault.connect(alice).withdraw(100)).to.changeEtherBalance(alice, 100);
  });
});
