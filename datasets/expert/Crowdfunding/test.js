const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

describe("Crowdfunding", function () {
  async function pledged() {
    const [creator, alice] = await ethers.getSigners();
    // MockToken is an ERC-20 with an open mint(to, amount).
    const token = await ethers.deployContract("MockToken");
    const fund = await ethers.deployContract("Crowdfunding", [token]);
    await token.mint(alice, 5000);
    await token.connect(alice).approve(fund, 5000);
    const deadline = (await time.latest()) + 1000;
    await fund.create(1000, deadline);
    await fund.connect(alice).pledge(0, 600);
    return { fund, token, creator, alice, deadline };
  }

  it("takes pledges and gives them back", async function () {
    const { fund, token, alice } = await loadFixture(pledged);
    expect(await fund.state(0)).to.equal(0);
    await expect(fund.connect(alice).unpledge(0, 200)).to.changeTokenBalance(token, alice, 200);
    expect(await fund.pledgeOf(0, alice)).to.equal(400);
    expect(await fund.raised(0)).to.equal(400);
  });

  it("pays the creator of a funded campaign", async function () {
    const { fund, token, creator, alice, deadline } = await loadFixture(pledged);
    await fund.connect(alice).pledge(0, 600);
    await time.increaseTo(deadline + 10);
    await expect(fund.claim(0)).to.changeTokenBalance(token, creator, 1200);
    expect(await fund.state(0)).to.equal(3);
  });

  it("refunds the backers of a failed campaign", async function () {
    const { fund, token, alice, deadline } = await loadFixture(pledged);
    await time.increaseTo(deadline + 10);
    expect(await fund.state(0)).to.equal(2);
    await expect(fund.connect(alice).refund(0)).to.changeTokenBalance(token, alice, 600);
  });
});
