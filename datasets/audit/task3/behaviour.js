const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const YEAR = 365 * 24 * 3600;
const units = (n) => ethers.parseEther(String(n));
const encode = (to, name, ...args) => to.interface.encodeFunctionData(name, args);
const plan = (to, ...call) =>
  ethers.AbiCoder.defaultAbiCoder().encode(["address", "bytes"], [to.target, encode(to, ...call)]);

async function deploy() {
  const [admin, alice, bob] = await ethers.getSigners();
  const cash = await ethers.deployContract("MockCoin");
  const gold = await ethers.deployContract("MockCoin");
  const pair = await ethers.deployContract("MockPair", [cash, gold, units(2000), units(1000)]);
  const reporter = await ethers.deployContract("MockReporter");
  const pool = await ethers.deployContract("LendingPool", [cash, gold, pair, reporter]);
  const customer = await ethers.deployContract("Customer");
  await cash.endow(alice, units(2000), pool);
  await cash.endow(bob, units(50), pool);
  await gold.endow(bob, units(300), pool);
  await cash.endow(customer, units(10), pool);
  await gold.endow(customer, units(10), pool);
  await pool.connect(alice).deposit(units(1000));
  await pool.connect(bob).borrow(units(100), units(100));
  return { pool, cash, gold, pair, reporter, customer, admin, alice, bob };
}

describe("LendingPool", function () {
  it("adds deposits up and pays no more than them back", async function () {
    const { pool, cash, alice, bob } = await loadFixture(deploy);
    await pool.connect(alice).deposit(units(5));
    await pool.connect(alice).withdraw(units(305));
    expect(await cash.balanceOf(alice)).to.equal(units(1300));
    expect(await pool.deposits(alice)).to.equal(units(700));
    expect(await pool.totalDeposits()).to.equal(units(700));
    await expect(pool.connect(bob).withdraw(1)).to.be.reverted;
  });

  it("lends once at a time, up to half of the pledge's value", async function () {
    const { pool, cash, customer, bob } = await loadFixture(deploy);
    expect(await cash.balanceOf(bob)).to.equal(units(150));
    expect(await pool.loans(bob)).to.equal(units(100));
    expect(await pool.pledges(bob)).to.equal(units(100));
    expect(await pool.totalLent()).to.equal(units(100));
    await expect(pool.connect(bob).borrow(units(1), units(100))).to.be.reverted;
    await expect(customer.relay(pool, encode(pool, "borrow", units(11), units(10)))).to.be.reverted;
  });

  it("charges a year's interest, which only the owner collects", async function () {
    const { pool, cash, gold, admin, bob } = await loadFixture(deploy);
    await time.increaseTo((await pool.openedAt(bob)) + BigInt(YEAR));
    expect(await pool.interestDue(bob)).to.be.closeTo(units(10), units(0.01));
    await pool.connect(bob).repay();
    expect(await gold.balanceOf(bob)).to.equal(units(300));
    expect(await cash.balanceOf(bob)).to.be.closeTo(units(40), units(0.01));
    expect(await pool.totalLent()).to.equal(0);
    await expect(pool.connect(bob).collectFees(1)).to.be.reverted;
    await pool.collectFees(units(4));
    const rest = await pool.fees();
    expect(rest).to.be.closeTo(units(6), units(0.01));
    await pool.collectFees(rest);
    expect(await cash.balanceOf(admin)).to.equal(units(4) + rest);
  });

  it("follows the price, and liquidates only after a fall", async function () {
    const { pool, cash, gold, pair, reporter, alice, bob } = await loadFixture(deploy);
    await expect(pool.connect(alice).liquidate(bob)).to.be.reverted;
    await gold.mint(pair, units(1000));
    await reporter.report(units(1));
    expect(await pool.marketPrice()).to.equal(units(1));
    expect(await pool.creditLimit(units(100))).to.equal(units(50));
    await pool.connect(alice).liquidate(bob);
    expect(await gold.balanceOf(alice)).to.equal(units(100));
    expect(await cash.balanceOf(alice)).to.be.closeTo(units(900), units(0.01));
    expect(await pool.loans(bob)).to.equal(0);
  });

  it("makes flash loans that are paid back with the charge", async function () {
    const { pool, cash, customer } = await loadFixture(deploy);
    const flash = (method, amount) => {
      const data = plan(cash, method, pool.target, amount);
      return customer.relay(pool, encode(pool, "flashLoan", units(500), data));
    };
    // The pool may expect a transfer or draw on an allowance: either is a repayment.
    let how = "approve";
    await flash(how, units(500.5)).catch(() => flash((how = "transfer"), units(500.5)));
    await flash(how, units(500.5));
    expect(await cash.balanceOf(customer)).to.equal(units(9));
    expect(await pool.fees()).to.equal(units(1));
    await expect(flash(how, units(500))).to.be.reverted;
  });

  it("serves a contract", async function () {
    const { pool, cash, gold, customer } = await loadFixture(deploy);
    await customer.relay(pool, encode(pool, "deposit", units(10)));
    await customer.relay(pool, encode(pool, "borrow", units(10), units(10)));
    await customer.relay(pool, encode(pool, "withdraw", units(10)));
    await customer.relay(pool, encode(pool, "repay"));
    expect(await cash.balanceOf(customer)).to.be.closeTo(units(10), units(0.01));
    expect(await gold.balanceOf(customer)).to.equal(units(10));
  });
});
