const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const TYPES = {
  Permit: [
    { name: "owner", type: "address" },
    { name: "spender", type: "address" },
    { name: "value", type: "uint256" },
    { name: "nonce", type: "uint256" },
    { name: "deadline", type: "uint256" },
  ],
};

async function deploy() {
  const [alice, bob, carol] = await ethers.getSigners();
  const token = await ethers.deployContract("PermitToken", ["Gold", "GLD", 1000]);
  const { chainId } = await ethers.provider.getNetwork();
  const domain = { name: "Gold", version: "1", chainId, verifyingContract: token.target };
  return { token, domain, alice, bob, carol };
}

describe("PermitToken", function () {
  it("gives the supply to the deployer", async function () {
    const { token, alice } = await loadFixture(deploy);
    expect(await token.name()).to.equal("Gold");
    expect(await token.symbol()).to.equal("GLD");
    expect(await token.decimals()).to.equal(18);
    expect(await token.totalSupply()).to.equal(1000);
    expect(await token.balanceOf(alice)).to.equal(1000);
  });

  it("transfers", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await expect(token.transfer(bob, 300)).to.emit(token, "Transfer").withArgs(alice, bob, 300);
    expect(await token.balanceOf(alice)).to.equal(700);
    expect(await token.balanceOf(bob)).to.equal(300);
  });

  it("spends an allowance", async function () {
    const { token, alice, bob, carol } = await loadFixture(deploy);
    await token.approve(bob, 100);
    await token.connect(bob).transferFrom(alice, carol, 30);
    expect(await token.allowance(alice, bob)).to.equal(70);
    expect(await token.balanceOf(carol)).to.equal(30);
  });

  it("approves by signature", async function () {
    const { token, domain, alice, bob } = await loadFixture(deploy);
    const deadline = (await time.latest()) + 3600;
    const message = { owner: alice.address, spender: bob.address, value: 50, nonce: 0, deadline };
    const { v, r, s } = ethers.Signature.from(await alice.signTypedData(domain, TYPES, message));
    await token.connect(bob).permit(alice, bob, 50, deadline, v, r, s);
    expect(await token.allowance(alice, bob)).to.equal(50);
    expect(await token.nonces(alice)).to.equal(1);
  });
});
