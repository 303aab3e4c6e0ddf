const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("HelloWorld", function () {
  async function deploy() {
    return { hello: await ethers.deployContract("HelloWorld") };
  }

  it("greets the world", async function () {
    const { hello } = await loadFixture(deploy);
    expect(await hello.greet()).to.equal("Hello, World!");
  });

  it("changes the greeting", async function () {
    const { hello } = await loadFixture(deploy);
    await expect(hello.setGreeting("Good morning")).to.emit(hello, "GreetingChanged");
    expect(await hello.greet()).to.equal("Good morning");
    expect(await hello.changeCount()).to.equal(1);
  });

  it("resets the greeting", async function () {
    const { hello } = await loadFixture(deploy);
    await hello.setGreeting("Good morning");
    await hello.reset();
    expect(await hello.greet()).to.equal("Hello, World!");
  });
});
