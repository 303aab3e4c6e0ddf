// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const TAGS = [ethers.ZeroHash, ...["a", "b", "c", "d", "e"].map((text) => ethers.id(text))];

describe("ComplexStorage", function () {
  async function empty() {
    const [deployer, alice, bob] = await ethers.getSigners();
    const store = (await ethers.deployContract("ComplexStorage")).connect(alice);
    return { store, deployer, alice, bob };
  }

  // Alice owns the records 1 to 4, and Bob owns 5.
  async function filled() {
    const f = await empty();
    for (const id of [1, 2, 3, 4]) await f.store.create(`r${id}`, id * 10);
    await f.store.connect(f.bob).create("r5", 50);
    return f;
  }

  async function expectIds(store, expected) {
    expect(await store.count()).to.equal(expected.length);
    const ids = await Promise.all(expected.map((_, index) => store.idAt(index)));
    expect(ids.map(Number)).to.have.members(expected);
    await expect(store.idAt(expected.length)).to.be.reverted;
  }

  const read = async (store, id) => [...(await store.get(id))];
  const tags = async (store, id) => [...(await store.tagsOf(id))];

  async function expectNoChanges(store, id) {
    await expect(store.update(id, "other", 1)).to.be.reverted;
    await expect(store.addTag(id, TAGS[2])).to.be.reverted;
    await expect(store.removeTag(id, TAGS[1])).to.be.reverted;
    await expect(store.remove(id)).to.be.reverted;
  }

  it("starts empty", async function () {
    const { store, alice } = await loadFixture(empty);
    await expectIds(store, []);
    expect(await store.countOf(alice)).to.equal(0);
    for (const name of ["", "r1", "x".repeat(33)]) expect(await store.idOf(name)).to.equal(0);
  });

  it("stores any value", async function () {
    const { store, alice } = await loadFixture(empty);
    await expect(store.create("zero", 0)).to.emit(store, "Created").withArgs(1, alice.address);
    await store.create("max", ethers.MaxUint256);
    expect(await read(store, 1)).to.deep.equal([alice.address, "zero", 0n, 1n]);
    expect(await read(store, 2)).to.deep.equal([alice.address, "max", ethers.MaxUint256, 1n]);
    expect(await tags(store, 1)).to.deep.equal([]);
  });

  it("measures names in bytes", async function () {
    const { store } = await loadFixture(filled);
    for (const name of ["", "x".repeat(33), "\u00e9".repeat(17)]) {
      await expect(store.create(name, 1)).to.be.reverted;
      await expect(store.update(1, name, 1)).to.be.reverted;
    }
    for (const name of ["x", "x".repeat(32)]) await store.create(name, 1);
    for (const name of ["y", "\u00e9".repeat(16)]) await store.update(1, name, 1);
    expect(await store.idOf("x".repeat(32))).to.equal(7);
    expect(await store.idOf("x".repeat(33))).to.equal(0);
  });

  it("keeps names unique, byte for byte", async function () {
    const { store } = await loadFixture(filled);
    for (const name of ["r2", "r5"]) {
      await expect(store.create(name, 1)).to.be.reverted;
      await expect(store.update(1, name, 1)).to.be.reverted;
    }
    await store.create("R1", 1);
    await store.create("r1\u0000", 1);
    expect(await store.idOf("r1")).to.equal(1);
  });

  it("frees the old name and holds the new one on a rename", async function () {
    const { store, bob } = await loadFixture(filled);
    await store.update(2, "new", 1);
    expect(await store.idOf("r2")).to.equal(0);
    expect(await store.idOf("new")).to.equal(2);
    await expect(store.create("new", 1)).to.be.reverted;
    await store.connect(bob).create("r2", 1);
    await store.remove(2);
    expect(await store.idOf("r2")).to.equal(6);
    expect(await store.idOf("new")).to.equal(0);
  });

  it("counts every update, and no change of tags, in the version", async function () {
    const { store, alice } = await loadFixture(filled);
    await store.addTag(3, TAGS[1]);
    await store.addTag(3, TAGS[2]);
    await store.removeTag(3, TAGS[1]);
    await expect(store.update(3, "r3", 30)).to.emit(store, "Updated").withArgs(3, 2);
    await expect(store.update(3, "r3", 0)).to.emit(store, "Updated").withArgs(3, 3);
    expect(await read(store, 3)).to.deep.equal([alice.address, "r3", 0n, 3n]);
    expect(await store.idOf("r3")).to.equal(3);
    expect(await tags(store, 3)).to.deep.equal([TAGS[2]]);
  });

  it("lets only the owner change a record", async function () {
    const { store, deployer, bob } = await loadFixture(filled);
    await store.addTag(1, TAGS[1]);
    for (const other of [deployer, bob]) await expectNoChanges(store.connect(other), 1);
  });

  it("refuses ids that are unused or removed", async function () {
    const { store } = await loadFixture(filled);
    await store.addTag(2, TAGS[1]);
    await expect(store.remove(2)).to.emit(store, "Removed").withArgs(2);
    for (const id of [0, 2, 6]) {
      await expectNoChanges(store, id);
      await expect(store.get(id)).to.be.reverted;
      await expect(store.tagsOf(id)).to.be.reverted;
    }
  });

  it("holds at most five distinct tags on each record", async function () {
    const { store } = await loadFixture(filled);
    await expect(store.removeTag(1, TAGS[0])).to.be.reverted;
    for (const tag of TAGS.slice(0, 4)) await store.addTag(1, tag);
    for (const tag of TAGS.slice(0, 4)) await expect(store.addTag(1, tag)).to.be.reverted;
    await expect(store.removeTag(1, TAGS[4])).to.be.reverted;
    await store.addTag(1, TAGS[4]);
    await expect(store.addTag(1, TAGS[5])).to.be.reverted;
    await store.addTag(2, TAGS[1]);
    expect(await tags(store, 1)).to.have.members(TAGS.slice(0, 5));
    expect(await tags(store, 2)).to.deep.equal([TAGS[1]]);
  });

  it("removes exactly the tag named, which can then return", async function () {
    const { store } = await loadFixture(filled);
    let left = TAGS.slice(0, 5);
    for (const tag of left) await store.addTag(1, tag);
    for (const index of [1, 4, 2, 0, 3]) {
      await store.removeTag(1, TAGS[index]);
      left = left.filter((tag) => tag !== TAGS[index]);
      expect(await tags(store, 1)).to.have.members(left);
      await expect(store.removeTag(1, TAGS[index])).to.be.reverted;
    }
    await store.addTag(1, TAGS[1]);
    expect(await tags(store, 1)).to.deep.equal([TAGS[1]]);
  });

  for (const order of [[1, 2, 3, 4, 5], [5, 4, 3, 2, 1], [2, 5, 1, 4, 3]]) {
    it(`lists the live records through removals in the order ${order}`, async function () {
      const { store, alice, bob } = await loadFixture(filled);
      const ownerOf = (id) => (id === 5 ? bob : alice);
      for (const [step, id] of order.entries()) {
        await store.connect(ownerOf(id)).remove(id);
        const left = order.slice(step + 1);
        await expectIds(store, left);
        expect(await store.countOf(alice)).to.equal(left.filter((n) => n !== 5).length);
        expect(await store.countOf(bob)).to.equal(left.includes(5) ? 1 : 0);
        for (const n of left) {
          const record = [ownerOf(n).address, `r${n}`, BigInt(n * 10), 1n];
          expect(await read(store, n)).to.deep.equal(record);
        }
      }
    });
  }

  it("gives a reused name a new id and a clean record", async function () {
    const { store, bob } = await loadFixture(filled);
    await store.addTag(1, TAGS[1]);
    await store.update(1, "r1", 11);
    await store.remove(1);
    await expect(store.connect(bob).create("r1", 7))
      .to.emit(store, "Created").withArgs(6, bob.address);
    expect(await read(store, 6)).to.deep.equal([bob.address, "r1", 7n, 1n]);
    expect(await tags(store, 6)).to.deep.equal([]);
    await expectIds(store, [2, 3, 4, 5, 6]);
    await store.connect(bob).remove(6);
    await store.create("r7", 1);
    await expectIds(store, [2, 3, 4, 5, 7]);
  });

  it("serves an owner that is a contract", async function () {
    const { store } = await loadFixture(empty);
    const relay = await ethers.deployContract("Relay");
    const via = (name, ...args) =>
      relay.relay(store, store.interface.encodeFunctionData(name, args));
    await expect(via("create", "mine", 1)).to.emit(store, "Created").withArgs(1, relay.target);
    await via("update", 1, "mine", 2);
    await via("addTag", 1, TAGS[1]);
    await via("removeTag", 1, TAGS[1]);
    expect(await read(store, 1)).to.deep.equal([relay.target, "mine", 2n, 2n]);
    expect(await store.countOf(relay)).to.equal(1);
    await via("remove", 1);
    expect(await store.countOf(relay)).to.equal(0);
  });

  it("indexes its events as specified", async function () {
    const { store } = await loadFixture(empty);
    const indexed = (name) => store.interface.getEvent(name).inputs.map((i) => Boolean(i.indexed));
    expect(indexed("Created")).to.deep.equal([true, true]);
    expect(indexed("Updated")).to.deep.equal([true, false]);
    expect(indexed("Removed")).to.deep.equal([true]);
  });
});
