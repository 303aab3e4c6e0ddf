const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

describe("AddressBook", function () {
  async function deploy() {
    const [me, alice, bob] = (await ethers.getSigners()).map((signer) => signer.address);
    return { book: await ethers.deployContract("AddressBook"), me, alice, bob };
  }

  it("adds a contact with an alias", async function () {
    const { book, me, alice } = await loadFixture(deploy);
    await expect(book.addContact(alice, "Alice"))
      .to.emit(book, "ContactAdded")
      .withArgs(me, alice, "Alice");
    expect(await book.getAlias(me, alice)).to.equal("Alice");
  });

  it("lists the contacts", async function () {
    const { book, me, alice, bob } = await loadFixture(deploy);
    await book.addContact(alice, "Alice");
    await book.addContact(bob, "Bob");
    expect(await book.getContacts(me)).to.deep.equal([alice, bob]);
  });

  it("removes a contact", async function () {
    const { book, me, alice, bob } = await loadFixture(deploy);
    await book.addContact(alice, "Alice");
    await book.addContact(bob, "Bob");
    await book.removeContact(alice);
    expect(await book.getContacts(me)).to.deep.equal([bob]);
  });
});
