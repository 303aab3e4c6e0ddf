// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("LoyaltyReward", function () {
  async function deploy() {
    const [owner, cashier, alice, bob] = await ethers.getSigners();
    const shop = await ethers.deployContract("LoyaltyReward");
    await shop.setCashier(cashier, true);
    const buy = (customer, amount) => shop.connect(cashier).recordPurchase(customer, amount);
    return { shop, buy, owner, cashier, alice, bob };
  }

  it("lets only the owner appoint and dismiss", async function () {
    const { shop, cashier, alice, bob } = await loadFixture(deploy);
    for (const caller of [cashier, alice, bob]) {
      await expect(shop.connect(caller).setCashier(alice, true)).to.be.reverted;
      await expect(shop.connect(caller).setCashier(cashier, false)).to.be.reverted;
    }
    await expect(shop.setCashier(ethers.ZeroAddress, true)).to.be.reverted;
  });

  it("lets only cashiers record, and the owner once appointed", async function () {
    const { shop, owner, alice, bob } = await loadFixture(deploy);
    expect(await shop.isCashier(owner)).to.equal(false);
    await expect(shop.recordPurchase(alice, 100)).to.be.reverted;
    await expect(shop.connect(bob).recordPurchase(alice, 100)).to.be.reverted;
    await shop.setCashier(owner, true);
    await shop.recordPurchase(alice, 100);
    expect(await shop.pointsOf(alice)).to.equal(1);
  });

  it("stops a dismissed cashier, and keeps what they recorded", async function () {
    const { shop, buy, cashier, alice } = await loadFixture(deploy);
    await buy(alice, 100);
    await shop.setCashier(cashier, false);
    expect(await shop.isCashier(cashier)).to.equal(false);
    await expect(buy(alice, 100)).to.be.reverted;
    expect(await shop.pointsOf(alice)).to.equal(1);
  });

  it("refuses the zero address, the cashier's own purchase and a zero amount", async function () {
    const { buy, cashier, alice } = await loadFixture(deploy);
    await expect(buy(ethers.ZeroAddress, 100)).to.be.reverted;
    await expect(buy(cashier, 100)).to.be.reverted;
    await expect(buy(alice, 0)).to.be.reverted;
  });

  it("lets one cashier serve another", async function () {
    const { shop, buy, bob } = await loadFixture(deploy);
    await shop.setCashier(bob, true);
    await buy(bob, 100);
    expect(await shop.pointsOf(bob)).to.equal(1);
  });

  // Each purchase is [amount, points earned].
  for (const [title, purchases] of [
    ["carries spending over", [[99, 0], [1, 1], [1, 0], [150, 1], [60, 1], [288, 2]]],
    ["splits a purchase at the threshold", [[9850, 98], [270, 5], [79, 0], [1, 3]]],
    ["is exact at the threshold", [[9999, 99], [1, 1], [1, 0], [98, 0], [1, 3], [250, 6]]],
    ["pays both rates on a first purchase", [[25075, 550], [25, 3]]],
    ["handles a huge purchase", [[10n ** 30n, 3n * 10n ** 28n - 200n], [100, 3]]],
  ]) {
    it(title, async function () {
      const { shop, buy, alice } = await loadFixture(deploy);
      let spent = 0n;
      let earned = 0n;
      for (const [amount, points] of purchases) {
        await expect(buy(alice, amount))
          .to.emit(shop, "PurchaseRecorded").withArgs(alice.address, amount, points);
        spent += BigInt(amount);
        earned += BigInt(points);
        expect(await shop.totalSpent(alice)).to.equal(spent);
        expect(await shop.pointsOf(alice)).to.equal(earned);
      }
    });
  }

  it("keeps customers apart", async function () {
    const { shop, buy, alice, bob } = await loadFixture(deploy);
    await buy(alice, 10060);
    await buy(bob, 160);
    expect(await shop.pointsOf(bob)).to.equal(1);
    expect(await shop.pointsOf(alice)).to.equal(100);
    await expect(shop.connect(bob).redeem(10)).to.be.reverted;
  });

  it("redeems only positive multiples of 10, up to the whole balance", async function () {
    const { shop, buy, alice } = await loadFixture(deploy);
    await buy(alice, 3000);
    for (const points of [0, 1, 5, 9, 11, 15, 22, 40]) {
      await expect(shop.connect(alice).redeem(points)).to.be.reverted;
    }
    await shop.connect(alice).redeem(10);
    await expect(shop.connect(alice).redeem(30)).to.be.reverted;
    await shop.connect(alice).redeem(20);
    expect(await shop.pointsOf(alice)).to.equal(0);
  });

  it("keeps the rate and the carry after redeeming, and gives nothing back", async function () {
    const { shop, buy, alice } = await loadFixture(deploy);
    await buy(alice, 10050);
    await shop.connect(alice).redeem(100);
    expect(await shop.totalSpent(alice)).to.equal(10050);
    await buy(alice, 50);
    expect(await shop.pointsOf(alice)).to.equal(3);
  });

  it("emits its events, with the right fields indexed", async function () {
    const { shop, buy, alice, bob } = await loadFixture(deploy);
    const word = (value) => ethers.toBeHex(value, 32);
    async function emits(call, signature, account, ...data) {
      const { logs } = await (await call).wait();
      const found = logs.filter((log) => log.topics[0] === ethers.id(signature));
      expect(found.map((log) => [...log.topics.slice(1), log.data]))
        .to.deep.equal([[word(account.address), ethers.concat(data.map(word))]]);
    }
    for (const allowed of [true, true, false, false]) {
      await emits(shop.setCashier(bob, allowed), "CashierSet(address,bool)", bob, Number(allowed));
      expect(await shop.isCashier(bob)).to.equal(allowed);
    }
    await emits(buy(alice, 2500), "PurchaseRecorded(address,uint256,uint256)", alice, 2500, 25);
    await emits(shop.connect(alice).redeem(10), "Redeemed(address,uint256)", alice, 10);
  });

  it("takes a contract as owner, cashier and customer", async function () {
    const { owner, cashier } = await loadFixture(deploy);
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("LoyaltyReward");
    await relay.create(factory.bytecode);
    const shop = factory.attach(await relay.created());
    const send = (name, ...args) =>
      relay.relay(shop, shop.interface.encodeFunctionData(name, args));
    await expect(shop.setCashier(cashier, true)).to.be.reverted;
    await send("setCashier", relay.target, true);
    await send("recordPurchase", owner.address, 300);
    await expect(send("recordPurchase", relay.target, 300)).to.be.reverted;
    await send("setCashier", cashier.address, true);
    await shop.connect(cashier).recordPurchase(relay, 1200);
    await expect(send("redeem", 10)).to.emit(shop, "Redeemed").withArgs(relay.target, 10);
    expect(await shop.pointsOf(relay)).to.equal(2);
    expect(await shop.pointsOf(owner)).to.equal(3);
  });
});
