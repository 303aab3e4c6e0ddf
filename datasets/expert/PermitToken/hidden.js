// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const { MaxUint256: MAX, ZeroAddress: ZERO, ZeroHash } = ethers;
const ORDER = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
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

async function sign(domain, signer, spender, changes = {}) {
  const parties = { owner: signer.address, spender: spender.address };
  const message = { ...parties, value: 50, nonce: 0, deadline: MAX, ...changes };
  const { v, r, s } = ethers.Signature.from(await signer.signTypedData(domain, TYPES, message));
  return { ...message, v, r, s };
}

function submit(token, p) {
  return token.permit(p.owner, p.spender, p.value, p.deadline, p.v, p.r, p.s);
}

describe("PermitToken", function () {
  it("announces the supply, and treats a contract as the caller", async function () {
    const { alice, bob } = await loadFixture(deploy);
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("PermitToken");
    const tx = await relay.create((await factory.getDeployTransaction("A", "B", 100)).data);
    const token = factory.attach(await relay.created());
    await expect(tx).to.emit(token, "Transfer").withArgs(ZERO, relay, 100);
    const call = (name, ...args) =>
      relay.relay(token, token.interface.encodeFunctionData(name, args));
    await call("transfer", alice.address, 40);
    await call("approve", bob.address, 7);
    expect(await token.allowance(relay, bob)).to.equal(7);
    await token.approve(relay, 30);
    await call("transferFrom", alice.address, bob.address, 10);
    expect(await token.allowance(alice, relay)).to.equal(20);
    await token.approve(relay, MAX);
    await call("transferFrom", alice.address, bob.address, 10);
    expect(await token.allowance(alice, relay)).to.equal(MAX);
    expect(await token.balanceOf(relay)).to.equal(60);
    expect(await token.balanceOf(bob)).to.equal(20);
  });

  it("returns true", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await token.approve(bob, 1);
    expect(await token.transfer.staticCall(bob, 1)).to.equal(true);
    expect(await token.approve.staticCall(bob, 1)).to.equal(true);
    expect(await token.connect(bob).transferFrom.staticCall(alice, bob, 1)).to.equal(true);
  });

  it("moves the whole balance and no more", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await token.approve(bob, 5000);
    await expect(token.transfer(bob, 1001)).to.be.reverted;
    await expect(token.connect(bob).transferFrom(alice, bob, 1001)).to.be.reverted;
    await token.transfer(bob, 300);
    await token.transfer(bob, 700);
    expect(await token.balanceOf(alice)).to.equal(0);
    expect(await token.balanceOf(bob)).to.equal(1000);
    expect(await token.totalSupply()).to.equal(1000);
  });

  it("creates nothing on a transfer to oneself, even of the largest supply", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await token.approve(bob, 100);
    await token.transfer(alice, 400);
    await token.connect(bob).transferFrom(alice, alice, 100);
    expect(await token.balanceOf(alice)).to.equal(1000);
    await expect(token.transfer(alice, 1001)).to.be.reverted;
    const huge = await ethers.deployContract("PermitToken", ["A", "B", MAX]);
    await huge.transfer(alice, MAX);
    expect(await huge.balanceOf(alice)).to.equal(MAX);
  });

  it("allows amounts of zero", async function () {
    const { token, alice, bob, carol } = await loadFixture(deploy);
    await expect(token.transfer(bob, 0)).to.emit(token, "Transfer").withArgs(alice, bob, 0);
    await expect(token.transferFrom(bob, carol, 0))
      .to.emit(token, "Transfer").withArgs(bob, carol, 0);
    const empty = await ethers.deployContract("PermitToken", ["A", "B", 0]);
    expect(await empty.totalSupply()).to.equal(0);
  });

  it("refuses the zero address", async function () {
    const { token, domain, alice, bob } = await loadFixture(deploy);
    await token.approve(bob, 10);
    await expect(token.transfer(ZERO, 1)).to.be.reverted;
    await expect(token.approve(ZERO, 1)).to.be.reverted;
    await expect(token.connect(bob).transferFrom(alice, ZERO, 1)).to.be.reverted;
    await expect(token.transferFrom(ZERO, bob, 0)).to.be.reverted;
    await expect(submit(token, await sign(domain, alice, { address: ZERO }))).to.be.reverted;
  });

  it("replaces an allowance, and spends it exactly", async function () {
    const { token, alice, bob, carol } = await loadFixture(deploy);
    await token.approve(bob, 500);
    await expect(token.approve(bob, 100)).to.emit(token, "Approval").withArgs(alice, bob, 100);
    await expect(token.connect(carol).transferFrom(alice, bob, 1)).to.be.reverted;
    await expect(token.connect(bob).transferFrom(alice, carol, 101)).to.be.reverted;
    await expect(token.connect(bob).transferFrom(alice, carol, 100))
      .to.emit(token, "Transfer").withArgs(alice, carol, 100);
    expect(await token.allowance(alice, bob)).to.equal(0);
    expect(await token.nonces(alice)).to.equal(0);
  });

  it("lowers an allowance just short of the maximum", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await token.approve(bob, MAX - 1n);
    await token.connect(bob).transferFrom(alice, bob, 10);
    expect(await token.allowance(alice, bob)).to.equal(MAX - 11n);
  });

  it("makes a holder's own transferFrom spend an allowance", async function () {
    const { token, alice, bob } = await loadFixture(deploy);
    await expect(token.transferFrom(alice, bob, 1)).to.be.reverted;
    await token.approve(alice, 5);
    await token.transferFrom(alice, bob, 2);
    expect(await token.allowance(alice, alice)).to.equal(3);
  });

  it("builds the domain from its own name and address", async function () {
    const { domain, alice, bob } = await loadFixture(deploy);
    const name = "A token whose name is well over thirty-two bytes long";
    const token = await ethers.deployContract("PermitToken", [name, "LONG", 1]);
    const own = { ...domain, name, verifyingContract: token.target };
    expect(await token.name()).to.equal(name);
    expect(await token.DOMAIN_SEPARATOR()).to.equal(ethers.TypedDataEncoder.hashDomain(own));
    await submit(token, await sign(own, alice, bob));
    expect(await token.allowance(alice, bob)).to.equal(50);
  });

  it("takes permits from anyone, each replacing the allowance", async function () {
    const { token, domain, alice, bob, carol } = await loadFixture(deploy);
    for (const [nonce, value] of [50, 20, MAX, 0, 9, 9].entries()) {
      await expect(submit(token, await sign(domain, bob, carol, { nonce, value })))
        .to.emit(token, "Approval").withArgs(bob, carol, value);
      expect(await token.allowance(bob, carol)).to.equal(value);
      expect(await token.nonces(bob)).to.equal(nonce + 1);
    }
    expect(await token.nonces(alice)).to.equal(0);
    await submit(token, await sign(domain, carol, bob));
    expect(await token.nonces(carol)).to.equal(1);
  });

  it("takes each permit once, in the order of its nonce", async function () {
    const { token, domain, alice, bob, carol } = await loadFixture(deploy);
    const first = await sign(domain, alice, bob);
    const second = await sign(domain, alice, carol, { nonce: 1 });
    await expect(submit(token, second)).to.be.reverted;
    await submit(token, first);
    await token.connect(bob).transferFrom(alice, bob, 50);
    await expect(submit(token, first)).to.be.reverted;
    await submit(token, second);
  });

  it("takes a permit at its deadline and no later", async function () {
    const { token, domain, alice, bob } = await loadFixture(deploy);
    const deadline = (await time.latest()) + 100;
    const onTime = await sign(domain, alice, bob, { deadline });
    const late = await sign(domain, bob, alice, { deadline });
    await time.setNextBlockTimestamp(deadline);
    await submit(token, onTime);
    await time.setNextBlockTimestamp(deadline + 1);
    await expect(submit(token, late)).to.be.reverted;
    await expect(submit(token, await sign(domain, bob, alice, { deadline: 0 }))).to.be.reverted;
  });

  it("refuses an altered permit", async function () {
    const { token, domain, alice, bob, carol } = await loadFixture(deploy);
    const permit = await sign(domain, alice, bob);
    const changes = [{ owner: carol }, { spender: carol }, { value: 51 }, { deadline: MAX - 1n }];
    for (const change of changes) {
      await expect(submit(token, { ...permit, ...change })).to.be.reverted;
    }
  });

  it("refuses a permit that someone else signed", async function () {
    const { token, domain, alice, bob, carol } = await loadFixture(deploy);
    for (const [signer, owner] of [[alice, bob], [bob, alice]]) {
      const permit = await sign(domain, signer, carol, { owner: owner.address });
      await expect(submit(token, permit)).to.be.reverted;
    }
  });

  it("refuses a permit for another token, chain or version", async function () {
    const { token, domain, alice, bob } = await loadFixture(deploy);
    const twin = await ethers.deployContract("PermitToken", ["Gold", "GLD", 1000]);
    await expect(submit(twin, await sign(domain, alice, bob))).to.be.reverted;
    for (const change of [{ chainId: domain.chainId + 1n }, { version: "2" }]) {
      await expect(submit(token, await sign({ ...domain, ...change }, alice, bob))).to.be.reverted;
    }
  });

  it("refuses the non-canonical forms of a good signature", async function () {
    const { token, domain, alice, bob } = await loadFixture(deploy);
    const permit = await sign(domain, alice, bob);
    const mirror = { v: 55 - permit.v, s: ethers.toBeHex(ORDER - BigInt(permit.s), 32) };
    await expect(submit(token, { ...permit, ...mirror })).to.be.reverted;
    await expect(submit(token, { ...permit, v: permit.v - 27 })).to.be.reverted;
    await submit(token, permit);
  });

  it("does not take a malformed signature for the zero address's", async function () {
    const { token, domain, alice, bob } = await loadFixture(deploy);
    const permit = { ...(await sign(domain, alice, bob)), r: ZeroHash };
    await expect(submit(token, permit)).to.be.reverted;
    await expect(submit(token, { ...permit, owner: ZERO })).to.be.reverted;
  });
});
