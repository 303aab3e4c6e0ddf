const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

describe("PaymentChannel", function () {
  async function deploy() {
    const [sender, signer, recipient] = await ethers.getSigners();
    const expiry = (await time.latest()) + 1000;
    const args = [signer, recipient, expiry];
    const channel = await ethers.deployContract("PaymentChannel", args, { value: 1000 });
    const { chainId } = await ethers.provider.getNetwork();
    const verifyingContract = channel.target;
    const domain = { name: "PaymentChannel", version: "1", chainId, verifyingContract };
    const types = { Voucher: [{ name: "total", type: "uint256" }] };
    const sign = (total) => signer.signTypedData(domain, types, { total });
    return { sender, recipient, expiry, channel, sign };
  }

  it("pays the growth of the running total", async function () {
    const { recipient, channel, sign } = await loadFixture(deploy);
    await channel.connect(recipient).claim(100, await sign(100));
    await expect(channel.connect(recipient).claim(250, await sign(250)))
      .to.changeEtherBalance(recipient, 150);
    expect(await channel.paid()).to.equal(250);
  });

  it("closes, and then refunds the rest", async function () {
    const { sender, recipient, channel, sign } = await loadFixture(deploy);
    await expect(channel.connect(recipient).close(300, await sign(300)))
      .to.changeEtherBalance(recipient, 300);
    await expect(channel.refund()).to.changeEtherBalance(sender, 700);
  });

  it("takes a deposit and an extension", async function () {
    const { expiry, channel } = await loadFixture(deploy);
    await channel.deposit({ value: 500 });
    await channel.extend(expiry + 60);
    expect(await channel.deposited()).to.equal(1500);
    expect(await channel.expiry()).to.equal(expiry + 60);
  });

  it("refunds after the expiry", async function () {
    const { sender, expiry, channel } = await loadFixture(deploy);
    await time.increaseTo(expiry + 100);
    await expect(channel.refund()).to.changeEtherBalance(sender, 1000);
  });
});
