const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture, time } = require("@nomicfoundation/hardhat-network-helpers");

const DAY = 86400;

async function deploy() {
  const [founder, seller, alice, bob] = await ethers.getSigners();
  const art = await ethers.deployContract("Artwork");
  const house = await ethers.deployContract("GavelHouse", [art]);
  const patron = await ethers.deployContract("Patron");
  await art.mint(seller, 7, house);
  await house.connect(seller).listItem(7, 1000, DAY);
  return { house, art, patron, founder, seller, alice, bob };
}

describe("GavelHouse", function () {
  it("holds a listed item, and lets its seller lower the reserve", async function () {
    const { house, art, seller } = await loadFixture(deploy);
    expect(await house.collection()).to.equal(art.target);
    expect(await art.ownerOf(7)).to.equal(house.target);
    expect((await house.lots(1))[0]).to.equal(seller.address);
    expect(await house.timeLeft(1)).to.be.within(DAY - 60, DAY);
    await expect(house.lowerReserve(1, 500)).to.be.reverted;
    await house.connect(seller).lowerReserve(1, 500);
    expect(await house.minimumBid(1)).to.equal(500);
  });

  it("gives outbid accounts and contracts their bids back", async function () {
    const { house, patron, alice, bob } = await loadFixture(deploy);
    const relay = (name, args, value) =>
      patron.relay(house, house.interface.encodeFunctionData(name, args), { value });
    // A bid may come back directly or as a credit.
    const worth = async (who) =>
      (await ethers.provider.getBalance(who)) + (await house.credits(who));
    await house.connect(alice).placeBid(1, { value: 1000 });
    const start = await worth(alice);
    await expect(house.connect(bob).placeBid(1, { value: 1049 })).to.be.reverted;
    await relay("placeBid", [1], 1050);
    await house.connect(bob).placeBid(1, { value: 2000 });
    expect(await worth(alice)).to.equal(start + 1000n);
    expect(await worth(patron)).to.equal(1050);
    if ((await house.credits(patron)) > 0n) await relay("claimCredit", [], 0);
    expect(await ethers.provider.getBalance(patron)).to.equal(1050);
  });

  it("sells to the leader after the end, and pays the seller once", async function () {
    const { house, art, founder, seller, alice, bob } = await loadFixture(deploy);
    await house.connect(alice).placeBid(1, { value: 1000 });
    await expect(house.connect(alice).settleLot(1)).to.be.reverted;
    await time.increase(DAY);
    await expect(house.connect(bob).placeBid(1, { value: 2000 })).to.be.reverted;
    await house.connect(bob).settleLot(1);
    expect(await art.ownerOf(7)).to.equal(alice.address);
    expect(await house.treasury()).to.equal(founder.address);
    expect(await house.credits(founder)).to.equal(20);
    await expect(house.connect(seller).claimCredit()).to.changeEtherBalance(seller, 980);
    await expect(house.connect(seller).claimCredit()).to.be.reverted;
  });

  it("lets the seller cancel a lot without bids", async function () {
    const { house, art, seller } = await loadFixture(deploy);
    await expect(house.cancelLot(1)).to.be.reverted;
    await house.connect(seller).cancelLot(1);
    expect(await art.ownerOf(7)).to.equal(seller.address);
    await expect(house.placeBid(1, { value: 1000 })).to.be.reverted;
  });

  it("returns an unsold item, which can be sold in a new lot", async function () {
    const { house, art, seller, alice } = await loadFixture(deploy);
    await time.increase(DAY);
    await house.settleLot(1);
    await house.connect(seller).listItem(7, 100, DAY);
    expect(await house.lotCount()).to.equal(2);
    await expect(house.connect(seller).cancelLot(1)).to.be.reverted;
    await house.connect(alice).placeBid(2, { value: 100 });
    await time.increase(DAY);
    await house.settleLot(2);
    expect(await art.ownerOf(7)).to.equal(alice.address);
  });
});
