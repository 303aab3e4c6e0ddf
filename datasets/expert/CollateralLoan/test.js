const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const YEAR = 365 * 86400;
const ETHER = 10n ** 18n;

describe("CollateralLoan", function () {
  async function deploy() {
    const [lender, borrower, keeper] = await ethers.getSigners();
    // MockToken is an ERC-20 that anyone can mint. MockOracle has set(price, ageInSeconds).
    const token = await ethers.deployContract("MockToken");
    const oracle = await ethers.deployContract("MockOracle");
    await oracle.set(2000, 0);
    const terms = [token, oracle, borrower, 1000, 1000, 2 * YEAR];
    const loan = await ethers.deployContract("CollateralLoan", terms);
    for (const account of [lender, borrower, keeper]) {
      await token.mint(account, 1000);
      await token.connect(account).approve(loan, 2000);
    }
    await loan.connect(borrower).addCollateral({ value: ETHER });
    await loan.connect(borrower).draw();
    return { lender, borrower, keeper, token, oracle, loan, start: await time.latest() };
  }

  it("lends against collateral", async function () {
    const { borrower, token, loan, start } = await loadFixture(deploy);
    expect(await token.balanceOf(borrower)).to.equal(2000);
    expect(await loan.collateral()).to.equal(ETHER);
    expect(await loan.dueAt()).to.equal(start + 2 * YEAR);
  });

  it("charges interest", async function () {
    const { loan, start } = await loadFixture(deploy);
    await time.increaseTo(start + YEAR);
    expect(await loan.debt()).to.equal(1100);
  });

  it("frees the collateral after repayment", async function () {
    const { lender, borrower, token, loan, start } = await loadFixture(deploy);
    await time.setNextBlockTimestamp(start + YEAR);
    await loan.connect(borrower).repay(1100);
    expect(await token.balanceOf(lender)).to.equal(1100);
    await expect(loan.connect(borrower).withdrawCollateral(ETHER))
      .to.changeEtherBalance(borrower, ETHER);
  });

  it("liquidates after a fall in price", async function () {
    const { keeper, oracle, loan } = await loadFixture(deploy);
    await oracle.set(1100, 0);
    await expect(loan.connect(keeper).liquidate(500)).to.changeEtherBalance(keeper, ETHER / 2n);
  });
});
