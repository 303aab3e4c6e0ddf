// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, setBalance } = require("@nomicfoundation/hardhat-network-helpers");

describe("PaymentSplit", function () {
  const create = (payees, shares) => ethers.deployContract("PaymentSplit", [payees, shares]);
  const balance = (account) => ethers.provider.getBalance(account);

  async function deploy() {
    const [payer, alice, bob] = await ethers.getSigners();
    const mock = await ethers.deployContract("MockPayee");
    const split = await create([alice, bob, mock], [5, 3, 2]);
    const pay = (value) => payer.sendTransaction({ to: split, value });
    return { split, pay, mock, payer, alice, bob };
  }

  it("refuses empty or unequal arrays", async function () {
    const { alice, bob } = await loadFixture(deploy);
    await expect(create([], [])).to.be.reverted;
    await expect(create([alice], [1, 2])).to.be.reverted;
    await expect(create([alice, bob], [1])).to.be.reverted;
  });

  it("refuses a zero address, zero shares or a duplicate", async function () {
    const { alice, bob } = await loadFixture(deploy);
    await expect(create([ethers.ZeroAddress, bob], [1, 1])).to.be.reverted;
    await expect(create([alice, ethers.ZeroAddress], [1, 1])).to.be.reverted;
    await expect(create([alice, bob], [0, 1])).to.be.reverted;
    await expect(create([alice, bob], [1, 0])).to.be.reverted;
    await expect(create([alice, alice], [1, 1])).to.be.reverted;
    await expect(create([alice, bob, alice], [2, 3, 4])).to.be.reverted;
  });

  it("pays a sole payee a single wei", async function () {
    const { payer, alice } = await loadFixture(deploy);
    const split = await create([alice], [1]);
    await payer.sendTransaction({ to: split, value: 1 });
    await expect(split.connect(alice).release()).to.changeEtherBalance(alice, 1);
  });

  it("gives nothing to a stranger, even the deployer", async function () {
    const { split, pay, payer } = await loadFixture(deploy);
    await pay(1000);
    expect(await split.sharesOf(payer)).to.equal(0);
    expect(await split.releasable(payer)).to.equal(0);
    await expect(split.release()).to.be.reverted;
  });

  it("reverts when nothing is due", async function () {
    const { split, pay, alice, bob } = await loadFixture(deploy);
    await expect(split.connect(alice).release()).to.be.reverted;
    await pay(3);
    await expect(split.connect(bob).release()).to.be.reverted;
    await split.connect(alice).release();
    await expect(split.connect(alice).release()).to.be.reverted;
  });

  it("keeps account over many payments and releases", async function () {
    const { split, pay, alice, bob, mock } = await loadFixture(deploy);
    const shares = new Map([[alice, 5n], [bob, 3n], [mock, 2n]]);
    const paid = new Map([[alice, 0n], [bob, 0n], [mock, 0n]]);
    let received = 0n;
    const due = (payee) => (received * shares.get(payee)) / 10n - paid.get(payee);
    const steps = [[101n, alice], [0n, bob], [57n, alice], [999n, bob], [13n, bob], [7n, alice]];
    for (const [value, payee] of steps) {
      if (value > 0n) await pay(value);
      received += value;
      const amount = due(payee);
      await expect(split.connect(payee).release()).to.changeEtherBalance(payee, amount);
      paid.set(payee, paid.get(payee) + amount);
      for (const account of shares.keys()) {
        expect(await split.releasable(account)).to.equal(due(account));
        expect(await split.released(account)).to.equal(paid.get(account));
        expect(await split.sharesOf(account)).to.equal(shares.get(account));
      }
      expect(await split.totalReleased()).to.equal(paid.get(alice) + paid.get(bob));
    }
  });

  it("lets fractions of a wei add up", async function () {
    const { split, pay, bob } = await loadFixture(deploy);
    for (const expected of [0, 1, 1, 2, 3]) {
      await pay(2);
      expect(await split.releasable(bob)).to.equal(expected);
    }
  });

  it("is exact with very large shares", async function () {
    const { payer, alice, bob } = await loadFixture(deploy);
    const split = await create([alice, bob], [2n ** 125n, 2n ** 126n]);
    const third = ethers.parseEther("100");
    await payer.sendTransaction({ to: split, value: 3n * third + 2n });
    expect(await split.releasable(alice)).to.equal(third);
    expect(await split.releasable(bob)).to.equal(2n * third + 1n);
  });

  it("splits ether that arrived without a call", async function () {
    const { split, pay, alice, bob } = await loadFixture(deploy);
    await pay(100);
    await split.connect(alice).release();
    await setBalance(split.target, (await balance(split)) + 200n);
    expect(await split.releasable(bob)).to.equal(90);
    await expect(split.connect(alice).release()).to.changeEtherBalance(alice, 100);
  });

  it("serves a contract, and names it in indexed events", async function () {
    const { split, mock } = await loadFixture(deploy);
    async function emits(call, name, amount) {
      const { logs } = await (await call).wait();
      const found = logs.filter((log) => log.topics[0] === ethers.id(`${name}(address,uint256)`));
      expect(found.map((log) => [...log.topics.slice(1), log.data]))
        .to.deep.equal([[ethers.toBeHex(mock.target, 32), ethers.toBeHex(amount, 32)]]);
    }
    for (const value of [100, 300]) {
      await emits(mock.pay(split, { value }), "PaymentReceived", value);
      await emits(mock.collect(split), "PaymentReleased", value / 5);
    }
    expect(await balance(mock)).to.equal(80);
    expect(await split.released(mock)).to.equal(80);
  });

  it("keeps the part of a payee that refuses, and pays the others", async function () {
    const { split, pay, mock, alice } = await loadFixture(deploy);
    await mock.configure(true, 0);
    await pay(100);
    await expect(mock.collect(split)).to.be.reverted;
    await expect(split.connect(alice).release()).to.changeEtherBalance(alice, 50);
    await mock.configure(false, 0);
    await mock.collect(split);
    expect(await balance(mock)).to.equal(20);
  });

  it("pays a payee that calls back only its part", async function () {
    const { split, pay, mock, alice, bob } = await loadFixture(deploy);
    await pay(1000);
    await mock.configure(false, 2);
    await mock.collect(split);
    expect(await balance(mock)).to.equal(200);
    expect(await split.totalReleased()).to.equal(200);
    await expect(split.connect(alice).release()).to.changeEtherBalance(alice, 500);
    await expect(split.connect(bob).release()).to.changeEtherBalance(bob, 300);
  });
});
