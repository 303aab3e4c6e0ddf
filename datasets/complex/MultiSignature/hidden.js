// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const deploy = (owners, threshold) => ethers.deployContract("MultiSignature", [owners, threshold]);

describe("MultiSignature", function () {
  // Two of three, with proposal 0 (300 wei to Dave) submitted and not confirmed.
  async function setup() {
    const [deployer, alice, bob, carol, dave] = await ethers.getSigners();
    const wallet = (await deploy([alice, bob, carol], 2)).connect(alice);
    await dave.sendTransaction({ to: wallet, value: 1000 });
    await wallet.submit(dave, 300, "0x");
    const confirm = async (id, owners = [alice, bob]) => {
      for (const owner of owners) await wallet.connect(owner).confirm(id);
    };
    const approve = async (to, value, data, owners) => {
      const id = await wallet.proposalCount();
      await wallet.submit(to, value, data);
      await confirm(id, owners);
      return id;
    };
    const change = (name, args, owners) =>
      approve(wallet, 0, wallet.interface.encodeFunctionData(name, args), owners);
    return { wallet, deployer, alice, bob, carol, dave, confirm, approve, change };
  }

  async function contractOwner() {
    const [funder] = await ethers.getSigners();
    const relay = await ethers.deployContract("Relay");
    const wallet = await deploy([relay], 1);
    await funder.sendTransaction({ to: wallet, value: 1000 });
    const via = (name, ...args) =>
      relay.relay(wallet, wallet.interface.encodeFunctionData(name, args));
    return { wallet, relay, via };
  }

  async function expectClosed({ wallet, carol }, id) {
    expect(await wallet.isPending(id)).to.equal(false);
    await expect(wallet.connect(carol).confirm(id)).to.be.reverted;
    await expect(wallet.revoke(id)).to.be.reverted;
    await expect(wallet.execute(id)).to.be.reverted;
  }

  it("checks the constructor's arguments", async function () {
    const [a, b] = await ethers.getSigners();
    for (const [owners, threshold] of [
      [[], 0], [[], 1], [[a, b], 0], [[a, b], 3], [[a, b, a], 2], [[a, ethers.ZeroAddress], 1],
    ]) {
      await expect(deploy(owners, threshold)).to.be.reverted;
    }
    expect(await (await deploy([a, b], 2)).threshold()).to.equal(2);
  });

  it("numbers proposals, which start unconfirmed", async function () {
    const { wallet, bob, dave } = await loadFixture(setup);
    await expect(wallet.submit(ethers.ZeroAddress, 0, "0x")).to.be.reverted;
    await expect(wallet.connect(bob).submit(dave, 300, "0x"))
      .to.emit(wallet, "Submitted").withArgs(1, bob.address);
    expect(await wallet.proposalCount()).to.equal(2);
    expect(await wallet.isPending(1)).to.equal(true);
    expect(await wallet.confirmations(1)).to.equal(0);
    expect(await wallet.hasConfirmed(1, bob)).to.equal(false);
  });

  it("refuses anyone who is not an owner", async function () {
    const { wallet, deployer, dave, confirm } = await loadFixture(setup);
    await confirm(0);
    for (const stranger of [deployer, dave]) {
      expect(await wallet.isOwner(stranger)).to.equal(false);
      await expect(wallet.connect(stranger).submit(dave, 1, "0x")).to.be.reverted;
      for (const name of ["confirm", "revoke", "execute"]) {
        await expect(wallet.connect(stranger)[name](0)).to.be.reverted;
      }
    }
  });

  it("refuses ids that have not been used", async function () {
    const f = await loadFixture(setup);
    for (const id of [1, 2, ethers.MaxUint256]) await expectClosed(f, id);
  });

  it("counts each owner once", async function () {
    const { wallet, alice, bob } = await loadFixture(setup);
    await expect(wallet.confirm(0)).to.emit(wallet, "Confirmed").withArgs(0, alice.address);
    expect(await wallet.hasConfirmed(0, alice)).to.equal(true);
    await expect(wallet.confirm(0)).to.be.reverted;
    await expect(wallet.connect(bob).revoke(0)).to.be.reverted;
    await expect(wallet.connect(bob).execute(0)).to.be.reverted;
  });

  it("does not count a revoked confirmation until it is given again", async function () {
    const { wallet, alice, carol, confirm } = await loadFixture(setup);
    await confirm(0);
    await expect(wallet.revoke(0)).to.emit(wallet, "Revoked").withArgs(0, alice.address);
    expect(await wallet.hasConfirmed(0, alice)).to.equal(false);
    await expect(wallet.revoke(0)).to.be.reverted;
    await expect(wallet.execute(0)).to.be.reverted;
    await wallet.confirm(0);
    await expect(wallet.connect(carol).execute(0)).to.emit(wallet, "Executed").withArgs(0);
  });

  it("executes proposals in any order, each once", async function () {
    const f = await loadFixture(setup);
    const id = await f.approve(f.dave, 100, "0x");
    await expect(f.wallet.execute(0)).to.be.reverted;
    await expect(f.wallet.execute(id)).to.changeEtherBalance(f.dave, 100);
    await expectClosed(f, id);
    await f.confirm(0, [f.alice, f.bob, f.carol]);
    expect(await f.wallet.confirmations(0)).to.equal(3);
    await expect(f.wallet.execute(0)).to.changeEtherBalance(f.dave, 300);
  });

  it("can retry after a refusal or a lack of funds", async function () {
    const { wallet, dave, approve } = await loadFixture(setup);
    const relay = await ethers.deployContract("Relay");
    const id = await approve(relay, 1001, "0x");
    await expect(wallet.execute(id)).to.be.reverted;
    await dave.sendTransaction({ to: wallet, value: 1 });
    await relay.setRefusing(true);
    await expect(wallet.execute(id)).to.be.reverted;
    await relay.setRefusing(false);
    await wallet.execute(id);
    expect(await relay.received()).to.equal(1001);
  });

  it("sends data and ether together", async function () {
    const { wallet, dave, approve } = await loadFixture(setup);
    const relay = await ethers.deployContract("Relay");
    const data = relay.interface.encodeFunctionData("relay", [dave.address, "0x"]);
    await expect(wallet.execute(await approve(relay, 70, data))).to.changeEtherBalance(dave, 70);
  });

  it("lets no owner change the owners directly", async function () {
    const { wallet, deployer, alice, bob, dave } = await loadFixture(setup);
    for (const caller of [deployer, alice, bob, dave]) {
      await expect(wallet.connect(caller).addOwner(dave, 2)).to.be.reverted;
      await expect(wallet.connect(caller).removeOwner(bob, 2)).to.be.reverted;
    }
  });

  it("refuses bad changes of owners", async function () {
    const { wallet, carol, dave, change } = await loadFixture(setup);
    for (const [name, ...args] of [
      ["addOwner", ethers.ZeroAddress, 2],
      ["addOwner", carol.address, 2],
      ["addOwner", dave.address, 0],
      ["addOwner", dave.address, 5],
      ["removeOwner", dave.address, 2],
      ["removeOwner", carol.address, 0],
      ["removeOwner", carol.address, 3],
    ]) {
      const id = await change(name, args);
      await expect(wallet.execute(id)).to.be.reverted;
    }
  });

  it("applies the new threshold after adding an owner", async function () {
    const { wallet, alice, bob, carol, dave, approve, change } = await loadFixture(setup);
    await wallet.execute(await change("addOwner", [dave.address, 4]));
    expect(await wallet.ownerCount()).to.equal(4);
    const id = await approve(carol, 5, "0x", [alice, bob, carol]);
    await expect(wallet.execute(id)).to.be.reverted;
    await wallet.connect(dave).confirm(id);
    await expect(wallet.execute(id)).to.changeEtherBalance(carol, 5);
  });

  it("shuts out a removed owner, and keeps the last one", async function () {
    const { wallet, alice, bob, carol, change } = await loadFixture(setup);
    await wallet.execute(await change("removeOwner", [carol.address, 2]));
    expect(await wallet.isOwner(carol)).to.equal(false);
    await expect(wallet.connect(carol).submit(carol, 1, "0x")).to.be.reverted;
    await wallet.execute(await change("removeOwner", [bob.address, 1]));
    expect(await wallet.ownerCount()).to.equal(1);
    expect(await wallet.threshold()).to.equal(1);
    for (const threshold of [0, 1]) {
      const id = await change("removeOwner", [alice.address, threshold], [alice]);
      await expect(wallet.execute(id)).to.be.reverted;
    }
  });

  for (const [name, who, undo] of [
    ["addOwner", "dave", "removeOwner"],
    ["removeOwner", "bob", "addOwner"],
  ]) {
    it(`voids earlier and later proposals for ever on ${name}`, async function () {
      const f = await loadFixture(setup);
      await f.confirm(0);
      const id = await f.change(name, [f[who].address, 1]);
      const later = await f.approve(f.dave, 1, "0x");
      await f.wallet.execute(id);
      for (const closed of [0, id, later]) await expectClosed(f, closed);
      await f.wallet.execute(await f.change(undo, [f[who].address, 2], [f.alice]));
      for (const closed of [0, later]) await expectClosed(f, closed);
    });
  }

  it("serves an owner that is a contract", async function () {
    const { wallet, relay, via } = await loadFixture(contractOwner);
    await expect(via("submit", relay.target, 1, "0x"))
      .to.emit(wallet, "Submitted").withArgs(0, relay.target);
    await expect(via("confirm", 0)).to.emit(wallet, "Confirmed").withArgs(0, relay.target);
    expect(await wallet.hasConfirmed(0, relay)).to.equal(true);
    await expect(via("confirm", 0)).to.be.reverted;
    await expect(via("revoke", 0)).to.emit(wallet, "Revoked").withArgs(0, relay.target);
    expect(await wallet.hasConfirmed(0, relay)).to.equal(false);
  });

  it("does not run a proposal twice for an owner that calls back", async function () {
    const { wallet, relay, via } = await loadFixture(contractOwner);
    await via("submit", relay.target, 100, "0x");
    await via("confirm", 0);
    await relay.setCallback(wallet.interface.encodeFunctionData("execute", [0]));
    await via("execute", 0);
    expect(await ethers.provider.getBalance(wallet)).to.equal(900);
  });

  it("does not let the target of a proposal change the owners", async function () {
    const { wallet, approve } = await loadFixture(setup);
    const relay = await ethers.deployContract("Relay");
    await relay.setCallback(wallet.interface.encodeFunctionData("addOwner", [relay.target, 1]));
    await wallet.execute(await approve(relay, 1, "0x"));
    expect(await wallet.isOwner(relay)).to.equal(false);
  });

  it("indexes every argument of its events", async function () {
    const { wallet } = await loadFixture(setup);
    for (const name of ["Submitted", "Confirmed", "Revoked", "Executed"]) {
      expect(wallet.interface.getEvent(name).inputs.every((i) => i.indexed)).to.equal(true);
    }
  });
});
