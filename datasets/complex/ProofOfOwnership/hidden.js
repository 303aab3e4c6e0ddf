// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, mine, time } = require("@nomicfoundation/hardhat-network-helpers");

const ZERO = ethers.ZeroAddress;
const [DEED, WILL, MAP, POEM] = ["deed", "will", "map", "poem"].map((text) => ethers.id(text));

const blockOf = async (sent) => (await (await sent).wait()).blockNumber;

describe("ProofOfOwnership", function () {
  async function registered() {
    const [deployer, alice, bob, carol] = await ethers.getSigners();
    const registry = (await ethers.deployContract("ProofOfOwnership")).connect(alice);
    const start = await blockOf(registry.register(DEED));
    const give = async (hash, from, to) => {
      await registry.connect(from).offer(hash, to);
      return blockOf(registry.connect(to).accept(hash));
    };
    const expectDocuments = async (owner, hashes) =>
      expect([...(await registry.documentsOf(owner))]).to.have.members(hashes);
    return { registry, deployer, alice, bob, carol, start, give, expectDocuments };
  }

  it("knows nothing of an unregistered hash", async function () {
    const { registry, bob, start, expectDocuments } = await loadFixture(registered);
    await mine();
    for (const hash of [WILL, ethers.ZeroHash]) {
      expect(await registry.ownerOf(hash)).to.equal(ZERO);
      expect(await registry.offeredTo(hash)).to.equal(ZERO);
      expect(await registry.registeredAt(hash)).to.equal(0);
      expect(await registry.ownerAt(hash, start)).to.equal(ZERO);
      await expect(registry.offer(hash, bob)).to.be.reverted;
      await expect(registry.accept(hash)).to.be.reverted;
      await expect(registry.renounce(hash)).to.be.reverted;
    }
    await expectDocuments(bob, []);
  });

  it("registers each hash but zero once", async function () {
    const { registry, bob } = await loadFixture(registered);
    await expect(registry.register(ethers.ZeroHash)).to.be.reverted;
    await expect(registry.register(DEED)).to.be.reverted;
    await expect(registry.connect(bob).register(DEED)).to.be.reverted;
    await expect(registry.connect(bob).register(WILL))
      .to.emit(registry, "Transferred").withArgs(WILL, ZERO, bob.address);
  });

  it("gives the holder of an offer no right but to accept it", async function () {
    const { registry, deployer, alice, bob, carol, expectDocuments } =
      await loadFixture(registered);
    await expect(registry.offer(DEED, bob))
      .to.emit(registry, "Offered").withArgs(DEED, bob.address);
    expect(await registry.ownerOf(DEED)).to.equal(alice.address);
    await expectDocuments(bob, []);
    for (const other of [deployer, bob]) {
      await expect(registry.connect(other).offer(DEED, carol)).to.be.reverted;
      await expect(registry.connect(other).offer(DEED, ZERO)).to.be.reverted;
      await expect(registry.connect(other).renounce(DEED)).to.be.reverted;
    }
    for (const other of [deployer, alice, carol]) {
      await expect(registry.connect(other).accept(DEED)).to.be.reverted;
    }
  });

  it("refuses an offer to the owner", async function () {
    const { registry, alice } = await loadFixture(registered);
    await expect(registry.offer(DEED, alice)).to.be.reverted;
  });

  it("replaces and withdraws offers", async function () {
    const { registry, bob, carol } = await loadFixture(registered);
    await registry.offer(DEED, ZERO);
    await registry.offer(DEED, bob);
    await registry.offer(DEED, carol);
    expect(await registry.offeredTo(DEED)).to.equal(carol.address);
    await expect(registry.connect(bob).accept(DEED)).to.be.reverted;
    await expect(registry.offer(DEED, ZERO)).to.emit(registry, "Offered").withArgs(DEED, ZERO);
    expect(await registry.offeredTo(DEED)).to.equal(ZERO);
    await expect(registry.connect(carol).accept(DEED)).to.be.reverted;
  });

  it("uses up the offer and the old owner's rights on a transfer", async function () {
    const { registry, alice, bob, carol, start, give } = await loadFixture(registered);
    await give(DEED, alice, bob);
    expect(await registry.offeredTo(DEED)).to.equal(ZERO);
    expect(await registry.registeredAt(DEED)).to.equal(start);
    await expect(registry.connect(bob).accept(DEED)).to.be.reverted;
    await expect(registry.offer(DEED, carol)).to.be.reverted;
    await expect(registry.renounce(DEED)).to.be.reverted;
  });

  it("renounces for ever, even with an offer open", async function () {
    const { registry, alice, bob, start, expectDocuments } = await loadFixture(registered);
    await registry.offer(DEED, bob);
    await expect(registry.renounce(DEED))
      .to.emit(registry, "Transferred").withArgs(DEED, alice.address, ZERO);
    expect(await registry.offeredTo(DEED)).to.equal(ZERO);
    expect(await registry.registeredAt(DEED)).to.equal(start);
    for (const caller of [alice, bob]) {
      for (const name of ["register", "accept", "renounce"]) {
        await expect(registry.connect(caller)[name](DEED)).to.be.reverted;
      }
    }
    await expect(registry.offer(DEED, bob)).to.be.reverted;
    await expectDocuments(alice, []);
    await expectDocuments(ZERO, []);
  });

  it("keeps each owner's list through many transfers", async function () {
    const { registry, alice, bob, give, expectDocuments } = await loadFixture(registered);
    for (const hash of [WILL, MAP, POEM]) await registry.register(hash);
    const owners = new Map([DEED, WILL, MAP, POEM].map((hash) => [hash, alice]));
    for (const hash of [WILL, POEM, DEED, POEM, MAP, WILL, WILL, DEED, POEM, MAP]) {
      const to = owners.get(hash) === alice ? bob : alice;
      await give(hash, owners.get(hash), to);
      owners.set(hash, to);
      for (const owner of [alice, bob]) {
        await expectDocuments(owner, [...owners.keys()].filter((h) => owners.get(h) === owner));
      }
    }
    await registry.renounce(DEED);
    await expectDocuments(alice, [MAP]);
  });

  it("names the owner at every past block", async function () {
    const { registry, alice, bob, carol, start, give } = await loadFixture(registered);
    const changes = [[start, alice.address]];
    for (const [from, to] of [[alice, bob], [bob, alice], [alice, carol]]) {
      await mine(2);
      changes.push([await give(DEED, from, to), to.address]);
    }
    const end = await blockOf(registry.connect(carol).renounce(DEED));
    changes.push([end, ZERO]);
    await mine(2);
    for (let block = 0; block <= end + 1; block = Math.max(block + 1, start - 1)) {
      const owner = changes.filter(([from]) => from <= block).pop()?.[1] ?? ZERO;
      expect(await registry.ownerAt(DEED, block)).to.equal(owner);
    }
  });

  it("answers only for finished blocks", async function () {
    const { registry, alice } = await loadFixture(registered);
    await mine(3);
    const now = await time.latestBlock();
    expect(await registry.ownerAt(DEED, now - 1)).to.equal(alice.address);
    for (const hash of [DEED, WILL]) {
      for (const block of [now, now + 1, ethers.MaxUint256]) {
        await expect(registry.ownerAt(hash, block)).to.be.reverted;
      }
    }
  });

  it("serves contracts, and names the last owner within a block", async function () {
    const { registry, expectDocuments } = await loadFixture(registered);
    const first = await ethers.deployContract("Relay");
    const second = await ethers.deployContract("Relay");
    const call = (name, ...args) => registry.interface.encodeFunctionData(name, args);
    const accept =
      second.interface.encodeFunctionData("relay", [registry.target, call("accept", WILL)]);
    const block = await blockOf(first.relayAll(
      [registry, registry, second, registry, registry],
      [
        call("register", WILL), call("offer", WILL, second.target), accept,
        call("register", MAP), call("renounce", MAP),
      ],
    ));
    await expect(second.relayAll([registry], [call("offer", WILL, second.target)])).to.be.reverted;
    await mine();
    expect(await registry.ownerAt(WILL, block - 1)).to.equal(ZERO);
    expect(await registry.ownerAt(WILL, block)).to.equal(second.target);
    expect(await registry.ownerAt(MAP, block)).to.equal(ZERO);
    expect(await registry.registeredAt(MAP)).to.equal(block);
    await expectDocuments(first, []);
    await expectDocuments(second, [WILL]);
  });

  it("indexes every argument of its events", async function () {
    const { registry } = await loadFixture(registered);
    for (const name of ["Offered", "Transferred"]) {
      expect(registry.interface.getEvent(name).inputs.every((i) => i.indexed)).to.equal(true);
    }
  });
});
