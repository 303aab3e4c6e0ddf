const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

async function deploy() {
  const [, alice, bob] = await ethers.getSigners();
  const nft = await ethers.deployContract("Collectible");
  await nft.mint(alice, 1);
  return { nft, alice, bob };
}

describe("Collectible", function () {
  it("mints and burns", async function () {
    const { nft, alice } = await loadFixture(deploy);
    expect(await nft.ownerOf(1)).to.equal(alice.address);
    expect(await nft.balanceOf(alice)).to.equal(1);
    await nft.connect(alice).burn(1);
    expect(await nft.balanceOf(alice)).to.equal(0);
  });

  it("lets the approved address transfer", async function () {
    const { nft, alice, bob } = await loadFixture(deploy);
    await nft.connect(alice).approve(bob, 1);
    expect(await nft.getApproved(1)).to.equal(bob.address);
    await expect(nft.connect(bob).transferFrom(alice, bob, 1))
      .to.emit(nft, "Transfer").withArgs(alice, bob, 1);
    expect(await nft.ownerOf(1)).to.equal(bob.address);
  });

  it("lets an operator transfer", async function () {
    const { nft, alice, bob } = await loadFixture(deploy);
    await nft.connect(alice).setApprovalForAll(bob, true);
    expect(await nft.isApprovedForAll(alice, bob)).to.equal(true);
    await nft.connect(bob).transferFrom(alice, bob, 1);
    expect(await nft.balanceOf(bob)).to.equal(1);
  });

  it("transfers safely to a contract", async function () {
    const { nft, alice } = await loadFixture(deploy);
    // MockRecipient accepts every token, and emits Notified with the arguments that it got.
    const recipient = await ethers.deployContract("MockRecipient");
    const send = nft.connect(alice)["safeTransferFrom(address,address,uint256,bytes)"];
    await expect(send(alice, recipient, 1, "0x1234"))
      .to.emit(recipient, "Notified").withArgs(alice, alice, 1, "0x1234");
    expect(await nft.ownerOf(1)).to.equal(recipient.target);
  });
});
