const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

async function deploy() {
  const [alice, bob] = await ethers.getSigners();
  const bank = await ethers.deployContract("SimpleBank");
  await bank.deposit({ value: 100 });
  await bank.connect(bob).deposit({ value: 50 });
  return { bank, alice, bob };
}

describe("SimpleBank", function () {
  it("pays a credit once, and again after a new deposit", async function () {
    const { bank, alice } = await loadFixture(deploy);
    await expect(bank.withdraw()).to.changeEtherBalance(alice, 100);
    await expect(bank.withdraw()).to.be.reverted;
    await bank.deposit({ value: 7 });
    await expect(bank.withdraw()).to.changeEtherBalance(alice, 7);
    expect(await bank.holdings()).to.equal(50);
  });

  it("adds deposits up", async function () {
    const { bank, bob } = await loadFixture(deploy);
    await expect(bank.connect(bob).deposit({ value: 30 })).to.emit(bank, "Deposited");
    expect(await bank.balances(bob)).to.equal(80);
  });

  it("pays a contract that needs much gas", async function () {
    const { bank } = await loadFixture(deploy);
    const customer = await ethers.deployContract("Customer");
    await customer.relay(bank, bank.interface.encodeFunctionData("deposit"), { value: 9 });
    await customer.relay(bank, bank.interface.encodeFunctionData("withdraw"));
    expect(await ethers.provider.getBalance(customer)).to.equal(9);
  });
});
