// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const Mode = { NoData: 1, ReturnFalse: 2, Revert: 3, CallRecipient: 4 };
const YEAR = 365 * 86400;
const M = 1000000;
const LIMIT = 10n ** 30n;
const at = (timestamp) => time.setNextBlockTimestamp(timestamp);

// The rounding allowed once the pool has had this many calls.
const slack = (calls) => 2 * calls;

describe("StakingRewards", function () {
  async function setUp(token, reward) {
    const [owner, alice, bob] = await ethers.getSigners();
    const pool = await ethers.deployContract("StakingRewards", [token, reward]);
    for (const [account, asset] of [[owner, reward], [alice, token], [bob, token]]) {
      await asset.mint(account, LIMIT);
      await asset.connect(account).approve(pool, LIMIT);
    }
    return { owner, alice, bob, token, reward, pool, start: (await time.latest()) + 100 };
  }

  async function empty() {
    const token = await ethers.deployContract("MockToken");
    return setUp(token, await ethers.deployContract("MockToken"));
  }

  async function oneToken() {
    const token = await ethers.deployContract("MockToken");
    return setUp(token, token);
  }

  // Two calls so far: Alice stakes alone, and a million units flow each second for 1000 seconds.
  async function running() {
    const f = await empty();
    await f.pool.connect(f.alice).stake(100);
    await at(f.start);
    await f.pool.fund(1000 * M, 1000);
    return f;
  }

  // Three calls so far: a contract joins Alice halfway, with an equal stake.
  async function relayed() {
    const f = await running();
    const relay = await ethers.deployContract("Relay");
    const data = (name, ...args) => f.pool.interface.encodeFunctionData(name, args);
    await f.token.mint(relay, 100);
    await relay.relay(f.token, (await f.token.approve.populateTransaction(f.pool, 100)).data);
    await f.token.setMode(Mode.CallRecipient);
    await f.reward.setMode(Mode.CallRecipient);
    await at(f.start + 500);
    await expect(relay.relay(f.pool, data("stake", 100)))
      .to.emit(f.pool, "Staked").withArgs(relay.target, 100);
    return { ...f, relay, data };
  }

  it("refuses tokens without code", async function () {
    const { alice, token } = await loadFixture(empty);
    await expect(ethers.deployContract("StakingRewards", [alice, token])).to.be.reverted;
    await expect(ethers.deployContract("StakingRewards", [token, alice])).to.be.reverted;
  });

  it("keeps stakes, and pays nothing before it is funded", async function () {
    const { alice, bob, token, pool } = await loadFixture(empty);
    await pool.connect(bob).stake(50);
    await pool.connect(alice).stake(1);
    await expect(pool.connect(alice).stake(9)).to.emit(pool, "Staked").withArgs(alice.address, 9);
    await expect(pool.connect(alice).stake(0)).to.be.reverted;
    await expect(pool.connect(alice).withdraw(0)).to.be.reverted;
    await expect(pool.connect(alice).withdraw(11)).to.be.reverted;
    await expect(pool.connect(alice).withdraw(1))
      .to.emit(pool, "Withdrawn").withArgs(alice.address, 1);
    await expect(pool.connect(alice).claim()).to.be.reverted;
    expect(await pool.stakeOf(alice)).to.equal(9);
    expect(await pool.totalStaked()).to.equal(59);
    expect(await token.balanceOf(pool)).to.equal(59);
    expect(await pool.periodEnd()).to.equal(0);
  });

  it("lets only the owner fund", async function () {
    const { reward, pool } = await loadFixture(empty);
    for (const other of (await ethers.getSigners()).slice(1, 7)) {
      await reward.mint(other, 5);
      await reward.connect(other).approve(pool, 5);
      await expect(pool.connect(other).fund(5, 5)).to.be.reverted;
    }
  });

  it("obeys the contract that deployed it", async function () {
    const { token, reward } = await loadFixture(empty);
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("StakingRewards");
    await relay.create((await factory.getDeployTransaction(token, reward)).data);
    const pool = factory.attach(await relay.created());
    await reward.mint(relay, 5);
    await relay.relay(reward, (await reward.approve.populateTransaction(pool, 5)).data);
    await relay.relay(pool, pool.interface.encodeFunctionData("fund", [5, 5]));
    expect(await reward.balanceOf(pool)).to.equal(5);
  });

  it("checks and announces funding", async function () {
    const { pool, start } = await loadFixture(empty);
    for (const args of [[0, 10], [10, 0], [10, YEAR + 1]]) {
      await expect(pool.fund(...args)).to.be.reverted;
    }
    await at(start);
    await expect(pool.fund(7, YEAR)).to.emit(pool, "Funded").withArgs(7, start + YEAR);
    await at(start + 10);
    await expect(pool.fund(1, 1)).to.emit(pool, "Funded").withArgs(1, start + 11);
    expect(await pool.periodEnd()).to.equal(start + 11);
  });

  it("follows stakes as they change, and stops at the end", async function () {
    const { owner, alice, bob, reward, pool, start } = await loadFixture(running);
    await at(start + 100);
    await pool.connect(bob).stake(300);
    await at(start + 300);
    await pool.connect(alice).stake(200);
    await at(start + 500);
    await pool.connect(bob).withdraw(200);
    await at(start + 900);
    await pool.connect(alice).withdraw(300);
    for (const elapsed of [1000, 1001, 9000]) {
      await time.increaseTo(start + elapsed);
      expect(await pool.earned(alice)).to.be.closeTo((100 + 50 + 100 + 300) * M, slack(6));
      expect(await pool.earned(bob)).to.be.closeTo((150 + 100 + 100 + 100) * M, slack(6));
    }
    expect(await pool.earned(owner)).to.equal(0);
    expect(await reward.balanceOf(pool)).to.equal(1000 * M);
  });

  it("pays each reward once, even after a full withdrawal", async function () {
    const { alice, reward, pool, start } = await loadFixture(running);
    await at(start + 200);
    await pool.connect(alice).claim();
    expect(await reward.balanceOf(alice)).to.be.closeTo(200 * M, slack(3));
    expect(await pool.earned(alice)).to.equal(0);
    await at(start + 500);
    await pool.connect(alice).withdraw(100);
    const due = await pool.earned(alice);
    const tx = await pool.connect(alice).claim();
    await expect(tx).to.emit(pool, "Claimed").withArgs(alice.address, due);
    await expect(tx).to.changeTokenBalance(reward, alice, due);
    expect(await reward.balanceOf(alice)).to.be.closeTo(500 * M, slack(5));
    await expect(pool.connect(alice).claim()).to.be.reverted;
  });

  it("rolls the rest of a running period into the next", async function () {
    const { alice, pool, start } = await loadFixture(running);
    await at(start + 400);
    await pool.fund(200 * M, 100);
    for (const [elapsed, total] of [[450, 800], [500, 1200], [2000, 1200]]) {
      await time.increaseTo(start + elapsed);
      expect(await pool.earned(alice)).to.be.closeTo(total * M, slack(3));
    }
  });

  it("pays nothing for the gap between periods", async function () {
    const { alice, bob, pool, start } = await loadFixture(running);
    await at(start + 1500);
    await pool.connect(bob).stake(100);
    await at(start + 2000);
    await pool.fund(400 * M, 100);
    await time.increaseTo(start + 2050);
    expect(await pool.earned(alice)).to.be.closeTo(1100 * M, slack(4));
    expect(await pool.earned(bob)).to.be.closeTo(100 * M, slack(4));
  });

  it("keeps what flows to nobody for the next period, once", async function () {
    const { alice, pool, start } = await loadFixture(empty);
    await at(start);
    await pool.fund(1000 * M, 1000);
    await at(start + 300);
    await pool.connect(alice).stake(7);
    await at(start + 800);
    await pool.connect(alice).withdraw(7);
    await at(start + 1500);
    await pool.connect(alice).stake(7);
    expect(await pool.earned(alice)).to.be.closeTo(500 * M, slack(4));
    await at(start + 2000);
    await pool.fund(100 * M, 100);
    await time.increaseTo(start + 2050);
    expect(await pool.earned(alice)).to.be.closeTo(800 * M, slack(5));
    await at(start + 3000);
    await pool.fund(10 * M, 100);
    await time.increaseTo(start + 4000);
    expect(await pool.earned(alice)).to.be.closeTo(1110 * M, slack(6));
  });

  it("carries over a period that is replaced while nothing is staked", async function () {
    const { alice, pool, start } = await loadFixture(empty);
    await at(start);
    await pool.fund(1000 * M, 1000);
    await at(start + 400);
    await pool.fund(1000 * M, 100);
    await at(start + 450);
    await pool.connect(alice).stake(1);
    await time.increaseTo(start + 600);
    expect(await pool.earned(alice)).to.be.closeTo(1000 * M, slack(3));
  });

  for (const [staked, funded] of [[LIMIT, 999983n], [3n, LIMIT], [LIMIT, LIMIT], [3n, 20n]]) {
    it(`shares ${funded} over a year among stakes of ${staked}`, async function () {
      const { alice, bob, pool, start } = await loadFixture(empty);
      const small = staked / 3n;
      await pool.connect(alice).stake(small);
      await pool.connect(bob).stake(staked - small);
      await at(start);
      await pool.fund(funded, YEAR);
      for (const elapsed of [1234567, YEAR]) {
        await time.increaseTo(start + elapsed);
        const share = (stake) => (funded * BigInt(elapsed) * stake) / (BigInt(YEAR) * staked);
        expect(await pool.earned(alice)).to.be.closeTo(share(small), slack(3));
        expect(await pool.earned(bob)).to.be.closeTo(share(staked - small), slack(3));
      }
      expect((await pool.earned(alice)) + (await pool.earned(bob))).to.be.at.most(funded);
    });
  }

  it("takes a huge stake after a tiny one has earned a huge reward", async function () {
    const { alice, bob, reward, pool, start } = await loadFixture(empty);
    await pool.connect(alice).stake(1);
    await at(start);
    await pool.fund(LIMIT, 1000);
    await at(start + 500);
    await pool.connect(bob).stake(LIMIT - 1n);
    await at(start + 1000);
    for (const account of [bob, alice]) {
      await pool.connect(account).claim();
      expect(await reward.balanceOf(account)).to.be.closeTo(LIMIT / 2n, slack(4));
    }
  });

  it("keeps stakes, rewards and gifts apart when there is one token", async function () {
    const { alice, token, pool, start } = await loadFixture(oneToken);
    await pool.connect(alice).stake(5000 * M);
    await token.mint(pool, 700 * M);
    await at(start);
    await pool.fund(1000 * M, 1000);
    await at(start + 500);
    await pool.fund(1000 * M, 1000);
    await at(start + 2000);
    await pool.connect(alice).claim();
    expect(await pool.totalStaked()).to.equal(5000 * M);
    await pool.connect(alice).withdraw(5000 * M);
    const gain = (await token.balanceOf(alice)) - LIMIT;
    expect(gain).to.be.within(2000 * M - slack(5), 2000 * M);
  });

  it("works with tokens that return no data", async function () {
    const { alice, token, reward, pool, start } = await loadFixture(running);
    await token.setMode(Mode.NoData);
    await reward.setMode(Mode.NoData);
    await pool.connect(alice).stake(5);
    await pool.fund(M, 10);
    await at(start + 1000);
    await pool.connect(alice).withdraw(105);
    await pool.connect(alice).claim();
    expect(await token.balanceOf(alice)).to.equal(LIMIT);
    expect(await reward.balanceOf(alice)).to.be.closeTo(1001 * M, slack(6));
  });

  for (const mode of ["ReturnFalse", "Revert"]) {
    it(`reverts when a transfer fails (${mode})`, async function () {
      const { alice, token, reward, pool } = await loadFixture(running);
      await reward.setMode(Mode[mode]);
      await expect(pool.fund(5, 5)).to.be.reverted;
      await expect(pool.connect(alice).claim()).to.be.reverted;
      await token.setMode(Mode[mode]);
      await expect(pool.connect(alice).stake(5)).to.be.reverted;
      await expect(pool.connect(alice).withdraw(5)).to.be.reverted;
    });
  }

  it("pays a claimant that calls back once", async function () {
    const { relay, reward, pool, start, data } = await loadFixture(relayed);
    await relay.arm(pool, data("claim"));
    await at(start + 700);
    const tx = await relay.relay(pool, data("claim"));
    const paid = await reward.balanceOf(relay);
    expect(paid).to.be.closeTo(100 * M, slack(5));
    await expect(tx).to.emit(pool, "Claimed").withArgs(relay.target, paid);
    expect(await pool.earned(relay)).to.equal(0);
  });

  it("returns a stake once to a staker that calls back", async function () {
    const { relay, token, pool, start, data } = await loadFixture(relayed);
    await relay.arm(pool, data("withdraw", 100));
    await at(start + 700);
    await expect(relay.relay(pool, data("withdraw", 100)))
      .to.emit(pool, "Withdrawn").withArgs(relay.target, 100);
    expect(await token.balanceOf(relay)).to.equal(100);
    expect(await pool.totalStaked()).to.equal(100);
    expect(await pool.earned(relay)).to.be.closeTo(100 * M, slack(5));
  });
});
