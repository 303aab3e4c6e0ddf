const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const COST = 1000;
const leaf = (who) => ethers.keccak256(ethers.zeroPadValue(who, 32));

async function deploy() {
  const [artist, alice, bob, carol] = await ethers.getSigners();
  const service = await ethers.deployContract("MockBeacon");
  const wallet = await ethers.deployContract("Collector");
  const leaves = [leaf(alice.address), leaf(wallet.target)];
  const top = ethers.keccak256(ethers.concat([...leaves].sort()));
  const end = (await time.latest()) + 1000;
  const nft = await ethers.deployContract("NFTMint", [service, top, COST, end]);
  for (let i = 0; i < 4; i++) await nft.connect(bob).mint({ value: COST });
  const relay = (name, args, value = 0) =>
    wallet.connect(carol).relay(nft, nft.interface.encodeFunctionData(name, args), { value });
  return { nft, service, wallet, relay, leaves, top, end, artist, alice, bob, carol };
}

describe("NFTMint", function () {
  it("shows its terms", async function () {
    const { nft, service, top, end, artist } = await loadFixture(deploy);
    expect(await nft.owner()).to.equal(artist.address);
    expect(await nft.beacon()).to.equal(service.target);
    expect(await nft.listRoot()).to.equal(top);
    expect(await nft.unitPrice()).to.equal(COST);
    expect(await nft.closesAt()).to.equal(end);
  });

  it("sells to accounts and contracts at the exact cost", async function () {
    const { nft, wallet, relay, carol } = await loadFixture(deploy);
    await expect(nft.connect(carol).mint({ value: COST })).to.changeEtherBalance(carol, -COST);
    await expect(nft.mint({ value: COST - 1 })).to.be.reverted;
    await expect(nft.mint({ value: COST + 1 })).to.be.reverted;
    await relay("mint", [], COST);
    expect(await nft.ownerOf(5)).to.equal(carol.address);
    expect(await nft.ownerOf(6)).to.equal(wallet.target);
    expect(await nft.totalSupply()).to.equal(6);
  });

  it("gives one free token to each listed account or contract", async function () {
    const { nft, wallet, relay, leaves, alice, bob } = await loadFixture(deploy);
    expect(await nft.isListed(alice, [leaves[1]])).to.equal(true);
    await expect(nft.connect(bob).whitelistMint(bob, [leaves[1]])).to.be.reverted;
    await nft.connect(alice).whitelistMint(alice, [leaves[1]]);
    await expect(nft.connect(alice).whitelistMint(alice, [leaves[1]])).to.be.reverted;
    await relay("whitelistMint", [wallet.target, [leaves[0]]]);
    expect(await nft.claimed(alice)).to.equal(true);
    expect(await nft.ownerOf(5)).to.equal(alice.address);
    expect(await nft.ownerOf(6)).to.equal(wallet.target);
  });

  it("moves a token for its holder or the approved account", async function () {
    const { nft, alice, bob, carol } = await loadFixture(deploy);
    await expect(nft.connect(carol).approve(carol, 1)).to.be.reverted;
    await expect(nft.connect(carol).transferFrom(bob, carol, 1)).to.be.reverted;
    await nft.connect(bob).approve(carol, 1);
    await nft.connect(carol).transferFrom(bob, alice, 1);
    await nft.connect(bob).transferFrom(bob, alice, 2);
    expect(await nft.getApproved(1)).to.equal(ethers.ZeroAddress);
    expect(await nft.balanceOf(alice)).to.equal(2);
    expect(await nft.balanceOf(bob)).to.equal(2);
  });

  it("closes, and then lets anyone pick the special token once", async function () {
    const { nft, service, relay, leaves, end, alice, bob } = await loadFixture(deploy);
    await expect(nft.draw()).to.be.reverted;
    await time.increaseTo(end);
    await expect(nft.mint({ value: COST })).to.be.reverted;
    await expect(nft.connect(alice).whitelistMint(alice, [leaves[1]])).to.be.reverted;
    await expect(nft.draw()).to.be.reverted;
    await service.publish(end, ethers.id("number"));
    await relay("draw", []);
    expect(await nft.goldenHolder()).to.equal(bob.address);
    await expect(nft.draw()).to.be.reverted;
  });

  it("does not always pick the same token", async function () {
    // The sale is the same in every round, so a pick made from its state alone never changes.
    const picked = new Set();
    for (let round = 0; round < 24 && picked.size < 2; round++) {
      const { nft, service, end, carol } = await loadFixture(deploy);
      await time.setNextBlockTimestamp(end + 10 * round + 1);
      await service.publish(end, ethers.id(`round ${round}`));
      await nft.connect(carol).draw();
      const id = await nft.goldenId();
      expect(id).to.be.within(1, 4);
      picked.add(id);
    }
    expect(picked.size).to.equal(2);
  });
});
