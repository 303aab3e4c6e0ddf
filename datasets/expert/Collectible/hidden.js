// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const { MaxUint256: MAX, ZeroAddress: ZERO } = ethers;
const PLAIN = "transferFrom(address,address,uint256)";
const SAFE = "safeTransferFrom(address,address,uint256)";
const SAFE_DATA = "safeTransferFrom(address,address,uint256,bytes)";
const ACCEPT = ethers.zeroPadBytes("0x150b7a02", 32);

async function deploy() {
  const [minter, alice, bob, carol] = await ethers.getSigners();
  const nft = await ethers.deployContract("Collectible");
  const recipient = await ethers.deployContract("MockRecipient");
  const relay = await ethers.deployContract("Relay");
  await nft.mint(alice, 1);
  await nft.mint(alice, 2);
  return { nft, recipient, relay, minter, alice, bob, carol };
}

describe("Collectible", function () {
  it("supports exactly two interfaces", async function () {
    const { nft } = await loadFixture(deploy);
    for (const id of ["0x01ffc9a7", "0x80ac58cd"]) {
      expect(await nft.supportsInterface(id)).to.equal(true);
    }
    for (const id of ["0x00000000", "0x5b5e139f", "0x780e9d63", "0xffffffff"]) {
      expect(await nft.supportsInterface(id)).to.equal(false);
    }
  });

  it("mints any unused id, for the minter only", async function () {
    const { nft, alice, bob } = await loadFixture(deploy);
    await expect(nft.connect(alice).mint(alice, 3)).to.be.reverted;
    await expect(nft.mint(ZERO, 3)).to.be.reverted;
    await expect(nft.mint(bob, 1)).to.be.reverted;
    for (const id of [0, MAX]) {
      await expect(nft.mint(bob, id)).to.emit(nft, "Transfer").withArgs(ZERO, bob, id);
      expect(await nft.ownerOf(id)).to.equal(bob.address);
    }
    expect(await nft.balanceOf(bob)).to.equal(2);
  });

  it("refuses the zero address and missing tokens", async function () {
    const { nft, bob } = await loadFixture(deploy);
    await expect(nft.balanceOf(ZERO)).to.be.reverted;
    await expect(nft.setApprovalForAll(ZERO, true)).to.be.reverted;
    await expect(nft.ownerOf(9)).to.be.reverted;
    await expect(nft.getApproved(9)).to.be.reverted;
    await expect(nft.approve(bob, 9)).to.be.reverted;
    await expect(nft.burn(9)).to.be.reverted;
  });

  it("lets the owner and operators approve, but not the approved address", async function () {
    const { nft, alice, bob, carol } = await loadFixture(deploy);
    await expect(nft.approve(bob, 1)).to.be.reverted;
    await nft.connect(alice).approve(bob, 1);
    await expect(nft.connect(bob).approve(carol, 1)).to.be.reverted;
    await nft.connect(alice).setApprovalForAll(carol, true);
    await expect(nft.connect(carol).approve(carol, 1))
      .to.emit(nft, "Approval").withArgs(alice, carol, 1);
    await expect(nft.connect(bob).transferFrom(alice, bob, 1)).to.be.reverted;
    await nft.connect(alice).approve(ZERO, 1);
    expect(await nft.getApproved(1)).to.equal(ZERO);
  });

  it("keeps an operator to one owner, until revoked", async function () {
    const { nft, alice, bob, carol } = await loadFixture(deploy);
    await expect(nft.connect(alice).setApprovalForAll(bob, true))
      .to.emit(nft, "ApprovalForAll").withArgs(alice, bob, true);
    expect(await nft.isApprovedForAll(bob, alice)).to.equal(false);
    await nft.connect(bob).transferFrom(alice, carol, 1);
    await expect(nft.connect(bob).transferFrom(carol, bob, 1)).to.be.reverted;
    await expect(nft.connect(bob).transferFrom(alice, bob, 1)).to.be.reverted;
    await expect(nft.connect(alice).setApprovalForAll(bob, false))
      .to.emit(nft, "ApprovalForAll").withArgs(alice, bob, false);
    await expect(nft.connect(bob).transferFrom(alice, bob, 2)).to.be.reverted;
  });

  for (const method of [PLAIN, SAFE, SAFE_DATA]) {
    const send = (nft, caller, ...args) =>
      nft.connect(caller)[method](...args, ...(method === SAFE_DATA ? ["0x"] : []));

    it(`checks the caller, the owner and the recipient in ${method}`, async function () {
      const { nft, minter, alice, bob, carol } = await loadFixture(deploy);
      await nft.mint(bob, 3);
      await nft.connect(alice).approve(bob, 2);
      await expect(send(nft, minter, alice, bob, 1)).to.be.reverted;
      await expect(send(nft, bob, alice, bob, 1)).to.be.reverted;
      await expect(send(nft, bob, bob, carol, 1)).to.be.reverted;
      await expect(send(nft, alice, bob, carol, 1)).to.be.reverted;
      await expect(send(nft, bob, alice, carol, 3)).to.be.reverted;
      await expect(send(nft, alice, alice, ZERO, 1)).to.be.reverted;
      await expect(send(nft, minter, ZERO, bob, 9)).to.be.reverted;
    });

    it(`moves the token and clears its approval in ${method}`, async function () {
      const { nft, alice, bob, carol } = await loadFixture(deploy);
      await nft.mint(carol, 3);
      await nft.connect(alice).approve(bob, 1);
      await expect(send(nft, bob, alice, carol, 1))
        .to.emit(nft, "Transfer").withArgs(alice, carol, 1);
      expect(await nft.ownerOf(1)).to.equal(carol.address);
      expect(await nft.balanceOf(alice)).to.equal(1);
      expect(await nft.balanceOf(carol)).to.equal(2);
      expect(await nft.getApproved(1)).to.equal(ZERO);
      await expect(send(nft, bob, carol, bob, 1)).to.be.reverted;
    });
  }

  it("treats a transfer to the same owner like any other", async function () {
    const { nft, alice, bob } = await loadFixture(deploy);
    await nft.connect(alice).approve(bob, 1);
    await expect(nft.connect(alice).transferFrom(alice, alice, 1))
      .to.emit(nft, "Transfer").withArgs(alice, alice, 1);
    expect(await nft.balanceOf(alice)).to.equal(2);
    expect(await nft.getApproved(1)).to.equal(ZERO);
  });

  it("burns for authorised callers only, and forgets the approval", async function () {
    const { nft, alice, bob, carol } = await loadFixture(deploy);
    await expect(nft.burn(1)).to.be.reverted;
    await nft.connect(alice).approve(bob, 1);
    await expect(nft.connect(bob).burn(1)).to.emit(nft, "Transfer").withArgs(alice, ZERO, 1);
    expect(await nft.balanceOf(alice)).to.equal(1);
    await expect(nft.ownerOf(1)).to.be.reverted;
    await expect(nft.getApproved(1)).to.be.reverted;
    await nft.mint(carol, 1);
    expect(await nft.getApproved(1)).to.equal(ZERO);
    await expect(nft.connect(bob).transferFrom(carol, bob, 1)).to.be.reverted;
    await nft.connect(alice).setApprovalForAll(carol, true);
    await nft.connect(carol).burn(2);
    expect(await nft.balanceOf(alice)).to.equal(0);
  });

  it("tells the recipient who called and where the token came from", async function () {
    const { nft, recipient, minter, alice, bob } = await loadFixture(deploy);
    await nft.connect(alice).setApprovalForAll(bob, true);
    await expect(nft.connect(bob)[SAFE](alice, recipient, 1))
      .to.emit(recipient, "Notified").withArgs(bob, alice, 1, "0x");
    await expect(nft.connect(bob)[SAFE_DATA](alice, recipient, 2, "0xabcd"))
      .to.emit(recipient, "Notified").withArgs(bob, alice, 2, "0xabcd");
    await expect(nft.mint(recipient, 3))
      .to.emit(recipient, "Notified").withArgs(minter, ZERO, 3, "0x");
  });

  for (const [what, answer, reverts] of [
    ["gives a lower answer", ethers.ZeroHash, false],
    ["gives a higher answer", ethers.zeroPadBytes("0x150b7a03", 32), false],
    ["gives no answer", "0x", false],
    ["reverts with the right answer", ACCEPT, true],
  ]) {
    it(`refuses a recipient that ${what}`, async function () {
      const { nft, recipient, alice } = await loadFixture(deploy);
      await recipient.setAnswer(answer, reverts);
      await expect(nft.connect(alice)[SAFE](alice, recipient, 1)).to.be.reverted;
      await expect(nft.connect(alice)[SAFE_DATA](alice, recipient, 1, "0x01")).to.be.reverted;
      await expect(nft.mint(recipient, 3)).to.be.reverted;
    });
  }

  it("never calls the recipient of a plain transfer", async function () {
    const { nft, recipient, relay, alice } = await loadFixture(deploy);
    await expect(nft.connect(alice)[SAFE](alice, relay, 1)).to.be.reverted;
    await nft.connect(alice).transferFrom(alice, relay, 1);
    await expect(nft.connect(alice).transferFrom(alice, recipient, 2))
      .not.to.emit(recipient, "Notified");
  });

  it("lets a recipient pass the token on while it is notified", async function () {
    const { nft, recipient, alice, bob } = await loadFixture(deploy);
    const forward = (id) =>
      recipient.setCallback(
        nft.interface.encodeFunctionData(SAFE, [recipient.target, bob.address, id]),
      );
    await forward(1);
    await nft.connect(alice)[SAFE](alice, recipient, 1);
    await forward(3);
    await nft.mint(recipient, 3);
    expect(await nft.ownerOf(1)).to.equal(bob.address);
    expect(await nft.ownerOf(3)).to.equal(bob.address);
    expect(await nft.balanceOf(recipient)).to.equal(0);
    expect(await nft.balanceOf(bob)).to.equal(2);
  });

  it("lets a recipient burn or approve while it is notified", async function () {
    const { nft, recipient, alice, bob } = await loadFixture(deploy);
    await recipient.setCallback(nft.interface.encodeFunctionData("burn", [1]));
    await nft.connect(alice)[SAFE](alice, recipient, 1);
    await expect(nft.ownerOf(1)).to.be.reverted;
    await recipient.setCallback(nft.interface.encodeFunctionData("approve", [bob.address, 2]));
    await nft.connect(alice)[SAFE](alice, recipient, 2);
    expect(await nft.getApproved(2)).to.equal(bob.address);
    expect(await nft.balanceOf(recipient)).to.equal(1);
  });

  it("treats a contract as the caller", async function () {
    const { recipient, relay, minter, alice } = await loadFixture(deploy);
    const factory = await ethers.getContractFactory("Collectible");
    await relay.create(factory.bytecode);
    const nft = factory.attach(await relay.created());
    const call = (name, ...args) => relay.relay(nft, nft.interface.encodeFunctionData(name, args));
    await expect(nft.mint(alice, 1)).to.be.reverted;
    for (const id of [1, 2]) await call("mint", minter.address, id);
    await expect(call("burn", 1)).to.be.reverted;
    await nft.approve(relay, 1);
    await expect(call(SAFE, minter.address, recipient.target, 1))
      .to.emit(recipient, "Notified").withArgs(relay, minter, 1, "0x");
    await nft.setApprovalForAll(relay, true);
    await call("burn", 2);
    await expect(call("setApprovalForAll", alice.address, true))
      .to.emit(nft, "ApprovalForAll").withArgs(relay, alice, true);
    expect(await nft.isApprovedForAll(relay, alice)).to.equal(true);
  });
});
