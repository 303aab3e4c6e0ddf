// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const DAY = 86400;
const [ACTIVE, SUCCEEDED, FAILED, CLAIMED] = [0, 1, 2, 3];
const [RETURNS_NOTHING, RETURNS_FALSE, REVERTS] = [1, 2, 3];
const at = time.setNextBlockTimestamp;
const encode = (target, name, args) => target.interface.encodeFunctionData(name, args);
const via = (relay, target, name, ...args) => relay.relay(target, encode(target, name, args));

describe("Crowdfunding", function () {
  // Campaign 0 is empty. Campaign 1 holds 500 of Bob's, which a double payment would take.
  async function created() {
    const [deployer, creator, alice, bob] = await ethers.getSigners();
    const token = await ethers.deployContract("MockToken");
    const relay = await ethers.deployContract("Relay");
    const fund = await ethers.deployContract("Crowdfunding", [token]);
    for (const who of [alice, bob, relay]) await token.mint(who, 5000);
    for (const who of [alice, bob]) await token.connect(who).approve(fund, 5000);
    await via(relay, token, "approve", fund.target, 5000);
    await token.setHook(relay);
    const deadline = (await time.latest()) + 1000;
    const [asCreator, asAlice, asBob] = [creator, alice, bob].map((who) => fund.connect(who));
    await asCreator.create(1000, deadline);
    await asBob.create(2000, deadline + DAY);
    await asBob.pledge(1, 500);
    return { fund, token, relay, deployer, creator, alice, asCreator, asAlice, asBob, deadline };
  }

  it("needs a token with code", async function () {
    const { alice } = await loadFixture(created);
    await expect(ethers.deployContract("Crowdfunding", [ethers.ZeroAddress])).to.be.reverted;
    await expect(ethers.deployContract("Crowdfunding", [alice])).to.be.reverted;
  });

  it("numbers campaigns and checks their terms", async function () {
    const { fund, deployer, deadline: now } = await loadFixture(created);
    expect(await fund.create.staticCall(1, now)).to.equal(2);
    await expect(fund.create(0, now)).to.be.reverted;
    await at(now);
    await expect(fund.create(1, now)).to.be.reverted;
    await expect(fund.create(1, now - 5)).to.be.reverted;
    await at(now + 10);
    await expect(fund.create(1, now + 11 + 90 * DAY)).to.be.reverted;
    await at(now + 20);
    await expect(fund.create(1, now + 20 + 90 * DAY))
      .to.emit(fund, "Created").withArgs(2, deployer.address, 1, now + 20 + 90 * DAY);
    await at(now + 30);
    await expect(fund.create(7, now + 31))
      .to.emit(fund, "Created").withArgs(3, deployer.address, 7, now + 31);
  });

  it("reverts for an unknown id", async function () {
    const { asAlice, alice } = await loadFixture(created);
    for (const name of ["state", "raised", "cancel", "claim", "refund"]) {
      await expect(asAlice[name](2)).to.be.reverted;
    }
    await expect(asAlice.pledgeOf(2, alice)).to.be.reverted;
    await expect(asAlice.pledge(2, 1)).to.be.reverted;
    await expect(asAlice.unpledge(2, 1)).to.be.reverted;
  });

  it("pays back no more than the caller's pledge to that campaign", async function () {
    const { fund, alice, asAlice, asBob } = await loadFixture(created);
    await expect(asAlice.pledge(0, 0)).to.be.reverted;
    await asAlice.pledge(0, 1);
    await asAlice.pledge(0, 299);
    await asBob.pledge(0, 200);
    await expect(asAlice.unpledge(0, 0)).to.be.reverted;
    await expect(asAlice.unpledge(0, 301)).to.be.reverted;
    await expect(asAlice.unpledge(1, 1)).to.be.reverted;
    await expect(asAlice.unpledge(0, 300))
      .to.emit(fund, "Unpledged").withArgs(0, alice.address, 300);
    expect(await fund.pledgeOf(0, alice)).to.equal(0);
    expect(await fund.raised(0)).to.equal(200);
    expect(await fund.raised(1)).to.equal(500);
  });

  it("releases only the surplus once the goal is reached", async function () {
    const { fund, asAlice } = await loadFixture(created);
    await asAlice.pledge(0, 999);
    await asAlice.unpledge(0, 1);
    await asAlice.pledge(0, 102);
    await expect(asAlice.unpledge(0, 101)).to.be.reverted;
    await asAlice.unpledge(0, 40);
    await asAlice.unpledge(0, 60);
    await expect(asAlice.unpledge(0, 1)).to.be.reverted;
    expect(await fund.raised(0)).to.equal(1000);
  });

  it("stays active until the deadline, even when funded", async function () {
    const { fund, asCreator, asAlice, deadline } = await loadFixture(created);
    await asAlice.pledge(0, 1100);
    await expect(asCreator.claim(0)).to.be.reverted;
    await expect(asAlice.refund(0)).to.be.reverted;
    await at(deadline - 1);
    await asAlice.pledge(0, 100);
    expect(await fund.state(0)).to.equal(ACTIVE);
    await at(deadline);
    await expect(asAlice.pledge(0, 100)).to.be.reverted;
    expect(await fund.state(0)).to.equal(SUCCEEDED);
    await expect(asAlice.unpledge(0, 1)).to.be.reverted;
    await expect(asAlice.refund(0)).to.be.reverted;
    await expect(asCreator.cancel(0)).to.be.reverted;
  });

  it("pays the creator once for exactly the goal, and never refunds it", async function () {
    const { fund, token, creator, alice, asCreator, asAlice, asBob, deadline } =
      await loadFixture(created);
    await asAlice.pledge(0, 400);
    await asBob.pledge(0, 600);
    await token.mint(fund, 3000);
    await at(deadline);
    await expect(asCreator.claim(0)).to.emit(fund, "Claimed").withArgs(0, 1000);
    expect(await token.balanceOf(creator)).to.equal(1000);
    await expect(asCreator.claim(0)).to.be.reverted;
    await expect(asAlice.refund(0)).to.be.reverted;
    await time.increaseTo(deadline + 31 * DAY);
    await expect(asAlice.refund(0)).to.be.reverted;
    expect(await fund.state(0)).to.equal(CLAIMED);
    expect(await fund.raised(0)).to.equal(1000);
    expect(await fund.pledgeOf(0, alice)).to.equal(400);
  });

  it("fails just short of the goal, whatever is sent directly", async function () {
    const { fund, token, alice, asCreator, asAlice, asBob, deadline } = await loadFixture(created);
    await token.mint(fund, 3000);
    await asAlice.pledge(0, 999);
    await at(deadline);
    await expect(asCreator.claim(0)).to.be.reverted;
    await expect(asAlice.pledge(0, 1)).to.be.reverted;
    await expect(asAlice.unpledge(0, 1)).to.be.reverted;
    await expect(asCreator.cancel(0)).to.be.reverted;
    await expect(asBob.refund(0)).to.be.reverted;
    expect(await fund.state(1)).to.equal(ACTIVE);
    await at(deadline + 999 * DAY);
    await expect(asAlice.refund(0)).to.emit(fund, "Refunded").withArgs(0, alice.address, 999);
    await expect(asAlice.refund(0)).to.be.reverted;
    expect(await fund.pledgeOf(0, alice)).to.equal(0);
    expect(await fund.raised(0)).to.equal(0);
  });

  it("turns to refunds 30 days after the deadline", async function () {
    const { fund, token, alice, asCreator, asAlice, asBob, deadline } = await loadFixture(created);
    await asAlice.pledge(0, 1000);
    await expect(fund.cancel(0)).to.be.reverted;
    await at(deadline);
    for (const stranger of [fund, asAlice, asBob]) await expect(stranger.claim(0)).to.be.reverted;
    await time.increaseTo(deadline + 30 * DAY - 1);
    expect(await fund.state(0)).to.equal(SUCCEEDED);
    await at(deadline + 30 * DAY);
    await expect(asCreator.claim(0)).to.be.reverted;
    expect(await fund.state(0)).to.equal(FAILED);
    await expect(asAlice.refund(0)).to.changeTokenBalance(token, alice, 1000);
  });

  it("refunds a cancelled campaign at once, even if it was funded", async function () {
    const { fund, token, alice, asCreator, asAlice, asBob, deadline } = await loadFixture(created);
    await asAlice.pledge(0, 1000);
    await asBob.pledge(0, 1000);
    await expect(asBob.cancel(0)).to.be.reverted;
    await expect(asCreator.cancel(0)).to.emit(fund, "Cancelled").withArgs(0);
    expect(await fund.state(0)).to.equal(FAILED);
    expect(await fund.state(1)).to.equal(ACTIVE);
    await expect(asCreator.cancel(0)).to.be.reverted;
    await expect(asAlice.pledge(0, 1)).to.be.reverted;
    await expect(asAlice.unpledge(0, 1)).to.be.reverted;
    await expect(asAlice.refund(0)).to.changeTokenBalance(token, alice, 1000);
    await at(deadline);
    await expect(asCreator.claim(0)).to.be.reverted;
    await asBob.refund(0);
  });

  it("counts what arrives after a fee", async function () {
    const { fund, token, alice, asAlice, deadline } = await loadFixture(created);
    await token.setFee(100);
    await expect(asAlice.pledge(0, 100)).to.be.reverted;
    await token.setFee(10);
    await expect(asAlice.pledge(0, 1000)).to.emit(fund, "Pledged").withArgs(0, alice.address, 900);
    expect(await fund.raised(0)).to.equal(900);
    await at(deadline);
    await expect(asAlice.refund(0)).to.changeTokenBalances(token, [fund, alice], [-900, 810]);
  });

  for (const [quirk, mode] of [["nothing", RETURNS_NOTHING], ["false", RETURNS_FALSE],
    ["an error", REVERTS]]) {
    it(`handles a token that returns ${quirk}`, async function () {
      const { fund, token, asCreator, asAlice, asBob, deadline } = await loadFixture(created);
      const works = mode === RETURNS_NOTHING;
      const check = (call) => (works ? call : expect(call).to.be.reverted);
      await asAlice.pledge(0, 1200);
      await token.setMode(mode);
      await check(asAlice.pledge(0, 100));
      await check(asAlice.unpledge(0, 50));
      await at(deadline + DAY);
      await check(asCreator.claim(0));
      await check(asBob.refund(1));
      expect(await token.balanceOf(fund)).to.equal(works ? 0 : 1700);
    });
  }

  const nestedCalls = [["pledge", 0, 200], ["pledge", 1, 200], ["unpledge", 0, 50]];
  for (const outer of [["pledge", 0, 100], ["unpledge", 0, 300]]) {
    for (const [name, ...args] of nestedCalls) {
      it(`keeps exact books when ${name}(${args}) nests in ${outer[0]}`, async function () {
        const { fund, token, relay } = await loadFixture(created);
        await via(relay, fund, "pledge", 0, 300);
        await relay.arm(fund, encode(fund, name, args));
        await via(relay, fund, ...outer);
        const pledged = (await fund.pledgeOf(0, relay)) + (await fund.pledgeOf(1, relay));
        expect(pledged + (await token.balanceOf(relay))).to.equal(5000);
        expect((await fund.raised(0)) + (await fund.raised(1))).to.equal(pledged + 500n);
        expect(await token.balanceOf(fund)).to.equal(pledged + 500n);
      });
    }
  }

  it("refunds a backer that calls back only once", async function () {
    const { fund, token, relay, asAlice, deadline } = await loadFixture(created);
    await expect(via(relay, fund, "pledge", 0, 300))
      .to.emit(fund, "Pledged").withArgs(0, relay.target, 300);
    await expect(via(relay, fund, "unpledge", 0, 100))
      .to.emit(fund, "Unpledged").withArgs(0, relay.target, 100);
    await asAlice.pledge(0, 400);
    await relay.arm(fund, encode(fund, "refund", [0]));
    await at(deadline);
    await expect(via(relay, fund, "refund", 0))
      .to.emit(fund, "Refunded").withArgs(0, relay.target, 200);
    expect(await token.balanceOf(relay)).to.equal(5000);
    expect(await fund.raised(0)).to.equal(400);
  });

  it("obeys a creator that is a contract, and pays it once", async function () {
    const { fund, token, relay, asAlice, deadline } = await loadFixture(created);
    await expect(via(relay, fund, "create", 100, deadline))
      .to.emit(fund, "Created").withArgs(2, relay.target, 100, deadline);
    await via(relay, fund, "create", 100, deadline);
    await via(relay, fund, "cancel", 3);
    await asAlice.pledge(2, 200);
    await relay.arm(fund, encode(fund, "claim", [2]));
    await at(deadline + 30 * DAY - 1);
    await expect(via(relay, fund, "claim", 2)).to.changeTokenBalance(token, relay, 200);
  });
});
