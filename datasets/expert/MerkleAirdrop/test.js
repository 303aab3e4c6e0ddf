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

describe("MerkleAirdrop", function () {
  async function deploy() {
    const [, alice, bob] = await ethers.getSigners();
    const entries = [[0, alice.address, 100], [1, bob.address, 200], [2, alice.address, 50]];
    const { root, proofs } = tree(entries);
    const deadline = (await time.latest()) + 1000;
    // MockToken has ERC-20's transfer and balanceOf, and an open mint(to, amount).
    const token = await ethers.deployContract("MockToken");
    const drop = await ethers.deployContract("MerkleAirdrop", [token, root, deadline]);
    await token.mint(drop, 350);
    return { alice, bob, entries, proofs, deadline, token, drop };
  }

  it("pays a claim", async function () {
    const { bob, entries, proofs, token, drop } = await loadFixture(deploy);
    expect(await drop.isClaimed(1)).to.equal(false);
    await expect(drop.connect(bob).claim(...entries[1], proofs[1]))
      .to.emit(drop, "Claimed").withArgs(1, bob.address, 200);
    expect(await token.balanceOf(bob)).to.equal(200);
    expect(await drop.isClaimed(1)).to.equal(true);
  });

  it("pays each of an account's entries", async function () {
    const { alice, entries, proofs, token, drop } = await loadFixture(deploy);
    await drop.connect(alice).claim(...entries[0], proofs[0]);
    await drop.connect(alice).claim(...entries[2], proofs[2]);
    expect(await token.balanceOf(alice)).to.equal(150);
  });

  it("lets the owner sweep the rest after the deadline", async function () {
    const { alice, bob, entries, proofs, deadline, token, drop } = await loadFixture(deploy);
    await drop.connect(alice).claim(...entries[0], proofs[0]);
    await time.increaseTo(deadline + 100);
    await drop.sweep(bob);
    expect(await token.balanceOf(bob)).to.equal(250);
  });
});
