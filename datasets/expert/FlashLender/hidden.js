// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const MAX = ethers.MaxUint256;
const [NORMAL, NO_DATA, RETURN_FALSE, REVERT] = [0, 1, 2, 3];
const call = (contract, name, ...args) =>
  [contract.target, contract.interface.encodeFunctionData(name, args)];

describe("FlashLender", function () {
  async function deploy() {
    const [owner, alice, bob] = await ethers.getSigners();
    const token = await ethers.deployContract("MockToken");
    const lender = await ethers.deployContract("FlashLender", [token, 100]);
    const borrower = await ethers.deployContract("MockBorrower");
    await borrower.relay(...call(token, "approve", lender.target, MAX));
    await token.mint(borrower, 1000);
    await token.mint(alice, 20000);
    await token.connect(alice).approve(lender, MAX);
    await lender.connect(alice).deposit(10000);
    const lend = (amount) => lender.flashLoan(borrower, token, amount, "0x");
    return { owner, alice, bob, token, lender, borrower, lend };
  }

  it("caps the fee rate at 1000", async function () {
    const { token } = await loadFixture(deploy);
    for (const rate of [1001, 20000]) {
      await expect(ethers.deployContract("FlashLender", [token, rate])).to.be.reverted;
    }
  });

  it("rounds the fee up", async function () {
    const { token } = await loadFixture(deploy);
    for (const rate of [0n, 1n, 9n, 1000n]) {
      const lender = await ethers.deployContract("FlashLender", [token, rate]);
      for (const amount of [0n, 1n, 9999n, 10000n, 10001n, 1234567n, 2n ** 128n - 1n]) {
        expect(await lender.flashFee(token, amount)).to.equal((amount * rate + 9999n) / 10000n);
      }
    }
  });

  it("neither quotes nor lends other tokens", async function () {
    const { lender, borrower } = await loadFixture(deploy);
    const other = await ethers.deployContract("MockToken");
    await other.mint(lender, 1000);
    await other.mint(borrower, 1000);
    await borrower.relay(...call(other, "approve", lender.target, MAX));
    for (const address of [other, ethers.ZeroAddress, "0x" + "f".repeat(40)]) {
      expect(await lender.maxFlashLoan(address)).to.equal(0);
      await expect(lender.flashFee(address, 100)).to.be.reverted;
      await expect(lender.flashLoan(borrower, address, 100, "0x")).to.be.reverted;
      await expect(lender.flashLoan(borrower, address, 0, "0x")).to.be.reverted;
    }
  });

  it("keeps each account's deposit apart", async function () {
    const { alice, bob, token, lender, borrower } = await loadFixture(deploy);
    await borrower.relay(...call(lender, "deposit", 1));
    await borrower.relay(...call(lender, "deposit", 300));
    expect(await lender.depositOf(borrower)).to.equal(301);
    await expect(borrower.relay(...call(lender, "withdraw", 302))).to.be.reverted;
    await expect(lender.connect(bob).withdraw(1)).to.be.reverted;
    await borrower.relay(...call(lender, "withdraw", 1));
    await borrower.relay(...call(lender, "withdraw", 300));
    expect(await lender.depositOf(borrower)).to.equal(0);
    expect(await token.balanceOf(borrower)).to.equal(1000);
    expect(await lender.depositOf(alice)).to.equal(10000);
  });

  it("refuses to deposit or withdraw nothing", async function () {
    const { alice, lender } = await loadFixture(deploy);
    await expect(lender.connect(alice).deposit(0)).to.be.reverted;
    await expect(lender.connect(alice).withdraw(0)).to.be.reverted;
  });

  it("lends its whole balance, gifts and fees included, and no more", async function () {
    const { token, lender, lend } = await loadFixture(deploy);
    await lend(100);
    await token.mint(lender, 499);
    expect(await lender.maxFlashLoan(token)).to.equal(10500);
    await expect(lend(10501)).to.be.reverted;
    await lend(10500);
    await lend(0);
    expect(await lender.accruedFees()).to.equal(106);
  });

  it("names the caller as initiator, passes the data on and returns true", async function () {
    const { token, lender, borrower } = await loadFixture(deploy);
    const relay = await ethers.deployContract("Relay");
    const args = [borrower.target, token.target, 101, "0xc0ffee"];
    expect(await lender.flashLoan.staticCall(...args)).to.equal(true);
    const tx = await relay.relay(...call(lender, "flashLoan", ...args));
    await expect(tx).to.emit(borrower, "Called")
      .withArgs(relay.target, token.target, 101, 2, "0xc0ffee");
    await expect(tx).to.emit(lender, "FlashLoan").withArgs(borrower.target, relay.target, 101, 2);
    const log = (await tx.wait()).logs.find((entry) => entry.address === lender.target &&
      entry.topics[0] === ethers.id("FlashLoan(address,address,uint256,uint256)"));
    expect(log.topics.slice(1)).to.deep.equal(
      [borrower, relay].map((contract) => ethers.zeroPadValue(contract.target, 32)));
    expect(await token.balanceOf(borrower)).to.equal(998);
  });

  it("has sent the loan by the time of the callback", async function () {
    const { token, lender, borrower, lend } = await loadFixture(deploy);
    await borrower.plan(...call(lender, "maxFlashLoan", token.target));
    await expect(lend(3000)).to.emit(borrower, "Returned").withArgs(ethers.toBeHex(7000, 32));
    await borrower.plan(...call(token, "balanceOf", borrower.target));
    await expect(lend(3000)).to.emit(borrower, "Returned").withArgs(ethers.toBeHex(3970, 32));
  });

  it("does not count a fee before its loan is repaid", async function () {
    const { lender, borrower, lend } = await loadFixture(deploy);
    await borrower.plan(...call(lender, "accruedFees"));
    await expect(lend(3000)).to.emit(borrower, "Returned").withArgs(ethers.ZeroHash);
  });

  it("reverts unless the receiver accepts", async function () {
    const { alice, token, lender, borrower, lend } = await loadFixture(deploy);
    for (const answer of [ethers.ZeroHash, ethers.toBeHex(MAX)]) {
      await borrower.setAnswer(answer);
      await expect(lend(100)).to.be.reverted;
      await expect(lend(0)).to.be.reverted;
    }
    // A depositor's standing allowance must not pay for a stranger's loan.
    await expect(lender.flashLoan(alice, token, 100, "0x")).to.be.reverted;
  });

  it("takes repayment only from the receiver's allowance", async function () {
    const { alice, token, lender, borrower, lend } = await loadFixture(deploy);
    await borrower.relay(...call(token, "approve", lender.target, 100));
    await expect(lender.connect(alice).flashLoan(borrower, token, 100, "0x")).to.be.reverted;
    await borrower.plan(...call(token, "transfer", lender.target, 101));
    await expect(lend(100)).to.be.reverted;
  });

  it("does not take a deposit for repayment", async function () {
    const { token, lender, borrower, lend } = await loadFixture(deploy);
    await borrower.plan(...call(lender, "deposit", 5050));
    await expect(lend(5000)).to.be.reverted;
    await borrower.plan(...call(lender, "deposit", 500));
    await lend(100);
    expect(await lender.depositOf(borrower)).to.equal(500);
    expect(await token.balanceOf(borrower)).to.equal(499);
    expect(await lender.accruedFees()).to.equal(1);
  });

  it("allows a withdrawal during a loan", async function () {
    const { token, lender, borrower, lend } = await loadFixture(deploy);
    await borrower.relay(...call(lender, "deposit", 1000));
    await borrower.plan(...call(lender, "withdraw", 600));
    await lend(5000);
    expect(await lender.depositOf(borrower)).to.equal(400);
    expect(await token.balanceOf(borrower)).to.equal(550);
    expect(await lender.accruedFees()).to.equal(50);
  });

  it("charges each nested loan its own fee", async function () {
    const { token, lender, borrower, lend } = await loadFixture(deploy);
    await borrower.plan(...call(lender, "flashLoan", borrower.target, token.target, 4000, "0x"));
    await expect(lend(6001)).to.be.reverted;
    await lend(6000);
    expect(await lender.accruedFees()).to.equal(100);
    expect(await token.balanceOf(lender)).to.equal(10100);
  });

  it("pays only fees, only once, and only for the owner", async function () {
    const { owner, alice, bob, token, lender, lend } = await loadFixture(deploy);
    await token.mint(lender, 777);
    await expect(lender.collectFees(bob)).to.be.reverted;
    await lend(1);
    for (const stranger of (await ethers.getSigners()).slice(1)) {
      await expect(lender.connect(stranger).collectFees(owner)).to.be.reverted;
    }
    await lender.collectFees(bob);
    expect(await token.balanceOf(bob)).to.equal(1);
    expect(await lender.accruedFees()).to.equal(0);
    await expect(lender.collectFees(bob)).to.be.reverted;
    await lender.connect(alice).withdraw(10000);
    expect(await token.balanceOf(lender)).to.equal(777);
  });

  it("is owned by the contract that deployed it", async function () {
    const { bob, token, borrower } = await loadFixture(deploy);
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("FlashLender");
    await relay.create((await factory.getDeployTransaction(token, 1000)).data);
    const lender = factory.attach(await relay.created());
    await token.mint(lender, 100);
    await borrower.relay(...call(token, "approve", lender.target, MAX));
    await lender.flashLoan(borrower, token, 100, "0x");
    await expect(lender.collectFees(bob)).to.be.reverted;
    await relay.relay(...call(lender, "collectFees", bob.address));
    expect(await token.balanceOf(bob)).to.equal(10);
  });

  it("works with an asset that returns no data", async function () {
    const { alice, bob, token, lender, lend } = await loadFixture(deploy);
    await token.setModes(NO_DATA, NO_DATA);
    await lender.connect(alice).deposit(500);
    await lend(1000);
    await lender.collectFees(bob);
    await lender.connect(alice).withdraw(10500);
    expect(await token.balanceOf(alice)).to.equal(20000);
    expect(await token.balanceOf(bob)).to.equal(10);
  });

  for (const [name, mode] of [["returns false", RETURN_FALSE], ["reverts", REVERT]]) {
    it(`reverts when a transfer ${name}`, async function () {
      const { alice, token, lender, lend } = await loadFixture(deploy);
      await lend(100);
      await token.setModes(mode, NORMAL);
      await expect(lend(100)).to.be.reverted;
      await expect(lender.connect(alice).withdraw(1)).to.be.reverted;
      await expect(lender.collectFees(alice)).to.be.reverted;
      await token.setModes(NORMAL, mode);
      await expect(lend(100)).to.be.reverted;
      await expect(lender.connect(alice).deposit(1)).to.be.reverted;
    });
  }
});
