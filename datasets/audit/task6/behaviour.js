const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const UNIT = 10n ** 18n;
// Right fixes differ in the dust that they keep and in the number of shares to a token.
const near = (amount, units) => expect(amount).to.be.closeTo(units * UNIT, 10n ** 13n);

async function deploy() {
  const [, boss, alice, bob, carol] = await ethers.getSigners();
  const coin = await ethers.deployContract("Coin");
  const customer = await ethers.deployContract("Customer");
  const vault = await ethers.deployContract("HarbourVault");
  await vault.initialize(coin, boss);
  for (const who of [boss, alice, customer]) await coin.fund(who, 100n * UNIT, vault);
  await vault.connect(alice).deposit(100n * UNIT, alice);
  const held = await vault.balanceOf(alice);
  return { vault, coin, customer, boss, alice, bob, carol, held };
}

describe("HarbourVault", function () {
  it("is set up, and hands the role over", async function () {
    const { vault, coin, boss, bob } = await loadFixture(deploy);
    expect(await vault.asset()).to.equal(await coin.getAddress());
    await expect(vault.connect(bob).setManager(bob)).to.be.reverted;
    await vault.connect(boss).setManager(bob);
    expect(await vault.manager()).to.equal(bob.address);
    await expect(vault.connect(boss).addYield(UNIT)).to.be.reverted;
  });

  it("gives yield to the holders of the moment", async function () {
    const { vault, coin, boss, alice, bob, carol, held } = await loadFixture(deploy);
    await vault.connect(boss).addYield(50n * UNIT);
    near(await vault.convertToAssets(await vault.convertToShares(30n * UNIT)), 30n);
    await vault.connect(boss).deposit(30n * UNIT, bob);
    near(await vault.totalAssets(), 180n);
    await vault.connect(alice).redeem(held, alice, alice);
    near(await coin.balanceOf(alice), 150n);
    near(await vault.convertToAssets(await vault.totalSupply()), 30n);
    await vault.connect(bob).redeem(await vault.balanceOf(bob), carol, bob);
    near(await coin.balanceOf(carol), 30n);
  });

  it("serves a contract", async function () {
    const { vault, coin, customer } = await loadFixture(deploy);
    const self = await customer.getAddress();
    const send = (name, values) =>
      customer.relay(vault, vault.interface.encodeFunctionData(name, values));
    await send("deposit", [UNIT, self]);
    near(await coin.balanceOf(self), 99n);
    await send("redeem", [await vault.balanceOf(self), self, self]);
    near(await coin.balanceOf(self), 100n);
  });

  it("lets a spender redeem in parts what was approved", async function () {
    const { vault, coin, alice, bob, carol, held } = await loadFixture(deploy);
    const part = held / 4n;
    await expect(vault.connect(bob).redeem(part, bob, alice)).to.be.reverted;
    await vault.connect(alice).approve(bob, 2n * part);
    await expect(vault.connect(bob).redeem(3n * part, bob, alice)).to.be.reverted;
    await vault.connect(bob).redeem(part, carol, alice);
    await vault.connect(bob).redeem(part, carol, alice);
    near(await coin.balanceOf(carol), 50n);
    expect(await vault.balanceOf(alice)).to.equal(held - 2n * part);
  });

  it("moves shares", async function () {
    const { vault, alice, bob, carol, held } = await loadFixture(deploy);
    const part = held / 4n;
    await vault.connect(alice).transfer(carol, part);
    await vault.connect(alice).approve(bob, part + 1n);
    await vault.connect(bob).transferFrom(alice, carol, part);
    expect(await vault.allowance(alice, bob)).to.equal(1);
    await expect(vault.connect(bob).transferFrom(alice, carol, 2)).to.be.reverted;
    expect(await vault.balanceOf(carol)).to.equal(2n * part);
    expect(await vault.balanceOf(alice)).to.equal(held - 2n * part);
  });
});
