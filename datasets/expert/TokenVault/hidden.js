// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const M = 1000000n;
const { MaxUint256: MAX, ZeroAddress: ZERO } = ethers;
const ETHER = 10n ** 18n;
const [NO_DATA, RETURNS_FALSE, REVERTS] = [1, 2, 3];
const up = (a, b) => (a + b - 1n) / b;

async function deploy() {
  const [alice, bob, carol] = await ethers.getSigners();
  const token = await ethers.deployContract("MockToken");
  const vault = await ethers.deployContract("TokenVault", [token]);
  const agent = await ethers.deployContract("Reenterer");
  const call = (target, name, ...args) =>
    agent.relay(target, target.interface.encodeFunctionData(name, args));
  for (const account of [alice, bob, agent]) await token.mint(account, 1000n * ETHER);
  for (const account of [alice, bob]) await token.connect(account).approve(vault, MAX);
  await call(token, "approve", vault.target, MAX);
  return { token, vault, agent, call, alice, bob, carol };
}

// A price at which no conversion below comes out even.
const S = 1001n * M;
const A = 1778n;
async function uneven() {
  const context = await deploy();
  await context.vault.deposit(1000, context.alice);
  await context.token.mint(context.vault, 777);
  return context;
}

async function expectPrice(vault, s, a) {
  for (const x of [0n, 1n, 13n, 1234567n, a, s, 10n ** 30n + 7n]) {
    expect(await vault.convertToShares(x)).to.equal((x * s) / a);
    expect(await vault.previewDeposit(x)).to.equal((x * s) / a);
    expect(await vault.previewWithdraw(x)).to.equal(up(x * s, a));
    expect(await vault.convertToAssets(x)).to.equal((x * a) / s);
    expect(await vault.previewRedeem(x)).to.equal((x * a) / s);
    expect(await vault.previewMint(x)).to.equal(up(x * a, s));
  }
}

describe("TokenVault", function () {
  it("prices a vault without shares by the same formulas", async function () {
    const { token, vault } = await loadFixture(deploy);
    await expectPrice(vault, M, 1n);
    await token.mint(vault, 6);
    await expectPrice(vault, M, 7n);
  });

  it("rounds every conversion in the vault's favour", async function () {
    const { vault } = await loadFixture(uneven);
    await expectPrice(vault, S, A);
  });

  it("reports limits that can be used and not exceeded", async function () {
    const { vault, alice, bob } = await loadFixture(uneven);
    expect(await vault.maxDeposit(bob)).to.equal(MAX);
    expect(await vault.maxMint(bob)).to.equal(MAX);
    expect(await vault.maxWithdraw(bob)).to.equal(0);
    expect(await vault.maxRedeem(alice)).to.equal(1000n * M);
    const most = (1000n * M * A) / S;
    expect(await vault.maxWithdraw(alice)).to.equal(most);
    await vault.connect(bob).deposit(5000, bob);
    await expect(vault.withdraw(most + 1n, alice, alice)).to.be.reverted;
    await expect(vault.redeem(1000n * M + 1n, alice, alice)).to.be.reverted;
    await vault.withdraw(most, alice, alice);
  });

  for (const [name, given, assets, shares] of [
    ["deposit", 13n, 13n, (13n * S) / A],
    ["mint", 1234567n, up(1234567n * A, S), 1234567n],
  ]) {
    it(`charges the caller and credits the receiver in ${name}`, async function () {
      const { token, vault, alice, bob } = await loadFixture(uneven);
      const enter = vault.connect(bob)[name];
      expect(await enter.staticCall(given, alice)).to.equal(name === "mint" ? assets : shares);
      const tx = await enter(given, alice);
      await expect(tx).to.emit(vault, "Deposit").withArgs(bob, alice, assets, shares);
      await expect(tx).to.emit(vault, "Transfer").withArgs(ZERO, alice, shares);
      await expect(tx).to.changeTokenBalances(token, [bob, vault], [-assets, assets]);
      expect(await vault.balanceOf(alice)).to.equal(1000n * M + shares);
      expect(await vault.totalSupply()).to.equal(1000n * M + shares);
    });
  }

  for (const [name, given, assets, shares] of [
    ["withdraw", 13n, 13n, up(13n * S, A)],
    ["redeem", 1234567n, (1234567n * A) / S, 1234567n],
  ]) {
    it(`spends an allowance of shares and pays the receiver in ${name}`, async function () {
      const { token, vault, alice, bob, carol } = await loadFixture(uneven);
      const leave = vault.connect(bob)[name];
      await vault.approve(bob, shares - 1n);
      await expect(leave(given, carol, alice)).to.be.reverted;
      await expect(leave(given, alice, alice)).to.be.reverted;
      await vault.approve(bob, shares);
      expect(await leave.staticCall(given, carol, alice))
        .to.equal(name === "redeem" ? assets : shares);
      const tx = await leave(given, carol, alice);
      await expect(tx).to.emit(vault, "Withdraw").withArgs(bob, carol, alice, assets, shares);
      await expect(tx).to.emit(vault, "Transfer").withArgs(alice, ZERO, shares);
      expect(await token.balanceOf(carol)).to.equal(assets);
      expect(await vault.balanceOf(alice)).to.equal(1000n * M - shares);
      expect(await vault.totalSupply()).to.equal(1000n * M - shares);
      expect(await vault.allowance(alice, bob)).to.equal(0);
      await vault.approve(bob, MAX);
      await leave(given, carol, alice);
      expect(await vault.allowance(alice, bob)).to.equal(MAX);
      await vault.connect(bob).deposit(100, bob);
      await expect(vault[name](given, alice, bob)).to.be.reverted;
    });
  }

  it("refuses a call in which either amount is zero", async function () {
    const { token, vault, alice } = await loadFixture(uneven);
    await expect(vault.deposit(0, alice)).to.be.reverted;
    await expect(vault.mint(0, alice)).to.be.reverted;
    await expect(vault.withdraw(0, alice, alice)).to.be.reverted;
    await expect(vault.redeem(0, alice, alice)).to.be.reverted;
    await expect(vault.redeem(1, alice, alice)).to.be.reverted;
    await vault.mint(1, alice);
    await vault.withdraw(1, alice, alice);
    await token.mint(vault, ETHER);
    await expect(vault.deposit(1, alice)).to.be.reverted;
  });

  it("makes share inflation a loss for whoever tries it", async function () {
    const { token, vault, alice, bob } = await loadFixture(deploy);
    await vault.connect(bob).mint(1, bob);
    await token.connect(bob).transfer(vault, 100n * ETHER);
    await vault.deposit(100n * ETHER, alice);
    expect(await vault.maxWithdraw(alice)).to.be.above((9999n * ETHER) / 100n);
    await vault.connect(bob).redeem(1, bob, bob);
    expect(await token.balanceOf(bob)).to.be.below(901n * ETHER);
  });

  it("moves shares as an ERC-20", async function () {
    const { vault, alice, bob, carol } = await loadFixture(uneven);
    expect(await vault.approve.staticCall(bob, 1)).to.equal(true);
    expect(await vault.transfer.staticCall(bob, 1)).to.equal(true);
    await vault.approve(bob, 500);
    await expect(vault.approve(bob, 100)).to.emit(vault, "Approval").withArgs(alice, bob, 100);
    const pull = vault.connect(bob).transferFrom;
    expect(await pull.staticCall(alice, carol, 1)).to.equal(true);
    await expect(pull(alice, carol, 60)).to.emit(vault, "Transfer").withArgs(alice, carol, 60);
    await expect(pull(alice, carol, 41)).to.be.reverted;
    expect(await vault.allowance(alice, bob)).to.equal(40);
    await expect(vault.transfer(carol, 5)).to.emit(vault, "Transfer").withArgs(alice, carol, 5);
    await vault.connect(carol).transfer(carol, 65);
    await expect(vault.connect(carol).transfer(bob, 66)).to.be.reverted;
    expect(await vault.balanceOf(carol)).to.equal(65);
    expect(await vault.balanceOf(alice)).to.equal(1000n * M - 65n);
  });

  it("works with an asset that returns no data", async function () {
    const { token, vault, alice, carol } = await loadFixture(deploy);
    await token.setMode(NO_DATA);
    await vault.deposit(10, alice);
    await vault.mint(10n * M, alice);
    await vault.withdraw(5, carol, alice);
    await vault.redeem(15n * M, carol, alice);
    expect(await token.balanceOf(carol)).to.equal(20);
  });

  it("reverts when the asset fails", async function () {
    const { token, vault, alice } = await loadFixture(uneven);
    for (const mode of [RETURNS_FALSE, REVERTS]) {
      await token.setMode(mode);
      await expect(vault.deposit(10, alice)).to.be.reverted;
      await expect(vault.mint(M, alice)).to.be.reverted;
      await expect(vault.withdraw(10, alice, alice)).to.be.reverted;
      await expect(vault.redeem(M, alice, alice)).to.be.reverted;
    }
  });

  it("treats a contract as the caller", async function () {
    const { token, vault, agent, call, alice, bob } = await loadFixture(deploy);
    await expect(call(vault, "deposit", 10, alice.address))
      .to.emit(vault, "Deposit").withArgs(agent, alice, 10, 10n * M);
    expect(await token.balanceOf(agent)).to.equal(1000n * ETHER - 10n);
    await expect(call(vault, "redeem", M, bob.address, alice.address)).to.be.reverted;
    await vault.approve(agent, 5n * M);
    await expect(call(vault, "redeem", M, bob.address, alice.address))
      .to.emit(vault, "Withdraw").withArgs(agent, bob, alice, 1, M);
    await call(vault, "transferFrom", alice.address, agent.target, M);
    expect(await vault.allowance(alice, agent)).to.equal(3n * M);
    await vault.approve(agent, MAX);
    await call(vault, "transferFrom", alice.address, agent.target, M);
    expect(await vault.allowance(alice, agent)).to.equal(MAX);
    await call(vault, "transfer", bob.address, M);
    expect(await vault.balanceOf(agent)).to.equal(M);
    await expect(call(vault, "approve", bob.address, 7))
      .to.emit(vault, "Approval").withArgs(agent, bob, 7);
    expect(await vault.allowance(agent, bob)).to.equal(7);
  });

  for (const outer of ["deposit", "mint", "withdraw", "redeem"]) {
    it(`shows no half-finished state to a callback during ${outer}`, async function () {
      const { token, vault, agent, call, alice } = await loadFixture(deploy);
      const me = agent.target;
      await vault.deposit(1000, alice);
      await call(vault, "deposit", 5000, me);
      await token.setHooked(agent);
      const args = {
        deposit: [1000, me],
        mint: [1000n * M, me],
        withdraw: [1000, me, me],
        redeem: [1000n * M, me, me],
      };
      // Before and after every call here, one asset is worth exactly M shares.
      for (const [inner, innerArgs, fair] of [
        ["maxRedeem", [me], ["deposit", "mint"].includes(outer) ? 5000n * M : 4000n * M],
        ["convertToShares", [100], 100n * M],
        ["deposit", [100, me], 100n * M],
        ["redeem", [100n * M, me, me], 100n],
      ]) {
        await agent.arm(vault, vault.interface.encodeFunctionData(inner, innerArgs));
        await call(vault, outer, ...args[outer]);
        if (await agent.succeeded()) expect(BigInt(await agent.result())).to.equal(fair);
        expect(await vault.totalSupply()).to.equal((await token.balanceOf(vault)) * M);
        expect(await vault.balanceOf(agent)).to.equal((await vault.totalSupply()) - 1000n * M);
      }
    });
  }
});
