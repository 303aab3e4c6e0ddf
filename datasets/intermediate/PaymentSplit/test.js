const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("PaymentSplit", function () {
  async function deploy() {
    const [payer, alice, bob] = await ethers.getSigners();
    const split = await ethers.deployContract("PaymentSplit", [[alice, bob], [1, 3]]);
    return { split, payer, alice, bob };
  }

  it("records the shares", async function () {
    const { split, bob } = await loadFixture(deploy);
    expect(await split.sharesOf(bob)).to.equal(3);
    expect(await split.totalShares()).to.equal(4);
  });

  it("splits a payment", async function () {
    const { split, payer, alice, bob } = await loadFixture(deploy);
    await expect(payer.sendTransaction({ to: split, value: 400 }))
      .to.emit(split, "PaymentReceived").withArgs(payer.address, 400);
    expect(await split.releasable(alice)).to.equal(100);
    expect(await split.releasable(bob)).to.equal(300);
  });

  it("pays a payee who asks", async function () {
    const { split, payer, alice } = await loadFixture(deploy);
    await payer.sendTransaction({ to: split, value: 400 });
    await expect(split.connect(alice).release()).to.changeEtherBalance(alice, 100);
    expect(await split.released(alice)).to.equal(100);
    expect(await split.totalReleased()).to.equal(100);
    expect(await split.releasable(alice)).to.equal(0);
  });
});
