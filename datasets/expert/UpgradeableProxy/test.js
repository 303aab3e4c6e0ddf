const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const ABI = [
  "function upgradeToAndCall(address newImplementation, bytes data) payable",
  "function changeAdmin(address newAdmin)",
  "function admin() view returns (address)",
  "function implementation() view returns (address)",
  "event Upgraded(address indexed implementation)",
  "event AdminChanged(address previousAdmin, address newAdmin)",
];

describe("UpgradeableProxy", function () {
  async function deploy() {
    const [, admin, other] = await ethers.getSigners();
    // MockCounter(step) has count(), set(value), and increment(), which adds step to the count.
    const logic = await ethers.deployContract("MockCounter", [1]);
    const data = logic.interface.encodeFunctionData("set", [5]);
    const { target } = await ethers.deployContract("UpgradeableProxy", [logic, admin, data]);
    const proxy = new ethers.Contract(target, ABI, admin);
    return { admin, other, logic, proxy, counter: logic.attach(target) };
  }

  it("initialises and forwards, in its own storage", async function () {
    const { logic, counter } = await loadFixture(deploy);
    await counter.increment();
    expect(await counter.count()).to.equal(6);
    expect(await logic.count()).to.equal(0);
  });

  it("answers the admin", async function () {
    const { admin, logic, proxy } = await loadFixture(deploy);
    expect(await proxy.admin()).to.equal(admin.address);
    expect(await proxy.implementation()).to.equal(logic.target);
  });

  it("upgrades and keeps the state", async function () {
    const { proxy, counter } = await loadFixture(deploy);
    const next = await ethers.deployContract("MockCounter", [10]);
    await expect(proxy.upgradeToAndCall(next, "0x"))
      .to.emit(proxy, "Upgraded").withArgs(next.target);
    await counter.increment();
    expect(await counter.count()).to.equal(15);
  });

  it("changes the admin", async function () {
    const { other, proxy } = await loadFixture(deploy);
    await proxy.changeAdmin(other);
    expect(await proxy.connect(other).admin()).to.equal(other.address);
  });
});
