const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const DAY = 86400;
const TYPES = ["address", "uint256", "bytes", "bytes32", "bytes32"];
const operation = (target, value, data) => [target, value, data, ethers.ZeroHash, ethers.id("a")];
const idOf = (op) => ethers.keccak256(ethers.AbiCoder.defaultAbiCoder().encode(TYPES, op));

describe("Timelock", function () {
  async function deploy() {
    const [admin, alice] = await ethers.getSigners();
    const timelock = await ethers.deployContract("Timelock", [admin, DAY]);
    await admin.sendTransaction({ to: timelock, value: 1000 });
    return { admin, alice, timelock, payment: operation(alice.address, 300, "0x") };
  }

  it("starts with its admin and delay", async function () {
    const { admin, timelock } = await loadFixture(deploy);
    expect(await timelock.admin()).to.equal(admin.address);
    expect(await timelock.delay()).to.equal(DAY);
  });

  it("pays after the delay", async function () {
    const { alice, timelock, payment } = await loadFixture(deploy);
    await timelock.schedule(...payment);
    expect(await timelock.state(idOf(payment))).to.equal(1);
    await time.increase(2 * DAY);
    expect(await timelock.state(idOf(payment))).to.equal(2);
    await expect(timelock.execute(...payment)).to.changeEtherBalance(alice, 300);
    expect(await timelock.state(idOf(payment))).to.equal(4);
  });

  it("cancels an operation", async function () {
    const { timelock, payment } = await loadFixture(deploy);
    await timelock.schedule(...payment);
    await timelock.cancel(idOf(payment));
    expect(await timelock.state(idOf(payment))).to.equal(0);
  });

  it("changes its delay through an operation", async function () {
    const { timelock } = await loadFixture(deploy);
    const data = timelock.interface.encodeFunctionData("setDelay", [3 * DAY]);
    const op = operation(timelock.target, 0, data);
    await timelock.schedule(...op);
    await time.increase(2 * DAY);
    await timelock.execute(...op);
    expect(await timelock.delay()).to.equal(3 * DAY);
  });
});
