// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const { ZeroAddress: ZERO, MaxUint256: MAX } = ethers;

describe("TokenCreation", function () {
  // The token is connected to alice, who holds 100; bob may spend 50 of them.
  async function deploy() {
    const [minter, alice, bob, carol] = await ethers.getSigners();
    const asMinter = await ethers.deployContract("TokenCreation", ["Silver", "SLV", 1000]);
    await asMinter.mint(alice, 100);
    const token = asMinter.connect(alice);
    await token.approve(bob, 50);
    return { token, asMinter, asBob: token.connect(bob), minter, alice, bob, carol };
  }

  it("starts empty, with any cap but 0", async function () {
    await expect(ethers.deployContract("TokenCreation", ["A", "B", 0])).to.be.reverted;
    const token = await ethers.deployContract("TokenCreation", ["A", "B", 1]);
    expect(await token.name()).to.equal("A");
    expect(await token.symbol()).to.equal("B");
    expect(await token.cap()).to.equal(1);
    expect(await token.totalSupply()).to.equal(0);
  });

  it("lets only the minter mint", async function () {
    const { token, alice, bob, carol } = await loadFixture(deploy);
    for (const caller of [alice, bob, carol]) {
      await expect(token.connect(caller).mint(caller, 1)).to.be.reverted;
    }
  });

  it("mints up to the cap exactly, and again after a burn", async function () {
    const { token, asMinter, alice, bob } = await loadFixture(deploy);
    await expect(asMinter.mint(bob, 901)).to.be.reverted;
    await expect(asMinter.mint(bob, MAX)).to.be.reverted;
    await asMinter.mint(alice, 900);
    expect(await token.balanceOf(alice)).to.equal(1000);
    await expect(asMinter.mint(bob, 1)).to.be.reverted;
    await token.burn(30);
    expect(await token.totalSupply()).to.equal(970);
    await expect(asMinter.mint(bob, 31)).to.be.reverted;
    await asMinter.mint(bob, 30);
    expect(await token.totalSupply()).to.equal(1000);
    expect(await token.cap()).to.equal(1000);
  });

  it("handles the largest supply", async function () {
    const { minter, bob } = await loadFixture(deploy);
    const token = await ethers.deployContract("TokenCreation", ["A", "B", MAX]);
    await token.mint(minter, MAX);
    await expect(token.mint(bob, 1)).to.be.reverted;
    await token.transfer(bob, MAX);
    expect(await token.balanceOf(bob)).to.equal(MAX);
  });

  it("refuses the zero address", async function () {
    const { token, asMinter, asBob, alice, bob } = await loadFixture(deploy);
    for (const amount of [0, 1]) {
      await expect(asMinter.mint(ZERO, amount)).to.be.reverted;
      await expect(token.transfer(ZERO, amount)).to.be.reverted;
      await expect(token.approve(ZERO, amount)).to.be.reverted;
      await expect(asBob.transferFrom(alice, ZERO, amount)).to.be.reverted;
      await expect(asBob.transferFrom(ZERO, bob, amount)).to.be.reverted;
    }
  });

  it("burns the whole balance and no more", async function () {
    const { token, asMinter, alice, bob } = await loadFixture(deploy);
    await asMinter.mint(bob, 200);
    await expect(token.burn(101)).to.be.reverted;
    await token.burn(100);
    expect(await token.balanceOf(alice)).to.equal(0);
    expect(await token.balanceOf(ZERO)).to.equal(0);
    expect(await token.totalSupply()).to.equal(200);
  });

  it("transfers the whole balance and no more", async function () {
    const { token, asMinter, alice, bob } = await loadFixture(deploy);
    await asMinter.mint(bob, 7);
    await expect(token.transfer(bob, 101)).to.be.reverted;
    await token.transfer(bob, 100);
    expect(await token.balanceOf(alice)).to.equal(0);
    expect(await token.balanceOf(bob)).to.equal(107);
    expect(await token.totalSupply()).to.equal(107);
  });

  it("creates nothing in a transfer to oneself", async function () {
    const { token, asBob, alice, bob } = await loadFixture(deploy);
    await token.transfer(alice, 60);
    await asBob.transferFrom(alice, alice, 20);
    expect(await token.balanceOf(alice)).to.equal(100);
    expect(await token.allowance(alice, bob)).to.equal(30);
    await expect(token.transfer(alice, 101)).to.be.reverted;
  });

  it("replaces an allowance", async function () {
    const { token, asBob, alice, bob } = await loadFixture(deploy);
    await token.approve(bob, 500);
    expect(await token.allowance(alice, bob)).to.equal(500);
    expect(await token.allowance(bob, alice)).to.equal(0);
    await expect(asBob.transferFrom(alice, bob, 101)).to.be.reverted;
    await token.approve(bob, 0);
    await expect(asBob.transferFrom(alice, bob, 1)).to.be.reverted;
  });

  it("spends the whole allowance and no more", async function () {
    const { token, asBob, alice, bob, carol } = await loadFixture(deploy);
    await expect(asBob.transferFrom(alice, carol, 51)).to.be.reverted;
    await asBob.transferFrom(alice, carol, 20);
    await asBob.transferFrom(alice, carol, 30);
    await expect(asBob.transferFrom(alice, carol, 1)).to.be.reverted;
    expect(await token.allowance(alice, bob)).to.equal(0);
    expect(await token.balanceOf(alice)).to.equal(50);
    expect(await token.balanceOf(carol)).to.equal(50);
  });

  it("asks an allowance of everyone, even the holder and the minter", async function () {
    const { token, minter, alice, bob, carol } = await loadFixture(deploy);
    for (const caller of [minter, alice, carol]) {
      await expect(token.connect(caller).transferFrom(alice, bob, 1)).to.be.reverted;
    }
    await token.approve(alice, 5);
    await token.transferFrom(alice, bob, 2);
    expect(await token.allowance(alice, alice)).to.equal(3);
  });

  it("treats only the largest allowance as unlimited", async function () {
    const { token, asBob, alice, bob } = await loadFixture(deploy);
    for (const [before, after] of [[MAX, MAX], [MAX - 1n, MAX - 11n]]) {
      await token.approve(bob, before);
      await asBob.transferFrom(alice, bob, 10);
      expect(await token.allowance(alice, bob)).to.equal(after);
    }
    expect(await token.balanceOf(bob)).to.equal(20);
  });

  it("returns true", async function () {
    const { token, asBob, alice, bob } = await loadFixture(deploy);
    expect(await token.transfer.staticCall(bob, 1)).to.equal(true);
    expect(await token.approve.staticCall(bob, 1)).to.equal(true);
    expect(await asBob.transferFrom.staticCall(alice, bob, 1)).to.equal(true);
  });

  for (const amount of [0, 7]) {
    it(`emits indexed events for an amount of ${amount}`, async function () {
      const { token, asMinter, asBob, alice, bob, carol } = await loadFixture(deploy);
      async function emits(call, name, ...accounts) {
        const { logs } = await (await call).wait();
        const topic = ethers.id(`${name}(address,address,uint256)`);
        const words = [...accounts.map((account) => account.address ?? account), amount];
        const found = logs.filter((log) => log.topics[0] === topic);
        expect(found.map((log) => [...log.topics.slice(1), log.data]))
          .to.deep.equal([words.map((word) => ethers.toBeHex(word, 32))]);
      }
      await emits(asMinter.mint(bob, amount), "Transfer", ZERO, bob);
      await emits(token.burn(amount), "Transfer", alice, ZERO);
      await emits(token.transfer(bob, amount), "Transfer", alice, bob);
      await emits(token.transfer(alice, amount), "Transfer", alice, alice);
      await emits(token.approve(bob, amount), "Approval", alice, bob);
      await emits(asBob.transferFrom(alice, carol, amount), "Transfer", alice, carol);
    });
  }

  it("takes a contract as minter, holder and spender", async function () {
    const { minter, alice, bob } = await loadFixture(deploy);
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("TokenCreation");
    await relay.create((await factory.getDeployTransaction("A", "B", 100)).data);
    const token = factory.attach(await relay.created());
    const send = (name, ...args) =>
      relay.relay(token, token.interface.encodeFunctionData(name, args));
    await expect(token.mint(minter, 1)).to.be.reverted;
    await send("mint", relay.target, 50);
    await send("transfer", alice.address, 20);
    await expect(send("burn", 5)).to.emit(token, "Transfer").withArgs(relay.target, ZERO, 5);
    await expect(send("approve", bob.address, 9))
      .to.emit(token, "Approval").withArgs(relay.target, bob.address, 9);
    expect(await token.allowance(relay, bob)).to.equal(9);
    expect(await token.balanceOf(relay)).to.equal(25);

    // The account behind the transaction lends the contract none of its allowance.
    await token.connect(alice).approve(minter, MAX);
    await token.connect(alice).approve(relay, 8);
    await expect(send("transferFrom", alice.address, bob.address, 9)).to.be.reverted;
    await send("transferFrom", alice.address, bob.address, 6);
    expect(await token.allowance(alice, relay)).to.equal(2);
  });
});
