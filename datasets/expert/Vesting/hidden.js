// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const Mode = { NoData: 1, ReturnFalse: 2, Revert: 3, CallRecipient: 4 };
const MAX64 = 2n ** 64n - 1n;
const at = (timestamp) => time.setNextBlockTimestamp(timestamp);

describe("Vesting", function () {
  async function empty() {
    const [owner, alice, bob] = await ethers.getSigners();
    const token = await ethers.deployContract("MockToken");
    const vesting = await ethers.deployContract("Vesting", [token]);
    await token.mint(owner, ethers.MaxUint256);
    await token.approve(vesting, ethers.MaxUint256);
    return { owner, alice, bob, token, vesting, start: (await time.latest()) + 100 };
  }

  // Bob's grant leaves tokens in the contract, so that an overpayment would go through.
  async function granted() {
    const f = await empty();
    await f.vesting.createGrant(f.alice, 5000, f.start, 250, 1000, true);
    await f.vesting.createGrant(f.bob, 90000, f.start, 0, 1000, false);
    return f;
  }

  // A contract is the owner, and another the beneficiary of grant 0.
  async function relayed() {
    const { bob, token, start } = await empty();
    const owner = await ethers.deployContract("Relay");
    const holder = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("Vesting");
    await owner.create((await factory.getDeployTransaction(token)).data);
    const vesting = factory.attach(await owner.created());
    const data = (name, ...args) => vesting.interface.encodeFunctionData(name, args);
    await token.mint(owner, 95000);
    await owner.relay(token, (await token.approve.populateTransaction(vesting, 95000)).data);
    await owner.relay(vesting, data("createGrant", holder.target, 5000, start, 0, 1000, true));
    await owner.relay(vesting, data("createGrant", bob.address, 90000, start, 0, 1000, true));
    await token.setMode(Mode.CallRecipient);
    return { owner, holder, token, vesting, start, data };
  }

  it("refuses a token without code", async function () {
    const { alice } = await loadFixture(empty);
    await expect(ethers.deployContract("Vesting", [alice])).to.be.reverted;
    await expect(ethers.deployContract("Vesting", [ethers.ZeroAddress])).to.be.reverted;
  });

  it("numbers and announces grants, and keeps one beneficiary's apart", async function () {
    const { alice, vesting, start } = await loadFixture(empty);
    expect(await vesting.grantCount()).to.equal(0);
    for (const id of [0, 1, 2]) {
      await expect(vesting.createGrant(alice, id + 1, start, 1, 1, true))
        .to.emit(vesting, "GrantCreated").withArgs(id, alice.address, id + 1);
    }
    await vesting.revoke(2);
    await time.increaseTo(start + 1);
    await expect(vesting.connect(alice).release(1)).to.emit(vesting, "Released").withArgs(1, 2);
    await expect(vesting.connect(alice).release(0)).to.emit(vesting, "Released").withArgs(0, 1);
    expect(await vesting.grantCount()).to.equal(3);
  });

  it("refuses invalid grants", async function () {
    const { alice, vesting, start } = await loadFixture(empty);
    await expect(vesting.createGrant(ethers.ZeroAddress, 5, start, 0, 9, true)).to.be.reverted;
    await expect(vesting.createGrant(alice, 0, start, 0, 9, true)).to.be.reverted;
    await expect(vesting.createGrant(alice, 5, start, 0, 0, true)).to.be.reverted;
    await expect(vesting.createGrant(alice, 5, start, 10, 9, true)).to.be.reverted;
  });

  it("lets only the owner create and revoke, and only the beneficiary release", async function () {
    const { owner, alice, bob, token, vesting, start } = await loadFixture(granted);
    await time.increaseTo(start + 500);
    for (const other of (await ethers.getSigners()).slice(1, 7)) {
      await token.mint(other, 5);
      await token.connect(other).approve(vesting, 5);
      await expect(vesting.connect(other).createGrant(other, 5, start, 0, 9, true)).to.be.reverted;
      await expect(vesting.connect(other).revoke(0)).to.be.reverted;
    }
    for (const [other, id] of [[owner, 0], [bob, 0], [owner, 1], [alice, 1]]) {
      await expect(vesting.connect(other).release(id)).to.be.reverted;
    }
  });

  it("refuses unknown ids", async function () {
    const { vesting } = await loadFixture(granted);
    for (const name of ["vested", "releasable", "release", "revoke"]) {
      await expect(vesting[`${name}(uint256)`](2)).to.be.reverted;
    }
  });

  it("follows the schedule to the second, rounding down", async function () {
    const { alice, token, vesting, start } = await loadFixture(empty);
    await vesting.createGrant(alice, 1999, start, 250, 1000, false);
    await token.mint(vesting, 777);
    const steps = [[-5, 0], [0, 0], [249, 0], [250, 499], [251, 501], [999, 1997], [1000, 1999]];
    for (const [elapsed, amount] of [...steps, [1001, 1999], [9000, 1999]]) {
      await time.increaseTo(start + elapsed);
      expect(await vesting.vested(0)).to.equal(amount);
      expect(await vesting.releasable(0)).to.equal(amount);
    }
  });

  it("counts from a start in the past, even zero", async function () {
    const { alice, vesting, start } = await loadFixture(empty);
    await vesting.createGrant(alice, 1000, 0, 0, 2 * start, true);
    await time.increaseTo(start);
    expect(await vesting.vested(0)).to.equal(500);
  });

  it("pays each part once", async function () {
    const { alice, token, vesting, start } = await loadFixture(granted);
    await at(start + 249);
    await expect(vesting.connect(alice).release(0)).to.be.reverted;
    for (const [elapsed, amount] of [[250, 1250], [251, 5], [600, 1745], [1000, 2000]]) {
      await at(start + elapsed);
      await expect(vesting.connect(alice).release(0))
        .to.emit(vesting, "Released").withArgs(0, amount);
      expect(await token.balanceOf(alice)).to.equal(5 * elapsed);
      expect(await vesting.vested(0)).to.equal(5 * elapsed);
      expect(await vesting.releasable(0)).to.equal(0);
    }
    await expect(vesting.connect(alice).release(0)).to.be.reverted;
  });

  it("freezes a revoked grant and keeps what had vested releasable", async function () {
    const { owner, alice, token, vesting, start } = await loadFixture(granted);
    await at(start + 300);
    await vesting.connect(alice).release(0);
    await at(start + 700);
    const tx = await vesting.revoke(0);
    await expect(tx).to.emit(vesting, "Revoked").withArgs(0, 1500);
    await expect(tx).to.changeTokenBalances(token, [owner, alice], [1500, 0]);
    for (const elapsed of [800, 5000]) {
      await time.increaseTo(start + elapsed);
      expect(await vesting.vested(0)).to.equal(3500);
      expect(await vesting.releasable(0)).to.equal(2000);
      await expect(vesting.revoke(0)).to.be.reverted;
    }
    await vesting.connect(alice).release(0);
    expect(await token.balanceOf(alice)).to.equal(3500);
    await expect(vesting.connect(alice).release(0)).to.be.reverted;
    expect(await vesting.releasable(1)).to.equal(90000);
  });

  for (const elapsed of [-10, 249]) {
    it(`refunds everything when revoked ${elapsed} seconds from the start`, async function () {
      const { alice, vesting, start } = await loadFixture(granted);
      await at(start + elapsed);
      await expect(vesting.revoke(0)).to.emit(vesting, "Revoked").withArgs(0, 5000);
      await time.increaseTo(start + 2000);
      expect(await vesting.vested(0)).to.equal(0);
      await expect(vesting.connect(alice).release(0)).to.be.reverted;
    });
  }

  it("revokes only a revocable grant that is not fully vested", async function () {
    const { alice, vesting, start } = await loadFixture(granted);
    await expect(vesting.revoke(1)).to.be.reverted;
    await vesting.createGrant(alice, 1000, start, 0, 1000, true);
    await at(start + 999);
    await expect(vesting.revoke(2)).to.emit(vesting, "Revoked").withArgs(2, 1);
    await at(start + 1000);
    await expect(vesting.revoke(0)).to.be.reverted;
  });

  it("is exact for the largest amount", async function () {
    const { owner, alice, token, vesting, start } = await loadFixture(empty);
    const share = (elapsed) => (ethers.MaxUint256 * elapsed) / 1000n;
    await vesting.createGrant(alice, ethers.MaxUint256, start, 0, 1000, true);
    await at(start + 333);
    await vesting.connect(alice).release(0);
    expect(await token.balanceOf(alice)).to.equal(share(333n));
    await at(start + 777);
    await vesting.revoke(0);
    expect(await token.balanceOf(owner)).to.equal(ethers.MaxUint256 - share(777n));
    expect(await vesting.releasable(0)).to.equal(share(777n) - share(333n));
  });

  it("is exact for the largest times", async function () {
    const { alice, vesting, start } = await loadFixture(empty);
    await vesting.createGrant(alice, 5000, MAX64, MAX64, MAX64, true);
    await vesting.createGrant(alice, 5000, start, MAX64, MAX64, true);
    await vesting.createGrant(alice, 10n ** 30n, start, 0, MAX64, true);
    await time.increaseTo(start + 500);
    expect(await vesting.vested(0)).to.equal(0);
    expect(await vesting.vested(1)).to.equal(0);
    expect(await vesting.vested(2)).to.equal((10n ** 30n * 500n) / MAX64);
    await expect(vesting.revoke(0)).to.emit(vesting, "Revoked").withArgs(0, 5000);
  });

  it("works with a token that returns no data", async function () {
    const { alice, token, vesting, start } = await loadFixture(empty);
    await token.setMode(Mode.NoData);
    await vesting.createGrant(alice, 5000, start, 0, 1000, true);
    await at(start + 400);
    await vesting.revoke(0);
    await vesting.connect(alice).release(0);
    expect(await token.balanceOf(alice)).to.equal(2000);
    expect(await token.balanceOf(vesting)).to.equal(0);
  });

  for (const mode of ["ReturnFalse", "Revert"]) {
    it(`reverts when a transfer fails (${mode})`, async function () {
      const { alice, token, vesting, start } = await loadFixture(granted);
      await at(start + 500);
      await token.setMode(Mode[mode]);
      await expect(vesting.createGrant(alice, 5, start, 0, 9, true)).to.be.reverted;
      await expect(vesting.connect(alice).release(0)).to.be.reverted;
      await expect(vesting.revoke(0)).to.be.reverted;
    });
  }

  it("pays a beneficiary that calls back once", async function () {
    const { holder, token, vesting, start, data } = await loadFixture(relayed);
    await holder.arm(vesting, data("release", 0));
    await at(start + 400);
    await holder.relay(vesting, data("release", 0));
    expect(await token.balanceOf(holder)).to.equal(2000);
    expect(await vesting.releasable(0)).to.equal(0);
  });

  it("refunds an owner that calls back once", async function () {
    const { owner, token, vesting, start, data } = await loadFixture(relayed);
    await owner.arm(vesting, data("revoke", 0));
    await at(start + 400);
    await owner.relay(vesting, data("revoke", 0));
    expect(await token.balanceOf(owner)).to.equal(3000);
    expect(await vesting.vested(0)).to.equal(2000);
  });

  it("does not overpay an owner that releases its own grant during the refund", async function () {
    const { owner, token, vesting, start, data } = await loadFixture(relayed);
    await token.mint(owner, 1000);
    await owner.relay(token, (await token.approve.populateTransaction(vesting, 1000)).data);
    await owner.relay(vesting, data("createGrant", owner.target, 1000, start, 0, 1000, true));
    await owner.arm(vesting, data("release", 2));
    await at(start + 400);
    await owner.relay(vesting, data("revoke", 2));
    expect((await token.balanceOf(owner)) + (await vesting.releasable(2))).to.equal(1000);
  });
});
