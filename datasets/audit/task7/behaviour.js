const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const DAY = 86400;

async function sign(wallet, signer, order) {
  const hash = await wallet.orderHash(order);
  const { v, r, s } = ethers.Signature.from(await signer.signMessage(ethers.getBytes(hash)));
  return [order, v, r, s];
}

async function deploy() {
  const [keeper, alice, clerk, payee, stranger] = await ethers.getSigners();
  const logic = await ethers.deployContract("ExpenseWallet");
  const proxy = await ethers.deployContract("WalletProxy", [logic]);
  const wallet = logic.attach(proxy.target).connect(alice);
  const supplier = await ethers.deployContract("Supplier");
  await wallet.deposit({ value: 1000 });
  await wallet.appoint(clerk, 100);
  // Starting at midnight keeps a test's payments within one day.
  const start = (Math.floor((await time.latest()) / DAY) + 1) * DAY;
  await time.increaseTo(start);
  const draft = (amount, serial, to = payee.address) =>
    [alice.address, to, amount, serial, start + 2 * DAY];
  const pay = async (order, signer = clerk) =>
    wallet.connect(stranger).payOrder(...(await sign(wallet, signer, order)));
  return { proxy, wallet, supplier, keeper, alice, clerk, payee, stranger, start, draft, pay };
}

describe("ExpenseWallet", function () {
  it("keeps credits of any size and pays them back without a cap", async function () {
    const { wallet, alice, stranger } = await loadFixture(deploy);
    await wallet.deposit({ value: 1 });
    await wallet.connect(stranger).deposit({ value: 1 });
    expect(await wallet.credits(stranger)).to.equal(1);
    await expect(wallet.withdraw(1002)).to.be.reverted;
    await expect(wallet.withdraw(600)).to.changeEtherBalance(alice, 600);
    expect(await wallet.credits(alice)).to.equal(401);
  });

  it("pays equal orders up to the cap, and as much on the next day", async function () {
    const { wallet, alice, payee, start, draft, pay } = await loadFixture(deploy);
    await expect(pay(draft(50, 0))).to.changeEtherBalance(payee, 50);
    expect(await wallet.spentToday(alice)).to.equal(50);
    await pay(draft(50, 1));
    await time.increaseTo(start + DAY + 600);
    expect(await wallet.spentToday(alice)).to.equal(0);
    await pay(draft(100, 2));
    expect(await wallet.credits(alice)).to.equal(800);
  });

  it("refuses orders that are too large, forged, altered, paid or late", async function () {
    const { wallet, clerk, stranger, start, draft, pay } = await loadFixture(deploy);
    await expect(pay(draft(101, 0))).to.be.reverted;
    await expect(pay(draft(10, 0), stranger)).to.be.reverted;
    const signed = await sign(wallet, clerk, draft(10, 0));
    await expect(wallet.payOrder(draft(11, 0), ...signed.slice(1))).to.be.reverted;
    await wallet.payOrder(...signed);
    await expect(wallet.payOrder(...signed)).to.be.reverted;
    await time.increaseTo(start + 3 * DAY);
    await expect(pay(draft(10, 1))).to.be.reverted;
  });

  it("lets a holder replace its clerk and cap", async function () {
    const { wallet, alice, stranger, draft, pay } = await loadFixture(deploy);
    await wallet.appoint(stranger, 300);
    expect(await wallet.clerks(alice)).to.equal(stranger.address);
    expect(await wallet.dailyCaps(alice)).to.equal(300);
    await expect(pay(draft(10, 0))).to.be.reverted;
    await pay(draft(300, 0), stranger);
  });

  it("serves a contract as holder and payee", async function () {
    const { wallet, supplier, draft, pay } = await loadFixture(deploy);
    await supplier.relay(wallet, wallet.interface.encodeFunctionData("deposit"), { value: 9 });
    await supplier.relay(wallet, wallet.interface.encodeFunctionData("withdraw", [9]));
    await pay(draft(20, 0, supplier.target));
    expect(await supplier.takings()).to.equal(29);
  });

  it("lets only keepers change the keepers and the logic", async function () {
    const { proxy, wallet, supplier, keeper, alice, stranger } = await loadFixture(deploy);
    const other = proxy.connect(stranger);
    await expect(other.setKeeper(supplier, true)).to.be.reverted;
    await expect(other.upgradeTo(supplier)).to.be.reverted;
    await proxy.setKeeper(stranger, true);
    expect(await proxy.isKeeper(stranger)).to.equal(true);
    const logic = await ethers.deployContract("ExpenseWallet");
    await other.upgradeTo(supplier);
    await expect(wallet.withdraw(1)).to.be.reverted;
    await proxy.upgradeTo(logic);
    expect(await wallet.credits(alice)).to.equal(1000);
    await other.setKeeper(keeper, false);
    await expect(proxy.upgradeTo(logic)).to.be.reverted;
  });
});
