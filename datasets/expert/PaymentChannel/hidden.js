// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, setBalance, time } = require("@nomicfoundation/hardhat-network-helpers");

const ORDER = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
const TYPES = { Voucher: [{ name: "total", type: "uint256" }] };

async function domain(channel) {
  const { chainId } = await ethers.provider.getNetwork();
  return { name: "PaymentChannel", version: "1", chainId, verifyingContract: channel.target };
}

async function voucher(key, channel, total, changes = {}) {
  return key.signTypedData({ ...(await domain(channel)), ...changes }, TYPES, { total });
}

describe("PaymentChannel", function () {
  async function deploy() {
    const [sender, signer, recipient, ...others] = await ethers.getSigners();
    const expiry = (await time.latest()) + 1000;
    const factory = await ethers.getContractFactory("PaymentChannel");
    const channel = await factory.deploy(signer, recipient, expiry, { value: 1000 });
    const payee = channel.connect(recipient);
    const sign = (total) => voucher(signer, channel, total);
    const claim = async (total) => payee.claim(total, await sign(total));
    const close = async (total) => payee.close(total, await sign(total));
    const parties = { sender, signer, recipient, strangers: others.slice(0, 6) };
    return { ...parties, expiry, factory, channel, payee, sign, claim, close };
  }

  async function betweenContracts() {
    const [, signer] = await ethers.getSigners();
    const sender = await ethers.deployContract("Party");
    const recipient = await ethers.deployContract("Party");
    const expiry = (await time.latest()) + 1000;
    const factory = await ethers.getContractFactory("PaymentChannel");
    const { data } = await factory.getDeployTransaction(signer, recipient, expiry);
    await sender.create(data, { value: 1000 });
    const channel = factory.attach(await sender.created());
    const encode = (name, ...args) => channel.interface.encodeFunctionData(name, args);
    const signed = async (name, n) => encode(name, n, await voucher(signer, channel, n));
    const redeem = async (name, total) => recipient.relay(channel, await signed(name, total));
    return { sender, recipient, expiry, channel, encode, signed, redeem };
  }

  it("checks the constructor's arguments", async function () {
    const { signer, recipient, expiry, factory } = await loadFixture(deploy);
    await expect(factory.deploy(ethers.ZeroAddress, recipient, expiry)).to.be.reverted;
    await expect(factory.deploy(signer, ethers.ZeroAddress, expiry)).to.be.reverted;
    await time.setNextBlockTimestamp(expiry - 1);
    const empty = await factory.deploy(signer, recipient, expiry);
    expect(await empty.deposited()).to.equal(0);
    await time.setNextBlockTimestamp(expiry);
    await expect(factory.deploy(signer, recipient, expiry)).to.be.reverted;
    await expect(factory.deploy(signer, recipient, expiry - 1)).to.be.reverted;
  });

  it("keeps each party to its own functions", async function () {
    const { sender, signer, recipient, strangers, expiry, channel, sign } =
      await loadFixture(deploy);
    for (const who of [sender, signer, ...strangers]) {
      await expect(channel.connect(who).claim(1, await sign(1))).to.be.reverted;
      await expect(channel.connect(who).close(1, await sign(1))).to.be.reverted;
      await expect(channel.connect(who).close(0, "0x")).to.be.reverted;
    }
    for (const who of [recipient, signer, ...strangers]) {
      await expect(channel.connect(who).deposit({ value: 1 })).to.be.reverted;
      await expect(channel.connect(who).extend(expiry + 1)).to.be.reverted;
    }
    await time.increaseTo(expiry);
    for (const who of [recipient, signer, ...strangers]) {
      await expect(channel.connect(who).refund()).to.be.reverted;
    }
  });

  it("accounts for claims, deposits, the close and the refund", async function () {
    const { sender, recipient, channel, claim, close } = await loadFixture(deploy);
    await expect(claim(1)).to.emit(channel, "Claimed").withArgs(1, 1);
    await expect(claim(1000)).to.emit(channel, "Claimed").withArgs(1000, 999);
    await expect(channel.deposit({ value: 500 })).to.emit(channel, "Deposited").withArgs(500);
    const closing = await close(1200);
    await expect(closing).to.emit(channel, "Claimed").withArgs(1200, 200);
    await expect(closing).to.emit(channel, "Closed").withArgs(1200);
    await expect(closing).to.changeEtherBalances([recipient, sender], [200, 0]);
    await expect(channel.refund()).to.emit(channel, "Refunded").withArgs(300);
    await expect(channel.refund()).to.be.reverted;
    expect(await channel.deposited()).to.equal(1500);
    expect(await channel.paid()).to.equal(1200);
  });

  it("refuses a used or superseded voucher", async function () {
    const { claim, close } = await loadFixture(deploy);
    await expect(claim(0)).to.be.reverted;
    await claim(300);
    await expect(claim(300)).to.be.reverted;
    await expect(claim(299)).to.be.reverted;
    await expect(close(299)).to.be.reverted;
  });

  it("does not count forced ether as deposited, but refunds it", async function () {
    const { sender, channel, claim, close } = await loadFixture(deploy);
    await setBalance(channel.target, 5000);
    await channel.deposit({ value: 1 });
    expect(await channel.deposited()).to.equal(1001);
    await expect(claim(1002)).to.be.reverted;
    await expect(close(1002)).to.be.reverted;
    await close(1001);
    await expect(channel.refund()).to.changeEtherBalance(sender, 4000);
  });

  it("refuses a voucher of another key, total, channel or chain", async function () {
    const { sender, signer, recipient, strangers, expiry, factory, channel, payee, sign } =
      await loadFixture(deploy);
    const twin = await factory.deploy(signer, recipient, expiry, { value: 1000 });
    const bad = [
      await sign(101),
      await voucher(signer, twin, 100),
      await voucher(signer, channel, 100, { chainId: 5 }),
    ];
    for (const key of [sender, recipient, ...strangers]) bad.push(await voucher(key, channel, 100));
    for (const signature of bad) {
      await expect(payee.claim(100, signature)).to.be.reverted;
      await expect(payee.close(100, signature)).to.be.reverted;
    }
  });

  it("refuses malformed and malleated signatures", async function () {
    const { payee, sign } = await loadFixture(deploy);
    const good = await sign(100);
    const { r, s, v, compactSerialized } = ethers.Signature.from(good);
    const bad = [
      "0x",
      compactSerialized,
      ethers.concat([good, "0x00"]),
      ethers.concat([r, s, ethers.toBeHex(v - 27, 1)]),
      ethers.concat([r, ethers.toBeHex(ORDER - BigInt(s), 32), ethers.toBeHex(55 - v, 1)]),
      ethers.concat([ethers.ZeroHash, ethers.ZeroHash, "0x1b"]),
    ];
    for (const signature of bad) {
      await expect(payee.claim(100, signature)).to.be.reverted;
      await expect(payee.close(100, signature)).to.be.reverted;
    }
    await payee.claim(100, good);
  });

  it("accepts the highest allowed s, and no higher", async function () {
    const { sender, recipient, expiry, factory } = await loadFixture(deploy);
    // Choose the signature first, then name as signer whichever address it recovers to.
    const r = ethers.dataSlice(new ethers.SigningKey(ethers.id("point")).publicKey, 1, 33);
    const nonce = await sender.getNonce();
    const target = ethers.getCreateAddress({ from: sender.address, nonce });
    const digest = ethers.TypedDataEncoder.hash(await domain({ target }), TYPES, { total: 100 });
    const highest = ethers.concat([r, ethers.toBeHex(ORDER / 2n, 32), "0x1b"]);
    const twin = ethers.concat([r, ethers.toBeHex(ORDER / 2n + 1n, 32), "0x1c"]);
    const signer = ethers.recoverAddress(digest, highest);
    const channel = await factory.deploy(signer, recipient, expiry, { value: 1000 });
    await expect(channel.connect(recipient).claim(100, twin)).to.be.reverted;
    await channel.connect(recipient).claim(100, highest);
    expect(await channel.paid()).to.equal(100);
  });

  it("stays closed", async function () {
    const { expiry, channel, claim, close } = await loadFixture(deploy);
    await close(100);
    await expect(claim(200)).to.be.reverted;
    await expect(close(200)).to.be.reverted;
    await expect(close(100)).to.be.reverted;
    await expect(channel.deposit({ value: 1 })).to.be.reverted;
    await expect(channel.extend(expiry + 1)).to.be.reverted;
  });

  it("is open until the second before the expiry", async function () {
    const { sender, expiry, channel, claim } = await loadFixture(deploy);
    await time.setNextBlockTimestamp(expiry - 1);
    await claim(100);
    await time.setNextBlockTimestamp(expiry);
    await expect(channel.refund()).to.changeEtherBalance(sender, 900);
    expect(await channel.expiry()).to.equal(expiry);
  });

  it("refunds nothing in the second before the expiry", async function () {
    const { expiry, channel } = await loadFixture(deploy);
    await time.setNextBlockTimestamp(expiry - 1);
    await expect(channel.refund()).to.be.reverted;
  });

  const actions = {
    claim: (f) => f.claim(100),
    close: (f) => f.close(100),
    deposit: (f) => f.channel.deposit({ value: 1 }),
    extend: (f) => f.channel.extend(f.expiry + 500),
  };
  for (const [name, act] of Object.entries(actions)) {
    it(`refuses ${name} at the expiry and after it`, async function () {
      const fixture = await loadFixture(deploy);
      await time.setNextBlockTimestamp(fixture.expiry);
      await expect(act(fixture)).to.be.reverted;
      await time.increase(10);
      await expect(act(fixture)).to.be.reverted;
    });
  }

  it("refuses an empty deposit", async function () {
    const { channel } = await loadFixture(deploy);
    await expect(channel.deposit()).to.be.reverted;
  });

  it("moves the expiry only forwards", async function () {
    const { recipient, expiry, channel, claim } = await loadFixture(deploy);
    await expect(channel.extend(expiry)).to.be.reverted;
    await expect(channel.extend(expiry - 1)).to.be.reverted;
    await expect(channel.extend(expiry + 1)).to.emit(channel, "Extended").withArgs(expiry + 1);
    await channel.extend(expiry + 500);
    await time.increaseTo(expiry + 100);
    await expect(channel.refund()).to.be.reverted;
    await expect(claim(100)).to.changeEtherBalance(recipient, 100);
  });

  it("obeys contracts, not the account behind them", async function () {
    const { sender, expiry, channel, encode, redeem } = await loadFixture(betweenContracts);
    await expect(channel.deposit({ value: 1 })).to.be.reverted;
    await sender.relay(channel, encode("deposit"), { value: 1 });
    await sender.relay(channel, encode("extend", expiry + 1));
    await redeem("close", 1000);
    await expect(channel.refund()).to.be.reverted;
    await expect(sender.relay(channel, encode("refund"))).to.changeEtherBalance(sender, 1);
  });

  it("closes although the sender refuses ether, and keeps the refund", async function () {
    const { sender, recipient, channel, encode, redeem } = await loadFixture(betweenContracts);
    await sender.setRefusing(true);
    await expect(redeem("close", 300)).to.changeEtherBalance(recipient, 300);
    await expect(sender.relay(channel, encode("refund"))).to.be.reverted;
    await sender.setRefusing(false);
    await expect(sender.relay(channel, encode("refund"))).to.changeEtherBalance(sender, 700);
  });

  for (const paid of [0, 100]) {
    it(`lets a refusing recipient only close, unsigned, at ${paid}`, async function () {
      const { sender, recipient, channel, encode, redeem } = await loadFixture(betweenContracts);
      if (paid) await redeem("claim", paid);
      await recipient.setRefusing(true);
      await expect(redeem("claim", 300)).to.be.reverted;
      await expect(redeem("close", 300)).to.be.reverted;
      const closing = await recipient.relay(channel, encode("close", paid, "0x"));
      await expect(closing).to.emit(channel, "Closed").withArgs(paid);
      await expect(closing).not.to.emit(channel, "Claimed");
      await expect(sender.relay(channel, encode("refund")))
        .to.changeEtherBalance(sender, 1000 - paid);
    });
  }

  const callbacks = [
    ["claim", "claim", 100, [100n]],
    ["claim", "claim", 300, [100n, 300n]],
    ["claim", "close", 300, [100n, 300n]],
    ["close", "claim", 300, [100n]],
    ["close", "close", 300, [100n]],
  ];
  for (const [outer, inner, total, allowed] of callbacks) {
    it(`withstands ${inner}(${total}) from inside ${outer}(100)`, async function () {
      const { recipient, channel, signed, redeem } = await loadFixture(betweenContracts);
      await recipient.setCallback(await signed(inner, total));
      await redeem(outer, 100);
      const received = await ethers.provider.getBalance(recipient);
      expect(allowed).to.include(received);
      expect(await channel.paid()).to.equal(received);
    });
  }
});
