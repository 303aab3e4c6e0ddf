const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("LoyaltyReward", function () {
  async function deploy() {
    const [, cashier, alice] = await ethers.getSigners();
    const shop = await ethers.deployContract("LoyaltyReward");
    await shop.setCashier(cashier, true);
    return { shop, cashier, alice };
  }

  it("appoints a cashier", async function () {
    const { shop, cashier, alice } = await loadFixture(deploy);
    expect(await shop.isCashier(cashier)).to.equal(true);
    expect(await shop.isCashier(alice)).to.equal(false);
  });

  it("credits points for a purchase", async function () {
    const { shop, cashier, alice } = await loadFixture(deploy);
    await expect(shop.connect(cashier).recordPurchase(alice, 550))
      .to.emit(shop, "PurchaseRecorded").withArgs(alice.address, 550, 5);
    expect(await shop.totalSpent(alice)).to.equal(550);
    expect(await shop.pointsOf(alice)).to.equal(5);
  });

  it("gives more points above 10,000", async function () {
    const { shop, cashier, alice } = await loadFixture(deploy);
    await shop.connect(cashier).recordPurchase(alice, 10000);
    await shop.connect(cashier).recordPurchase(alice, 200);
    expect(await shop.pointsOf(alice)).to.equal(106);
  });

  it("redeems points", async function () {
    const { shop, cashier, alice } = await loadFixture(deploy);
    await shop.connect(cashier).recordPurchase(alice, 2500);
    await shop.connect(alice).redeem(20);
    expect(await shop.pointsOf(alice)).to.equal(5);
  });
});
