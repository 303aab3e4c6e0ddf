const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("FlashLender", function () {
  async function deploy() {
    const [owner, alice] = await ethers.getSigners();
    // MockToken is an ERC-20 that anyone can mint.
    const token = await ethers.deployContract("MockToken");
    const lender = await ethers.deployContract("FlashLender", [token, 100]);
    // MockBorrower accepts every loan; relay(target, data) makes a call as the borrower.
    const borrower = await ethers.deployContract("MockBorrower");
    const approval = token.interface.encodeFunctionData("approve", [lender.target, 5050]);
    await borrower.relay(token, approval);
    await token.mint(borrower, 50);
    await token.mint(alice, 10000);
    await token.connect(alice).approve(lender, 10000);
    await lender.connect(alice).deposit(10000);
    return { owner, alice, token, lender, borrower };
  }

  it("takes and returns deposits", async function () {
    const { alice, token, lender } = await loadFixture(deploy);
    await lender.connect(alice).withdraw(4000);
    expect(await lender.depositOf(alice)).to.equal(6000);
    expect(await token.balanceOf(alice)).to.equal(4000);
  });

  it("quotes a loan", async function () {
    const { token, lender } = await loadFixture(deploy);
    expect(await lender.maxFlashLoan(token)).to.equal(10000);
    expect(await lender.flashFee(token, 5000)).to.equal(50);
  });

  it("lends for a fee", async function () {
    const { owner, token, lender, borrower } = await loadFixture(deploy);
    await expect(lender.flashLoan(borrower, token, 5000, "0x"))
      .to.emit(lender, "FlashLoan").withArgs(borrower.target, owner.address, 5000, 50);
    expect(await token.balanceOf(lender)).to.equal(10050);
    expect(await lender.accruedFees()).to.equal(50);
  });

  it("pays the fees to the owner", async function () {
    const { owner, token, lender, borrower } = await loadFixture(deploy);
    await lender.flashLoan(borrower, token, 5000, "0x");
    await lender.collectFees(owner);
    expect(await token.balanceOf(owner)).to.equal(50);
  });
});
