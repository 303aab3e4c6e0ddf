// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

function leaf(entry) {
  const data = ethers.AbiCoder.defaultAbiCoder().encode(["uint256", "address", "uint256"], entry);
  return ethers.keccak256(ethers.keccak256(data));
}

// Returns the root and one proof for each entry.
function tree(entries) {
  if (entries.length === 1) return { root: leaf(entries[0]), proofs: [[]] };
  const half = Math.ceil(entries.length / 2);
  const [a, b] = [tree(entries.slice(0, half)), tree(entries.slice(half))];
  return {
    root: ethers.keccak256(ethers.concat([a.root, b.root].sort())),
    proofs: [...a.proofs.map((p) => [...p, b.root]), ...b.proofs.map((p) => [...p, a.root])],
  };
}

const [RETURNS_TRUE, RETURNS_NOTHING, RETURNS_FALSE, REVERTS] = [0, 1, 2, 3];
const FUNDS = 10000;

describe("MerkleAirdrop", function () {
  async function airdrop(entries) {
    const { root, proofs } = tree(entries);
    const deadline = (await time.latest()) + 1000;
    const token = await ethers.deployContract("MockToken");
    const drop = await ethers.deployContract("MerkleAirdrop", [token, root, deadline]);
    await token.mint(drop, FUNDS);
    const claim = (i) => drop.claim(...entries[i], proofs[i]);
    return { entries, root, proofs, deadline, token, drop, claim };
  }

  async function deploy() {
    const [, alice, bob] = await ethers.getSigners();
    const factory = await ethers.getContractFactory("MerkleAirdrop");
    const entries = [
      [0, alice.address, 100],
      [1, bob.address, 200],
      [2, alice.address, 0],
      [1, alice.address, 300],
    ];
    return { alice, bob, factory, ...(await airdrop(entries)) };
  }

  it("refuses a token with no code and a zero root", async function () {
    const { alice, factory, token, root, deadline } = await loadFixture(deploy);
    await expect(factory.deploy(alice, root, deadline)).to.be.reverted;
    await expect(factory.deploy(ethers.ZeroAddress, root, deadline)).to.be.reverted;
    await expect(factory.deploy(token, ethers.ZeroHash, deadline)).to.be.reverted;
  });

  it("needs a deadline later than the deployment", async function () {
    const { factory, token, root, deadline } = await loadFixture(deploy);
    await time.setNextBlockTimestamp(deadline - 1);
    await factory.deploy(token, root, deadline);
    await time.setNextBlockTimestamp(deadline);
    await expect(factory.deploy(token, root, deadline)).to.be.reverted;
    await expect(factory.deploy(token, root, deadline - 1)).to.be.reverted;
  });

  it("pays the account, whoever submits the claim", async function () {
    const { alice, bob, entries, proofs, token, drop } = await loadFixture(deploy);
    await expect(drop.connect(bob).claim(...entries[0], proofs[0]))
      .to.emit(drop, "Claimed").withArgs(0, alice.address, 100);
    expect(await token.balanceOf(alice)).to.equal(100);
    expect(await token.balanceOf(bob)).to.equal(0);
  });

  it("indexes the events' parameters as specified", async function () {
    const { drop } = await loadFixture(deploy);
    const indexed = (name) => drop.interface.getEvent(name).inputs.map((p) => Boolean(p.indexed));
    expect(indexed("Claimed")).to.deep.equal([true, true, false]);
    expect(indexed("Swept")).to.deep.equal([true, false]);
  });

  it("pays an index once, even if two entries share it", async function () {
    const { claim } = await loadFixture(deploy);
    await claim(1);
    await expect(claim(1)).to.be.reverted;
    await expect(claim(3)).to.be.reverted;
  });

  it("records a claim of nothing", async function () {
    const { alice, drop, claim } = await loadFixture(deploy);
    await expect(claim(2)).to.emit(drop, "Claimed").withArgs(2, alice.address, 0);
    expect(await drop.isClaimed(2)).to.equal(true);
    await expect(claim(2)).to.be.reverted;
  });

  it("refuses an altered entry", async function () {
    const { alice, bob, proofs, drop } = await loadFixture(deploy);
    await expect(drop.claim(0, bob, 100, proofs[0])).to.be.reverted;
    await expect(drop.claim(0, alice, 99, proofs[0])).to.be.reverted;
    // Many tries, so that wrong roots fall on both sides of the right one.
    for (let i = 1; i <= 16; i++) {
      await expect(drop.claim(i, alice, 100, proofs[0])).to.be.reverted;
      await expect(drop.claim(0, alice, 100 + i, proofs[0])).to.be.reverted;
    }
  });

  it("refuses an altered proof", async function () {
    const { entries, proofs, root, drop } = await loadFixture(deploy);
    const [a, b] = proofs[0];
    for (const proof of [[], [a], [b, a], [a, b, root], [root], proofs[1]]) {
      await expect(drop.claim(...entries[0], proof)).to.be.reverted;
    }
  });

  it("accepts an empty proof for a tree of one leaf", async function () {
    const { alice } = await loadFixture(deploy);
    const amount = 2n ** 255n;
    const { token, drop, claim } = await airdrop([[7, alice.address, amount]]);
    await token.mint(drop, amount);
    await claim(0);
    expect(await token.balanceOf(alice)).to.equal(amount);
  });

  it("keeps large and scattered indexes apart", async function () {
    const { alice } = await loadFixture(deploy);
    const powers = [3n, 7n, 8n, 16n, 32n, 64n, 128n, 255n].map((n) => 2n ** n);
    const indexes = [0n, 255n, 257n, ...powers, ethers.MaxUint256];
    const { token, drop, claim } = await airdrop(indexes.map((i) => [i, alice.address, 1]));
    for (const [i, index] of indexes.entries()) {
      expect(await drop.isClaimed(index)).to.equal(false);
      await claim(i);
    }
    for (const [i, index] of indexes.entries()) {
      expect(await drop.isClaimed(index)).to.equal(true);
      await expect(claim(i)).to.be.reverted;
    }
    expect(await token.balanceOf(alice)).to.equal(indexes.length);
  });

  it("takes claims up to and including the deadline", async function () {
    const { deadline, claim } = await loadFixture(deploy);
    await time.setNextBlockTimestamp(deadline);
    await claim(0);
    await time.setNextBlockTimestamp(deadline + 1);
    await expect(claim(1)).to.be.reverted;
  });

  it("sweeps only after the deadline", async function () {
    const { bob, deadline, drop } = await loadFixture(deploy);
    await expect(drop.sweep(bob)).to.be.reverted;
    await time.setNextBlockTimestamp(deadline);
    await expect(drop.sweep(bob)).to.be.reverted;
    await time.setNextBlockTimestamp(deadline + 1);
    await expect(drop.sweep(bob)).to.emit(drop, "Swept").withArgs(bob.address, FUNDS);
  });

  it("refuses a sweep by a stranger or to the zero address", async function () {
    const { bob, deadline, drop } = await loadFixture(deploy);
    await time.increaseTo(deadline + 1);
    for (const stranger of (await ethers.getSigners()).slice(1, 10)) {
      await expect(drop.connect(stranger).sweep(bob)).to.be.reverted;
    }
    await expect(drop.sweep(ethers.ZeroAddress)).to.be.reverted;
  });

  it("sweeps again, an empty balance or late tokens", async function () {
    const { alice, bob, deadline, token, drop } = await loadFixture(deploy);
    await time.increaseTo(deadline + 1);
    await drop.sweep(alice);
    await expect(drop.sweep(bob)).to.emit(drop, "Swept").withArgs(bob.address, 0);
    await token.mint(drop, 5);
    await drop.sweep(bob);
    expect(await token.balanceOf(bob)).to.equal(5);
  });

  it("is owned by the contract that deployed it", async function () {
    const { bob, factory, token, root, deadline } = await loadFixture(deploy);
    const relay = await ethers.deployContract("Relay");
    await relay.create((await factory.getDeployTransaction(token, root, deadline)).data);
    const drop = factory.attach(await relay.created());
    await token.mint(drop, 5);
    await time.increaseTo(deadline + 1);
    await expect(drop.sweep(bob)).to.be.reverted;
    await relay.relay(drop, drop.interface.encodeFunctionData("sweep", [bob.address]));
    expect(await token.balanceOf(bob)).to.equal(5);
  });

  it("works with a token that returns no data", async function () {
    const { alice, bob, deadline, token, drop, claim } = await loadFixture(deploy);
    await token.setMode(RETURNS_NOTHING);
    await claim(0);
    await time.increaseTo(deadline + 1);
    await drop.sweep(bob);
    expect(await token.balanceOf(alice)).to.equal(100);
    expect(await token.balanceOf(bob)).to.equal(FUNDS - 100);
  });

  for (const [name, mode] of [["returns false", RETURNS_FALSE], ["reverts", REVERTS]]) {
    it(`reverts when the token ${name}`, async function () {
      const { alice, deadline, token, drop, claim } = await loadFixture(deploy);
      await token.setMode(mode);
      await expect(claim(0)).to.be.reverted;
      await token.setMode(RETURNS_TRUE);
      await claim(0);
      expect(await token.balanceOf(alice)).to.equal(100);
      await token.setMode(mode);
      await time.increaseTo(deadline + 1);
      await expect(drop.sweep(alice)).to.be.reverted;
    });
  }

  it("pays once when the token calls back", async function () {
    const { alice, entries, proofs, token, drop, claim } = await loadFixture(deploy);
    await token.setCallback(drop.interface.encodeFunctionData("claim", [...entries[0], proofs[0]]));
    await claim(0);
    expect(await token.balanceOf(alice)).to.equal(100);
  });
});
