const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("MultiSignature", function () {
  async function twoOfThree() {
    const [alice, bob, carol, dave] = await ethers.getSigners();
    const wallet = await ethers.deployContract("MultiSignature", [[alice, bob, carol], 2]);
    await dave.sendTransaction({ to: wallet, value: 1000 });
    return { wallet, alice, bob, dave };
  }

  it("knows its owners", async function () {
    const { wallet, alice } = await loadFixture(twoOfThree);
    expect(await wallet.isOwner(alice)).to.equal(true);
    expect(await wallet.ownerCount()).to.equal(3);
    expect(await wallet.threshold()).to.equal(2);
  });

  it("counts confirmations", async function () {
    const { wallet, dave } = await loadFixture(twoOfThree);
    await wallet.submit(dave, 300, "0x");
    await wallet.confirm(0);
    expect(await wallet.confirmations(0)).to.equal(1);
    await wallet.revoke(0);
    expect(await wallet.confirmations(0)).to.equal(0);
  });

  it("pays once two owners confirm", async function () {
    const { wallet, bob, dave } = await loadFixture(twoOfThree);
    await wallet.submit(dave, 300, "0x");
    await wallet.confirm(0);
    await wallet.connect(bob).confirm(0);
    await expect(wallet.execute(0)).to.changeEtherBalance(dave, 300);
    expect(await wallet.isPending(0)).to.equal(false);
  });

  it("adds an owner through a proposal", async function () {
    const { wallet, bob, dave } = await loadFixture(twoOfThree);
    const data = wallet.interface.encodeFunctionData("addOwner", [dave.address, 3]);
    await wallet.submit(wallet, 0, data);
    await wallet.confirm(0);
    await wallet.connect(bob).confirm(0);
    await wallet.execute(0);
    expect(await wallet.isOwner(dave)).to.equal(true);
    expect(await wallet.threshold()).to.equal(3);
  });
});
