// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, setBalance, time } = require("@nomicfoundation/hardhat-network-helpers");

const MAX = ethers.MaxUint256;
const YEAR = 365 * 86400;
const ETHER = 10n ** 18n;
const PRINCIPAL = 1000n * ETHER;
const [NORMAL, NO_DATA, RETURN_FALSE, REVERT] = [0, 1, 2, 3];
const encode = (contract, name, ...args) => contract.interface.encodeFunctionData(name, args);
const interest = (principal, seconds) => {
  const year = 10n * BigInt(YEAR);
  return (principal * BigInt(seconds) + year - 1n) / year;
};

describe("CollateralLoan", function () {
  // The lender and the borrower are both contracts. One ether is pledged, worth 2000 tokens.
  async function setUp(rate) {
    const [keeper] = await ethers.getSigners();
    const token = await ethers.deployContract("MockToken");
    const oracle = await ethers.deployContract("MockOracle");
    const lender = await ethers.deployContract("Relay");
    await lender.setRefusing(true); // it is never owed ether
    const borrower = await ethers.deployContract("Reenterer");
    const factory = await ethers.getContractFactory("CollateralLoan");
    const terms = [token, oracle, borrower, PRINCIPAL, rate, YEAR];
    await lender.create((await factory.getDeployTransaction(...terms)).data);
    const loan = factory.attach(await lender.created());
    for (const account of [lender, borrower, keeper]) await token.mint(account, 2n * PRINCIPAL);
    for (const account of [lender, borrower]) {
      await account.relay(token, encode(token, "approve", loan.target, MAX));
    }
    await token.approve(loan, MAX);
    await oracle.set(2000n * ETHER, 0);
    await loan.addCollateral({ value: ETHER });
    const act = (...args) => borrower.relay(loan, encode(loan, ...args));
    return { keeper, token, oracle, lender, borrower, loan, act };
  }

  async function drawn(rate) {
    const all = await setUp(rate);
    await all.act("draw");
    return { ...all, start: await time.latest() };
  }

  const undrawn = () => setUp(1000);
  const interestFree = () => drawn(0);
  const tenPercent = () => drawn(1000);

  it("checks its terms", async function () {
    const { token, oracle, borrower } = await loadFixture(undrawn);
    const deploy = (terms) =>
      ethers.deployContract("CollateralLoan", [token, oracle, borrower, ...terms]);
    for (const terms of [[0, 1, 1], [1, 10001, 1], [1, 1, 0]]) {
      await expect(deploy(terms)).to.be.reverted;
    }
    await deploy([1, 10000, 1]);
  });

  it("has no debt before the draw", async function () {
    const { oracle, borrower, loan, act } = await loadFixture(undrawn);
    expect(await loan.debt()).to.equal(0);
    expect(await loan.dueAt()).to.equal(0);
    await expect(loan.repay(1)).to.be.reverted;
    await expect(loan.liquidate(1)).to.be.reverted;
    await oracle.breakDown();
    await expect(act("withdrawCollateral", ETHER)).to.changeEtherBalance(borrower, ETHER);
  });

  it("counts only pledged ether", async function () {
    const { loan, act } = await loadFixture(undrawn);
    await setBalance(loan.target, 5n * ETHER);
    await expect(loan.addCollateral()).to.be.reverted;
    await loan.addCollateral({ value: 1 });
    expect(await loan.collateral()).to.equal(ETHER + 1n);
    await expect(act("withdrawCollateral", 0)).to.be.reverted;
    await expect(act("withdrawCollateral", ETHER + 2n)).to.be.reverted;
    await act("withdrawCollateral", 1);
    expect(await loan.collateral()).to.equal(ETHER);
  });

  it("lets only the borrower draw or withdraw", async function () {
    const { lender, loan } = await loadFixture(undrawn);
    for (const stranger of await ethers.getSigners()) {
      await expect(loan.connect(stranger).draw()).to.be.reverted;
      await expect(loan.connect(stranger).withdrawCollateral(1)).to.be.reverted;
    }
    await expect(lender.relay(loan, encode(loan, "draw"))).to.be.reverted;
  });

  it("draws at 150% cover, and not below", async function () {
    const { token, oracle, lender, borrower, loan, act } = await loadFixture(undrawn);
    await oracle.set(1500n * ETHER - 1n, 0);
    await expect(act("draw")).to.be.reverted;
    await oracle.set(1500n * ETHER, 0);
    const start = (await time.latest()) + 5000;
    await time.setNextBlockTimestamp(start);
    await expect(act("draw")).to.emit(loan, "Drawn").withArgs(start + YEAR);
    expect(await loan.debt()).to.equal(PRINCIPAL);
    expect(await token.balanceOf(lender)).to.equal(PRINCIPAL);
    expect(await token.balanceOf(borrower)).to.equal(3n * PRINCIPAL);
  });

  it("draws only once", async function () {
    const { loan, act } = await loadFixture(interestFree);
    await loan.addCollateral({ value: ETHER });
    await expect(act("draw")).to.be.reverted;
    await loan.repay(MAX);
    await expect(act("draw")).to.be.reverted;
  });

  it("needs a fresh, positive price", async function () {
    const { oracle, loan, act } = await loadFixture(undrawn);
    async function needsPrice(price, action) {
      for (const report of [[price, 3601], [0, 0]]) {
        await oracle.set(...report);
        await expect(action()).to.be.reverted;
      }
      await oracle.set(price, 3600);
      await action();
    }
    await needsPrice(2000n * ETHER, () => act("draw"));
    await needsPrice(2000n * ETHER, () => act("withdrawCollateral", 1));
    await needsPrice(1000n * ETHER, () => loan.liquidate(ETHER));
    await time.increase(YEAR);
    await needsPrice(2000n * ETHER, () => loan.liquidate(ETHER));
  });

  it("can be settled late, without the oracle and without overpaying", async function () {
    const { keeper, token, oracle, lender, loan, act, start } = await loadFixture(tenPercent);
    await oracle.breakDown();
    await loan.addCollateral({ value: 1 });
    await expect(loan.repay(0)).to.be.reverted;
    await time.setNextBlockTimestamp(start + 3 * YEAR);
    await expect(loan.repay(MAX)).to.emit(loan, "Repaid").withArgs(keeper.address, 1300n * ETHER);
    expect(await token.balanceOf(keeper)).to.equal(700n * ETHER);
    expect(await token.balanceOf(lender)).to.equal(2300n * ETHER);
    await expect(loan.repay(1)).to.be.reverted;
    await act("withdrawCollateral", ETHER + 1n);
    expect(await loan.debt()).to.equal(0);
  });

  it("rounds interest up, and only at payments", async function () {
    const { loan, act, start } = await loadFixture(tenPercent);
    for (let i = 0; i < 5; i++) {
      await loan.addCollateral({ value: 1 });
      await act("withdrawCollateral", 1);
      expect(await loan.debt())
        .to.equal(PRINCIPAL + interest(PRINCIPAL, (await time.latest()) - start));
    }
  });

  it("rounds up even the least interest", async function () {
    const { keeper, token, oracle } = await loadFixture(undrawn);
    const loan = await ethers.deployContract("CollateralLoan", [token, oracle, keeper, 1, 1, YEAR]);
    await token.approve(loan, 1);
    await loan.addCollateral({ value: 1 });
    await loan.draw();
    await time.increase(1);
    expect(await loan.debt()).to.equal(2);
  });

  for (const [method, event] of [["repay", "Repaid"], ["liquidate", "Liquidated"]]) {
    it(`pays interest first and never compounds it, through ${method}`, async function () {
      const { token, lender, borrower, loan, act, start } = await loadFixture(tenPercent);
      let [principal, unpaid, last, paid] = [PRINCIPAL, 0n, start, 0n];
      for (const [wait, amount] of [[YEAR + 7, 1n], [999983, 30n * ETHER], [77, 400n * ETHER]]) {
        last += wait;
        await time.setNextBlockTimestamp(last);
        const { logs } = await (await act(method, amount)).wait();
        const events = logs.map((log) => loan.interface.parseLog(log))
          .filter((log) => ["Repaid", "Liquidated"].includes(log?.name));
        expect(events.map((log) => [log.name, log.args[0], log.args[1]]))
          .to.deep.equal([[event, borrower.target, amount]]);
        unpaid += interest(principal, wait) - amount;
        if (unpaid < 0n) [principal, unpaid] = [principal + unpaid, 0n];
        paid += amount;
        expect(await loan.debt()).to.equal(principal + unpaid);
      }
      await time.increaseTo(last + 12345);
      expect(await loan.debt()).to.equal(principal + interest(principal, 12345));
      expect(await token.balanceOf(lender)).to.equal(PRINCIPAL + paid);
      expect(await token.balanceOf(borrower)).to.equal(3n * PRINCIPAL - paid);
    });
  }

  it("keeps 150% cover of the debt with its interest, up to the due time", async function () {
    const { borrower, loan, act, start } = await loadFixture(tenPercent);
    // The debt is 1050 after half a year, and 1100 after a year.
    await time.setNextBlockTimestamp(start + YEAR / 2);
    await expect(act("withdrawCollateral", (2125n * ETHER) / 10000n + 1n)).to.be.reverted;
    const spare = (175n * ETHER) / 1000n;
    await time.setNextBlockTimestamp(start + YEAR);
    await expect(act("withdrawCollateral", spare)).to.changeEtherBalance(borrower, spare);
    expect(await loan.collateral()).to.equal(ETHER - spare);
  });

  it("locks the collateral of an overdue loan, however small the debt", async function () {
    const { loan, act, start } = await loadFixture(interestFree);
    await loan.repay(PRINCIPAL - 1n);
    await time.setNextBlockTimestamp(start + YEAR + 1);
    await expect(act("withdrawCollateral", 1)).to.be.reverted;
  });

  it("liquidates only below 120% cover", async function () {
    const { keeper, oracle, loan } = await loadFixture(interestFree);
    await oracle.set(1200n * ETHER, 0);
    await expect(loan.liquidate(ETHER)).to.be.reverted;
    const price = 1200n * ETHER - 1n;
    await oracle.set(price, 0);
    await expect(loan.liquidate(0)).to.be.reverted;
    const seized = (110n * ETHER * ETHER) / price;
    const tx = await loan.liquidate(100n * ETHER);
    await expect(tx).to.emit(loan, "Liquidated").withArgs(keeper.address, 100n * ETHER, seized);
    await expect(tx).to.changeEtherBalance(keeper, seized);
    expect(await loan.collateral()).to.equal(ETHER - seized);
    // That payment restored the cover.
    await expect(loan.liquidate(ETHER)).to.be.reverted;
  });

  it("counts interest towards liquidation", async function () {
    const { oracle, loan, start } = await loadFixture(tenPercent);
    await oracle.set(1260n * ETHER, 0);
    await time.setNextBlockTimestamp(start + YEAR / 2);
    await expect(loan.liquidate(ETHER)).to.be.reverted;
    await time.setNextBlockTimestamp(start + YEAR / 2 + 1);
    await loan.liquidate(ETHER);
  });

  it("liquidates a covered loan only after the due time", async function () {
    const { keeper, borrower, loan, act, start } = await loadFixture(interestFree);
    await time.setNextBlockTimestamp(start + YEAR);
    await expect(loan.liquidate(MAX)).to.be.reverted;
    await time.setNextBlockTimestamp(start + YEAR + 1);
    await expect(loan.liquidate(MAX)).to.changeEtherBalance(keeper, (55n * ETHER) / 100n);
    await expect(loan.liquidate(MAX)).to.be.reverted;
    const rest = (45n * ETHER) / 100n;
    await expect(act("withdrawCollateral", rest)).to.changeEtherBalance(borrower, rest);
  });

  it("seizes no more than the collateral, and leaves the rest owed", async function () {
    const { keeper, oracle, loan } = await loadFixture(interestFree);
    await setBalance(loan.target, 5n * ETHER);
    await oracle.set(500n * ETHER, 0);
    await expect(loan.liquidate(600n * ETHER)).to.changeEtherBalance(keeper, ETHER);
    expect(await loan.collateral()).to.equal(0);
    expect(await loan.debt()).to.equal(400n * ETHER);
    await expect(loan.liquidate(1)).to.emit(loan, "Liquidated").withArgs(keeper.address, 1, 0);
  });

  it("reverts when a transfer fails, and accepts one that returns no data", async function () {
    const { token, loan, act } = await loadFixture(undrawn);
    for (const action of [() => act("draw"), () => loan.repay(9), () => loan.liquidate(ETHER)]) {
      for (const mode of [RETURN_FALSE, REVERT]) {
        await token.setModes(NORMAL, mode);
        await expect(action()).to.be.reverted;
      }
      await token.setModes(NORMAL, NO_DATA);
      await action();
      await time.increase(YEAR);
    }
  });

  it("reverts when its ether is refused", async function () {
    const { oracle, borrower, act } = await loadFixture(interestFree);
    await borrower.refuse();
    await expect(act("withdrawCollateral", 1)).to.be.reverted;
    await oracle.set(1100n * ETHER, 0);
    await expect(act("liquidate", ETHER)).to.be.reverted;
  });

  it("gives a borrower who calls back no more than the spare collateral", async function () {
    const { borrower, loan, act } = await loadFixture(interestFree);
    await borrower.plan(encode(loan, "withdrawCollateral", ETHER / 4n));
    await expect(act("withdrawCollateral", ETHER / 4n)).to.changeEtherBalance(borrower, ETHER / 4n);
    expect(await loan.collateral()).to.equal((3n * ETHER) / 4n);
  });

  it("does not let a borrower draw against ether that is on its way out", async function () {
    const { borrower, loan, act } = await loadFixture(undrawn);
    await borrower.plan(encode(loan, "draw"));
    await act("withdrawCollateral", ETHER);
    expect(await loan.debt()).to.equal(0);
  });

  it("does not let a liquidator call back into a restored loan", async function () {
    const { oracle, borrower, loan, act } = await loadFixture(interestFree);
    await oracle.set(1190n * ETHER, 0);
    await borrower.plan(encode(loan, "liquidate", 119n * ETHER));
    await expect(act("liquidate", 119n * ETHER))
      .to.changeEtherBalance(borrower, (11n * ETHER) / 100n);
    expect(await loan.debt()).to.equal(881n * ETHER);
  });
});
