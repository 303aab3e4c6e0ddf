// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const DEFAULT = "Hello, World!";
const TWO_BYTES = "\u00e9";

describe("HelloWorld", function () {
  async function deploy() {
    const [, stranger] = await ethers.getSigners();
    const hello = await ethers.deployContract("HelloWorld");
    const relay = await ethers.deployContract("Relay");
    const viaRelay = (target, name, ...args) =>
      relay.relay(target, hello.interface.encodeFunctionData(name, args));
    return { hello, relay, viaRelay, stranger };
  }

  it("lets a stranger read but not write", async function () {
    const { hello, stranger } = await loadFixture(deploy);
    await hello.setGreeting("Hi");
    await expect(hello.connect(stranger).setGreeting("Bye")).to.be.reverted;
    await expect(hello.connect(stranger).reset()).to.be.reverted;
    expect(await hello.connect(stranger).greet()).to.equal("Hi");
  });

  it("refuses a contract that the owner calls", async function () {
    const { hello, viaRelay } = await loadFixture(deploy);
    await hello.setGreeting("Hi");
    await expect(viaRelay(hello, "setGreeting", "Bye")).to.be.reverted;
    await expect(viaRelay(hello, "reset")).to.be.reverted;
  });

  it("obeys the contract that deployed it", async function () {
    const { relay, viaRelay } = await loadFixture(deploy);
    const factory = await ethers.getContractFactory("HelloWorld");
    await relay.create(factory.bytecode);
    const hello = factory.attach(await relay.created());
    await expect(hello.setGreeting("Bye")).to.be.reverted;
    await viaRelay(hello, "setGreeting", "Hi");
    expect(await hello.greet()).to.equal("Hi");
    await viaRelay(hello, "reset");
    expect(await hello.greet()).to.equal(DEFAULT);
  });

  it("accepts 1 to 64 bytes", async function () {
    const { hello } = await loadFixture(deploy);
    for (const text of ["a".repeat(64), "a", TWO_BYTES.repeat(32), " "]) {
      await hello.setGreeting(text);
      expect(await hello.greet()).to.equal(text);
    }
  });

  it("refuses 0 bytes and more than 64", async function () {
    const { hello } = await loadFixture(deploy);
    for (const text of ["", "a".repeat(65), TWO_BYTES.repeat(33), "a".repeat(300)]) {
      await expect(hello.setGreeting(text)).to.be.reverted;
    }
  });

  it("refuses a change that changes nothing", async function () {
    const { hello } = await loadFixture(deploy);
    await expect(hello.setGreeting(DEFAULT)).to.be.reverted;
    await expect(hello.reset()).to.be.reverted;
    await hello.setGreeting("Hi");
    await expect(hello.setGreeting("Hi")).to.be.reverted;
    await hello.reset();
    await expect(hello.reset()).to.be.reverted;
    await hello.setGreeting("Hi");
    await hello.setGreeting(DEFAULT);
    await expect(hello.reset()).to.be.reverted;
  });

  it("announces and counts each change, however small", async function () {
    const { hello } = await loadFixture(deploy);
    const long = "x".repeat(63);
    let previous = DEFAULT;
    let changes = 0;
    expect(await hello.changeCount()).to.equal(0);
    for (const text of ["Hi", "hi", "Hi", `${long}a`, `${long}b`, DEFAULT]) {
      await expect(hello.setGreeting(text))
        .to.emit(hello, "GreetingChanged")
        .withArgs(previous, text);
      expect(await hello.changeCount()).to.equal(++changes);
      previous = text;
    }
  });

  it("announces and counts a reset", async function () {
    const { hello } = await loadFixture(deploy);
    await hello.setGreeting("Hi");
    await expect(hello.reset()).to.emit(hello, "GreetingChanged").withArgs("Hi", DEFAULT);
    expect(await hello.changeCount()).to.equal(2);
  });

  it("indexes neither greeting", async function () {
    const { hello } = await loadFixture(deploy);
    const { inputs } = hello.interface.getEvent("GreetingChanged(string,string)");
    expect(inputs.map((input) => !!input.indexed)).to.deep.equal([false, false]);
  });
});
