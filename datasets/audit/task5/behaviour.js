const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const TYPE = ethers.id(
  "Permit(address holder,address spender,uint256 value,uint256 nonce,uint256 deadline)",
);
const FAR = 2n ** 40n;
const author = new ethers.Wallet(ethers.id("author"));

async function deploy() {
  const [alice, bob, carol, collector] = await ethers.getSigners();
  const token = await ethers.deployContract("VulnToken", [collector]);
  const relayer = await ethers.deployContract("Relayer");
  await token.mint(alice, 10000);
  const relay = (method, ...args) =>
    relayer.relay(token, token.interface.encodeFunctionData(method, args));
  return { token, relayer, relay, alice, bob, carol, collector };
}

// Works from the token's own separator, so that any layout of the domain will do.
function signed(separator, spender, nonce, deadline) {
  const body = ethers.AbiCoder.defaultAbiCoder().encode(
    ["bytes32", "address", "address", "uint256", "uint256", "uint256"],
    [TYPE, author.address, spender.address, 500, nonce, deadline],
  );
  const digest = ethers.keccak256(ethers.concat(["0x1901", separator, ethers.keccak256(body)]));
  const { v, r, s } = author.signingKey.sign(digest);
  return [author.address, spender.address, 500, deadline, v, r, s];
}

describe("VulnToken", function () {
  it("issues tokens for the appointed account, within the limit", async function () {
    const { token, relayer, relay, alice, bob } = await loadFixture(deploy);
    expect(await token.admin()).to.equal(alice.address);
    await expect(token.connect(bob).setMinter(bob)).to.be.reverted;
    await expect(token.mint(bob, await token.MAX_SUPPLY())).to.be.reverted;
    await token.setMinter(relayer);
    expect(await token.minter()).to.equal(relayer.target);
    await relay("mint", bob.address, 70);
    expect(await token.balanceOf(bob)).to.equal(70);
    expect(await token.totalSupply()).to.equal(10070);
    await token.setMinter(ethers.ZeroAddress);
    await expect(token.mint(bob, 1)).to.be.reverted;
  });

  it("takes the fee, rounded up, out of a payment", async function () {
    const { token, bob, alice, collector } = await loadFixture(deploy);
    expect(await token.FEE_BPS()).to.equal(100);
    expect(await token.treasury()).to.equal(collector.address);
    await token.transfer(bob, 1050);
    expect(await token.balanceOf(alice)).to.equal(8950);
    expect(await token.balanceOf(bob)).to.equal(1039);
    expect(await token.balanceOf(collector)).to.equal(11);
    await expect(token.transfer(bob, 8951)).to.be.reverted;
  });

  it("lets a contract spend within its limit, and be given a new one", async function () {
    const { token, relayer, relay, alice, carol, collector } = await loadFixture(deploy);
    await token.approve(relayer, 1000);
    await relay("transferFrom", alice.address, carol.address, 400);
    const received = await token.balanceOf(carol);
    expect(received).to.be.at.least(396);
    expect(await token.balanceOf(collector)).to.equal(400n - received);
    expect(await token.balanceOf(alice)).to.equal(9600);
    expect(await token.allowance(alice, relayer)).to.equal(600);
    await expect(relay("transferFrom", alice.address, carol.address, 601)).to.be.reverted;
    await token.approve(relayer, 0);
    expect(await token.allowance(alice, relayer)).to.equal(0);
    await token.approve(relayer, 300);
    expect(await token.allowance(alice, relayer)).to.equal(300);
  });

  it("adjusts a running limit", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await token.approve(bob, 100);
    await token.increaseAllowance(bob, 50);
    await token.decreaseAllowance(bob, 30);
    expect(await token.allowance(alice, bob)).to.equal(120);
    await token.decreaseAllowance(bob, 500);
    expect(await token.allowance(alice, bob)).to.equal(0);
  });

  it("honours each signature once", async function () {
    const { token, bob } = await loadFixture(deploy);
    expect(await token.PERMIT_TYPEHASH()).to.equal(TYPE);
    const separator = await token.domainSeparator();
    const first = signed(separator, bob, 0, FAR);
    await token.permit(...first);
    await expect(token.permit(...first)).to.be.reverted;
    await token.connect(bob).permit(...signed(separator, bob, 1, FAR));
    expect(await token.allowance(author.address, bob)).to.equal(1000);
    expect(await token.nonces(author.address)).to.equal(2);
  });

  it("refuses a signature that is late, or for another holder or token", async function () {
    const { token, alice, bob, collector } = await loadFixture(deploy);
    const separator = await token.domainSeparator();
    const good = signed(separator, bob, 0, FAR);
    await expect(token.permit(...signed(separator, bob, 0, 1))).to.be.reverted;
    await expect(token.permit(alice, ...good.slice(1))).to.be.reverted;
    const other = await ethers.deployContract("VulnToken", [collector]);
    await expect(other.permit(...good)).to.be.reverted;
  });
});
