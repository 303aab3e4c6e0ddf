// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const HOUR = 3600;
const DAY = 24 * HOUR;
const GRACE = 14 * DAY;
const State = { Unset: 0, Waiting: 1, Ready: 2, Expired: 3, Done: 4 };
const TYPES = ["address", "uint256", "bytes", "bytes32", "bytes32"];
const idOf = (op) => ethers.keccak256(ethers.AbiCoder.defaultAbiCoder().encode(TYPES, op));
const encode = (contract, name, ...args) => contract.interface.encodeFunctionData(name, args);
const at = (timestamp) => time.setNextBlockTimestamp(timestamp);

function operation(target, value, data = "0x", predecessor = ethers.ZeroHash) {
  return [target.target ?? target.address, value, data, predecessor, ethers.ZeroHash];
}

function selfCall(timelock, name, argument) {
  return operation(timelock, 0, encode(timelock, name, argument));
}

async function ripen(timelock, ...ops) {
  for (const op of ops) await timelock.schedule(...op);
  await time.increase(DAY);
}

describe("Timelock", function () {
  // The admin is not the deployer. One operation is already scheduled.
  async function deploy() {
    const [deployer, admin, alice] = await ethers.getSigners();
    const timelock = (await ethers.deployContract("Timelock", [admin, DAY])).connect(admin);
    const recorder = await ethers.deployContract("Recorder");
    await alice.sendTransaction({ to: timelock, value: 1000 });
    const op = operation(recorder, 300, encode(recorder, "record", 7));
    await timelock.schedule(...op);
    const eta = (await time.latest()) + DAY;
    return { deployer, admin, alice, timelock, recorder, op, id: idOf(op), eta };
  }

  // A contract is both the admin and the target of a Ready payment, which has a Ready successor.
  async function relayed() {
    const [deployer, alice] = await ethers.getSigners();
    const relay = await ethers.deployContract("Relay");
    const timelock = await ethers.deployContract("Timelock", [relay, DAY]);
    await deployer.sendTransaction({ to: timelock, value: 1000 });
    const op = operation(relay, 300);
    const next = operation(alice, 50, "0x", idOf(op));
    await relay.relay(timelock, encode(timelock, "schedule", ...op));
    await relay.relay(timelock, encode(timelock, "schedule", ...next));
    await time.increase(DAY);
    return { relay, timelock, op, next };
  }

  it("checks the constructor's arguments", async function () {
    const { admin } = await loadFixture(deploy);
    for (const args of [[ethers.ZeroAddress, DAY], [admin, HOUR - 1], [admin, 30 * DAY + 1]]) {
      await expect(ethers.deployContract("Timelock", args)).to.be.reverted;
    }
    for (const delay of [HOUR, 30 * DAY]) {
      const timelock = await ethers.deployContract("Timelock", [admin, delay]);
      expect(await timelock.delay()).to.equal(delay);
    }
  });

  it("lets only the admin schedule and cancel", async function () {
    const { admin, alice, timelock, id } = await loadFixture(deploy);
    for (const other of (await ethers.getSigners()).slice(0, 7)) {
      if (other.address === admin.address) continue;
      await expect(timelock.connect(other).schedule(...operation(alice, 1))).to.be.reverted;
      await expect(timelock.connect(other).cancel(id)).to.be.reverted;
    }
  });

  it("lets no account change the settings directly", async function () {
    const { timelock } = await loadFixture(deploy);
    for (const account of await ethers.getSigners()) {
      await expect(timelock.connect(account).setDelay(HOUR)).to.be.reverted;
      await expect(timelock.connect(account).setAdmin(account)).to.be.reverted;
    }
  });

  it("moves through its states to the second", async function () {
    const { timelock, id, eta } = await loadFixture(deploy);
    const steps = [[-1, "Waiting"], [0, "Ready"], [GRACE, "Ready"], [GRACE + 1, "Expired"]];
    for (const [offset, name] of steps) {
      await time.increaseTo(eta + offset);
      expect(await timelock.state(id)).to.equal(State[name]);
    }
    expect(await timelock.state(ethers.ZeroHash)).to.equal(State.Unset);
  });

  for (const offset of [0, GRACE]) {
    it(`lets anyone execute ${offset} seconds after the eta`, async function () {
      const { alice, timelock, recorder, op, id, eta } = await loadFixture(deploy);
      await at(eta + offset);
      const tx = await timelock.connect(alice).execute(...op);
      await expect(tx).to.emit(timelock, "Executed").withArgs(id);
      await expect(tx).to.changeEtherBalances([timelock, recorder], [-300, 300]);
      expect(await recorder.calls()).to.equal(1);
      expect(await recorder.last()).to.equal(7);
      expect(await recorder.caller()).to.equal(timelock.target);
    });
  }

  it("executes neither early nor late", async function () {
    const { timelock, op, eta } = await loadFixture(deploy);
    for (const offset of [-1, GRACE + 1]) {
      await at(eta + offset);
      await expect(timelock.execute(...op)).to.be.reverted;
    }
  });

  it("tells operations apart by every field", async function () {
    const { alice, timelock, recorder, op, id, eta } = await loadFixture(deploy);
    const twin = await ethers.deployContract("Recorder");
    const first = operation(alice, 0);
    await ripen(timelock, first);
    await timelock.execute(...first);
    await at(eta + DAY);
    const fields = [twin.target, 301, encode(recorder, "record", 8), idOf(first), ethers.id("b")];
    for (const [index, field] of fields.entries()) {
      const other = op.map((old, i) => (i === index ? field : old));
      await expect(timelock.execute(...other)).to.be.reverted;
      await timelock.schedule(...other);
      expect(await timelock.state(idOf(other))).to.equal(State.Waiting);
    }
    expect(await timelock.state(id)).to.equal(State.Ready);
  });

  it("does not schedule a pending operation again", async function () {
    const { timelock, op, eta } = await loadFixture(deploy);
    await expect(timelock.schedule(...op)).to.be.reverted;
    await at(eta + GRACE);
    await expect(timelock.schedule(...op)).to.be.reverted;
  });

  it("gives an expired operation a whole new delay", async function () {
    const { timelock, op, id, eta } = await loadFixture(deploy);
    const newEta = eta + GRACE + 1 + DAY;
    await at(newEta - DAY);
    await expect(timelock.schedule(...op)).to.emit(timelock, "Scheduled").withArgs(id, newEta);
    await at(newEta - 1);
    await expect(timelock.execute(...op)).to.be.reverted;
    await at(newEta);
    await expect(timelock.execute(...op)).to.emit(timelock, "Executed");
  });

  it("cancels a Ready operation, which can then start afresh", async function () {
    const { timelock, op, id, eta } = await loadFixture(deploy);
    await at(eta);
    await expect(timelock.cancel(id)).to.emit(timelock, "Cancelled").withArgs(id);
    await expect(timelock.execute(...op)).to.be.reverted;
    await expect(timelock.cancel(id)).to.be.reverted;
    await timelock.schedule(...op);
    expect(await timelock.state(id)).to.equal(State.Waiting);
  });

  it("cancels neither an unknown nor an expired operation", async function () {
    const { timelock, id, eta } = await loadFixture(deploy);
    await expect(timelock.cancel(ethers.id("unknown"))).to.be.reverted;
    await at(eta + GRACE + 1);
    await expect(timelock.cancel(id)).to.be.reverted;
  });

  it("keeps an operation Done for ever", async function () {
    const { timelock, op, id, eta } = await loadFixture(deploy);
    await at(eta);
    await timelock.execute(...op);
    for (const offset of [10, 2 * GRACE]) {
      await time.increaseTo(eta + offset);
      expect(await timelock.state(id)).to.equal(State.Done);
      await expect(timelock.execute(...op)).to.be.reverted;
      await expect(timelock.cancel(id)).to.be.reverted;
      await expect(timelock.schedule(...op)).to.be.reverted;
    }
  });

  it("reverts when the call fails, and can try again", async function () {
    const { alice, timelock, recorder, op } = await loadFixture(deploy);
    const tooMuch = operation(alice, 1001);
    await ripen(timelock, tooMuch);
    await expect(timelock.execute(...tooMuch)).to.be.reverted;
    await recorder.setBroken(true);
    await expect(timelock.execute(...op)).to.be.reverted;
    await recorder.setBroken(false);
    await timelock.execute(...op);
    expect(await recorder.calls()).to.equal(1);
  });

  it("takes no ether with execute", async function () {
    const { alice, timelock, op, eta } = await loadFixture(deploy);
    await at(eta);
    const data = encode(timelock, "execute", ...op);
    await expect(alice.sendTransaction({ to: timelock, data, value: 300 })).to.be.reverted;
  });

  it("sends no data to an address without code", async function () {
    const { alice, timelock } = await loadFixture(deploy);
    const op = operation(alice, 1, "0x00");
    await ripen(timelock, op);
    await expect(timelock.execute(...op)).to.be.reverted;
  });

  it("waits until the predecessor is Done", async function () {
    const { alice, timelock, op, id } = await loadFixture(deploy);
    const next = operation(alice, 50, "0x", id);
    const refused = () => expect(timelock.execute(...next)).to.be.reverted;
    await ripen(timelock, next);
    await refused(); // Ready
    await timelock.cancel(id);
    await refused(); // Unset
    await timelock.schedule(...op);
    await refused(); // Waiting
    await time.increase(DAY + GRACE + 1);
    await ripen(timelock, next);
    await refused(); // Expired
    await ripen(timelock, op);
    await timelock.execute(...op);
    await expect(timelock.execute(...next)).to.changeEtherBalance(alice, 50);
  });

  for (const delay of [HOUR, 30 * DAY]) {
    it(`applies a new delay of ${delay} seconds to later operations only`, async function () {
      const { alice, timelock } = await loadFixture(deploy);
      const change = selfCall(timelock, "setDelay", delay);
      const [before, after] = [operation(alice, 1), operation(alice, 2)];
      await ripen(timelock, change);
      await timelock.schedule(...before);
      const eta = (await time.latest()) + DAY;
      await expect(timelock.execute(...change)).to.emit(timelock, "DelayChanged").withArgs(delay);
      await time.increaseTo(eta - 1);
      expect(await timelock.state(idOf(before))).to.equal(State.Waiting);
      await at(eta);
      await expect(timelock.schedule(...after))
        .to.emit(timelock, "Scheduled").withArgs(idOf(after), eta + delay);
      expect(await timelock.state(idOf(before))).to.equal(State.Ready);
    });
  }

  it("refuses invalid settings", async function () {
    const { timelock } = await loadFixture(deploy);
    const ops = [HOUR - 1, 30 * DAY + 1].map((delay) => selfCall(timelock, "setDelay", delay));
    ops.push(selfCall(timelock, "setAdmin", ethers.ZeroAddress));
    await ripen(timelock, ...ops);
    for (const op of ops) await expect(timelock.execute(...op)).to.be.reverted;
  });

  it("hands over to a new admin and keeps the queue", async function () {
    const { alice, timelock, op, id } = await loadFixture(deploy);
    const change = selfCall(timelock, "setAdmin", alice.address);
    await ripen(timelock, change);
    await expect(timelock.execute(...change))
      .to.emit(timelock, "AdminChanged").withArgs(alice.address);
    expect(await timelock.admin()).to.equal(alice.address);
    await expect(timelock.cancel(id)).to.be.reverted;
    await expect(timelock.schedule(...operation(alice, 1))).to.be.reverted;
    await timelock.connect(alice).schedule(...operation(alice, 1));
    await expect(timelock.execute(...op)).to.emit(timelock, "Executed");
  });

  it("serves callers that are contracts", async function () {
    const { relay, timelock, op, next } = await loadFixture(relayed);
    await relay.relay(timelock, encode(timelock, "cancel", idOf(next)));
    await relay.relay(timelock, encode(timelock, "execute", ...op));
    expect(await timelock.state(idOf(next))).to.equal(State.Unset);
    expect(await timelock.state(idOf(op))).to.equal(State.Done);
  });

  const callbacks = {
    "execute it again": ({ op }) => ["execute", ...op],
    "cancel it": ({ op }) => ["cancel", idOf(op)],
    "reschedule it": ({ op }) => ["schedule", ...op],
    "execute its successor": ({ next }) => ["execute", ...next],
    "change the delay": () => ["setDelay", HOUR],
    "change the admin": ({ next }) => ["setAdmin", next[0]],
  };
  for (const [what, callback] of Object.entries(callbacks)) {
    it(`does not let a running operation's target ${what}`, async function () {
      const { relay, timelock, op, next } = await loadFixture(relayed);
      await relay.setCallback(encode(timelock, ...callback({ op, next })));
      await expect(timelock.execute(...op)).to.changeEtherBalances([timelock, relay], [-300, 300]);
      expect(await relay.calledBack()).to.equal(true);
      expect(await relay.callbackSucceeded()).to.equal(false);
      expect(await timelock.state(idOf(op))).to.equal(State.Done);
      expect(await timelock.state(idOf(next))).to.equal(State.Ready);
    });
  }
});
