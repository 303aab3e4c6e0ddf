// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const TWO_BYTES = "\u00e9";

describe("AddressBook", function () {
  async function deploy() {
    const signers = await ethers.getSigners();
    const [, user, other] = signers;
    const [a, b, c, d, e] = signers.slice(3).map((signer) => signer.address);
    const book = (await ethers.deployContract("AddressBook")).connect(user);
    const relay = (await ethers.deployContract("Relay")).connect(user);
    return { book, relay, me: user.address, other, a, b, c, d, e };
  }

  it("starts empty", async function () {
    const { book, me, a } = await loadFixture(deploy);
    expect(await book.getContacts(me)).to.deep.equal([]);
    expect(await book.getAlias(me, a)).to.equal("");
  });

  it("refuses the zero address and a duplicate", async function () {
    const { book, a, b } = await loadFixture(deploy);
    await expect(book.addContact(ethers.ZeroAddress, "Nobody")).to.be.reverted;
    await book.addContact(a, "A");
    await book.addContact(b, "Bob");
    await expect(book.addContact(a, "A")).to.be.reverted;
    await expect(book.addContact(b, "Robert")).to.be.reverted;
  });

  it("takes aliases of 1 to 32 bytes only", async function () {
    const { book, me, a, b, c } = await loadFixture(deploy);
    for (const name of ["", "x".repeat(33), TWO_BYTES.repeat(17)]) {
      await expect(book.addContact(a, name)).to.be.reverted;
    }
    for (const [contact, name] of [[a, "x"], [b, "x".repeat(32)], [c, TWO_BYTES.repeat(16)]]) {
      await book.addContact(contact, name);
      expect(await book.getAlias(me, contact)).to.equal(name);
    }
  });

  it("allows a shared alias and the caller itself", async function () {
    const { book, me, a } = await loadFixture(deploy);
    await book.addContact(a, "Sam");
    await book.addContact(me, "Sam");
    expect(await book.getContacts(me)).to.deep.equal([a, me]);
    expect(await book.getAlias(me, me)).to.equal("Sam");
  });

  it("refuses to remove what is not in the book", async function () {
    const { book, a, b } = await loadFixture(deploy);
    await expect(book.removeContact(a)).to.be.reverted;
    await book.addContact(a, "A");
    await expect(book.removeContact(b)).to.be.reverted;
    await book.addContact(b, "B");
    await book.removeContact(a);
    await expect(book.removeContact(a)).to.be.reverted;
    await expect(book.removeContact(ethers.ZeroAddress)).to.be.reverted;
  });

  it("keeps order and aliases through removals at every position", async function () {
    const { book, me, a, b, c, d, e } = await loadFixture(deploy);
    let left = [d, a, e, c, b];
    const aliasOf = (contact) => contact.slice(0, 10);
    for (const contact of left) await book.addContact(contact, aliasOf(contact));
    for (const gone of [a, d, c, b, e]) {
      await expect(book.removeContact(gone)).to.emit(book, "ContactRemoved").withArgs(me, gone);
      left = left.filter((contact) => contact !== gone);
      expect(await book.getContacts(me)).to.deep.equal(left);
      expect(await book.getAlias(me, gone)).to.equal("");
      for (const kept of left) expect(await book.getAlias(me, kept)).to.equal(aliasOf(kept));
    }
  });

  it("puts a contact added again last, under its new alias", async function () {
    const { book, me, a, b, c } = await loadFixture(deploy);
    for (const contact of [a, b, c]) await book.addContact(contact, "Old");
    await book.removeContact(a);
    await book.addContact(a, "New");
    expect(await book.getContacts(me)).to.deep.equal([b, c, a]);
    expect(await book.getAlias(me, a)).to.equal("New");
  });

  it("keeps books apart, and lets anyone read them", async function () {
    const { book, me, other, a, b } = await loadFixture(deploy);
    await book.addContact(a, "Mine");
    await book.connect(other).addContact(b, "B");
    await expect(book.connect(other).removeContact(a)).to.be.reverted;
    await book.connect(other).addContact(a, "Theirs");
    expect(await book.getAlias(me, a)).to.equal("Mine");
    await book.removeContact(a);
    expect(await book.getContacts(me)).to.deep.equal([]);
    expect(await book.getContacts(other.address)).to.deep.equal([b, a]);
    expect(await book.getAlias(other.address, a)).to.equal("Theirs");
  });

  it("gives a calling contract its own book", async function () {
    const { book, relay, me, a } = await loadFixture(deploy);
    const viaRelay = (name, ...args) =>
      relay.relay(book, book.interface.encodeFunctionData(name, args));
    await book.addContact(a, "Mine");
    await expect(viaRelay("addContact", a, "Relayed"))
      .to.emit(book, "ContactAdded")
      .withArgs(relay.target, a, "Relayed");
    expect(await book.getContacts(relay.target)).to.deep.equal([a]);
    expect(await book.getAlias(relay.target, a)).to.equal("Relayed");
    await expect(viaRelay("removeContact", a))
      .to.emit(book, "ContactRemoved")
      .withArgs(relay.target, a);
    expect(await book.getContacts(relay.target)).to.deep.equal([]);
    expect(await book.getContacts(me)).to.deep.equal([a]);
    expect(await book.getAlias(me, a)).to.equal("Mine");
  });

  it("indexes the user and the contact in both events", async function () {
    const { book } = await loadFixture(deploy);
    const indexed = (name) => book.interface.getEvent(name).inputs.map((i) => !!i.indexed);
    expect(indexed("ContactAdded(address,address,string)")).to.deep.equal([true, true, false]);
    expect(indexed("ContactRemoved(address,address)")).to.deep.equal([true, true]);
  });
});
