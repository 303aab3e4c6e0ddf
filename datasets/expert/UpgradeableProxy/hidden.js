// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
const { expect } = require("chai");
const { ethers } = require("hardhat");
const { loadFixture } = require("@nomicfoundation/hardhat-network-helpers");

const ABI = [
  "function upgradeToAndCall(address newImplementation, bytes data) payable",
  "function changeAdmin(address newAdmin)",
  "function admin() view returns (address)",
  "function implementation() view returns (address)",
  "event Upgraded(address indexed implementation)",
  "event AdminChanged(address previousAdmin, address newAdmin)",
];
const IMPLEMENTATION_SLOT = "0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc";
const ADMIN_SLOT = "0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103";
const PAYLOADS = ["0x", "0x01", "0x12345678", "0xffffffff", `0x${"abcdef".repeat(111)}`];

const encode = (name, ...args) => new ethers.Interface(ABI).encodeFunctionData(name, args);
const word = (account) => ethers.zeroPadValue(account.target ?? account.address, 32);
const stored = (proxy, slot) => ethers.provider.getStorage(proxy.target, slot);

describe("UpgradeableProxy", function () {
  async function deploy() {
    const [user, admin, ...others] = await ethers.getSigners();
    const logic = await ethers.deployContract("MockCounter", [1]);
    const echo = await ethers.deployContract("MockEcho");
    const rejecter = await ethers.deployContract("MockRejecter");
    const relay = await ethers.deployContract("Relay");
    const factory = await ethers.getContractFactory("UpgradeableProxy");
    const create = async (...args) =>
      new ethers.Contract((await factory.deploy(...args)).target, ABI, admin);
    const proxy = await create(echo, admin, "0x");
    // The echo's logs come from the proxy's address.
    const echoed = echo.attach(proxy.target);
    const mocks = { logic, echo, rejecter, relay };
    return { user, admin, others: others.slice(0, 6), ...mocks, factory, create, proxy, echoed };
  }

  it("fills the two slots and announces them at deployment", async function () {
    const { admin, logic, factory } = await loadFixture(deploy);
    const deployed = await factory.deploy(logic, admin, "0x");
    const proxy = new ethers.Contract(deployed.target, ABI, admin);
    const tx = deployed.deploymentTransaction();
    await expect(tx).to.emit(proxy, "Upgraded").withArgs(logic.target);
    await expect(tx).to.emit(proxy, "AdminChanged").withArgs(ethers.ZeroAddress, admin.address);
    expect(await stored(proxy, IMPLEMENTATION_SLOT)).to.equal(word(logic));
    expect(await stored(proxy, ADMIN_SLOT)).to.equal(word(admin));
  });

  it("checks the constructor's arguments", async function () {
    const { user, admin, echo, factory } = await loadFixture(deploy);
    await expect(factory.deploy(user, admin, "0x")).to.be.reverted;
    await expect(factory.deploy(ethers.ZeroAddress, admin, "0x01")).to.be.reverted;
    await expect(factory.deploy(echo, ethers.ZeroAddress, "0x")).to.be.reverted;
    await expect(factory.deploy(echo, admin, "0x", { value: 1 })).to.be.reverted;
  });

  it("initialises with the deployer's call and ether, and still deploys", async function () {
    const { user, admin, echo, factory } = await loadFixture(deploy);
    const deployed = await factory.deploy(echo, admin, "0x01", { value: 7 });
    await expect(deployed.deploymentTransaction())
      .to.emit(echo.attach(deployed.target), "Called").withArgs(user.address, 7, "0x01");
    expect(await ethers.provider.getBalance(deployed.target)).to.equal(7);
    expect(await user.call({ to: deployed.target, data: "0x02" })).to.equal("0x02");
  });

  it("fills the slots before it runs the data", async function () {
    const { admin, logic, create } = await loadFixture(deploy);
    const copy = (slot) => logic.interface.encodeFunctionData("copy", [slot]);
    const proxy = await create(logic, admin, copy(ADMIN_SLOT));
    expect(await logic.attach(proxy.target).count()).to.equal(BigInt(admin.address));
    const next = await ethers.deployContract("MockCounter", [2]);
    await proxy.upgradeToAndCall(next, copy(IMPLEMENTATION_SLOT));
    expect(await logic.attach(proxy.target).count()).to.equal(BigInt(next.target));
  });

  it("leaves ordinary storage to the implementation", async function () {
    const { admin, others, logic, create } = await loadFixture(deploy);
    const proxy = await create(logic, admin, "0x");
    for (let slot = 0; slot < 4; slot++) {
      expect(await stored(proxy, slot)).to.equal(ethers.ZeroHash);
      await logic.attach(proxy.target).store(slot, ethers.MaxUint256);
    }
    await proxy.upgradeToAndCall(logic, "0x");
    await proxy.changeAdmin(others[0]);
    for (let slot = 0; slot < 4; slot++) {
      expect(BigInt(await stored(proxy, slot))).to.equal(ethers.MaxUint256);
    }
  });

  it("forwards any calldata and value, and returns the exact bytes", async function () {
    const { user, proxy, echoed } = await loadFixture(deploy);
    for (const data of PAYLOADS) {
      expect(await user.call({ to: proxy.target, data })).to.equal(data);
      await expect(user.sendTransaction({ to: proxy.target, data, value: 3 }))
        .to.emit(echoed, "Called").withArgs(user.address, 3, data);
    }
  });

  it("forwards the admin's selectors for everyone else", async function () {
    const { user, admin, others, logic, echo, proxy, echoed } = await loadFixture(deploy);
    const upgrade = encode("upgradeToAndCall", logic.target, "0x");
    const change = encode("changeAdmin", user.address);
    for (const data of [upgrade, change, encode("admin"), encode("implementation")]) {
      for (const who of [user, ...others]) {
        expect(await who.call({ to: proxy.target, data })).to.equal(data);
      }
      await expect(user.sendTransaction({ to: proxy.target, data, value: 1 }))
        .to.emit(echoed, "Called").withArgs(user.address, 1, data);
    }
    expect(await proxy.admin()).to.equal(admin.address);
    expect(await proxy.implementation()).to.equal(echo.target);
  });

  it("forwards the admin's selectors with arguments that do not decode", async function () {
    const { user, proxy } = await loadFixture(deploy);
    for (const name of ["upgradeToAndCall", "changeAdmin"]) {
      const { selector } = proxy.interface.getFunction(name);
      for (const data of [selector, selector + "ff".repeat(64)]) {
        expect(await user.call({ to: proxy.target, data })).to.equal(data);
      }
    }
  });

  it("reverts with the implementation's exact bytes", async function () {
    const { rejecter, relay, proxy } = await loadFixture(deploy);
    await proxy.upgradeToAndCall(rejecter, "0x");
    for (const data of PAYLOADS) {
      expect([...(await relay.attempt.staticCall(proxy, data))]).to.deep.equal([false, data]);
    }
  });

  it("reverts with the exact bytes of a failed initialisation", async function () {
    const { echo, rejecter, relay, factory, create } = await loadFixture(deploy);
    const proxy = await create(echo, relay, "0x");
    for (const data of PAYLOADS.slice(1)) {
      const call = encode("upgradeToAndCall", rejecter.target, data);
      expect([...(await relay.attempt.staticCall(proxy, call))]).to.deep.equal([false, data]);
      const deployment = await factory.getDeployTransaction(rejecter, relay, data);
      expect(await relay.attemptCreate.staticCall(deployment.data)).to.equal(data);
    }
  });

  it("works in static calls", async function () {
    const { admin, logic, relay, create } = await loadFixture(deploy);
    const peek = async (proxy, data) => [...(await relay.peek(proxy, data))];
    const own = await create(logic, relay, "0x");
    expect(await peek(own, encode("admin"))).to.deep.equal([true, word(relay)]);
    expect(await peek(own, encode("implementation"))).to.deep.equal([true, word(logic)]);
    const other = await create(logic, admin, logic.interface.encodeFunctionData("set", [9]));
    expect(await peek(other, logic.interface.encodeFunctionData("count")))
      .to.deep.equal([true, ethers.toBeHex(9, 32)]);
  });

  it("never forwards the admin's calls", async function () {
    const { admin, logic, proxy } = await loadFixture(deploy);
    // Unknown selectors, with arguments that would suit an admin function.
    const args = encode("upgradeToAndCall", logic.target, "0x").slice(10);
    const unknown = ["0x00000001", "0x70000000", "0xffffffff"].map((selector) => selector + args);
    for (const data of [...PAYLOADS, ...unknown]) {
      await expect(admin.sendTransaction({ to: proxy.target, data })).to.be.reverted;
    }
    await expect(admin.sendTransaction({ to: proxy.target, value: 1 })).to.be.reverted;
  });

  it("refuses the admin's ether unless there is data to run", async function () {
    const { user, admin, echo, proxy } = await loadFixture(deploy);
    for (const data of [
      encode("upgradeToAndCall", echo.target, "0x"),
      encode("changeAdmin", user.address),
      encode("admin"),
      encode("implementation"),
    ]) {
      await expect(admin.sendTransaction({ to: proxy.target, data, value: 1 })).to.be.reverted;
    }
  });

  it("refuses an implementation with no code, and a zero admin", async function () {
    const { user, proxy } = await loadFixture(deploy);
    await expect(proxy.upgradeToAndCall(user, "0x")).to.be.reverted;
    await expect(proxy.upgradeToAndCall(user, "0x01")).to.be.reverted;
    await expect(proxy.upgradeToAndCall(ethers.ZeroAddress, "0x")).to.be.reverted;
    await expect(proxy.changeAdmin(ethers.ZeroAddress)).to.be.reverted;
  });

  it("runs an upgrade's data on the new implementation, if there is any", async function () {
    const { admin, echo, rejecter, proxy, echoed } = await loadFixture(deploy);
    await expect(proxy.upgradeToAndCall(rejecter, "0x")).not.to.emit(echoed, "Called");
    expect(await stored(proxy, IMPLEMENTATION_SLOT)).to.equal(word(rejecter));
    const tx = await proxy.upgradeToAndCall(echo, "0x01", { value: 7 });
    await expect(tx).to.emit(proxy, "Upgraded").withArgs(echo.target);
    await expect(tx).to.emit(echoed, "Called").withArgs(admin.address, 7, "0x01");
  });

  it("makes a replaced admin an ordinary caller", async function () {
    const { user, admin, logic, proxy, echoed } = await loadFixture(deploy);
    await expect(proxy.changeAdmin(user))
      .to.emit(proxy, "AdminChanged").withArgs(admin.address, user.address);
    await expect(proxy.changeAdmin(admin)).to.emit(echoed, "Called");
    expect(await stored(proxy, ADMIN_SLOT)).to.equal(word(user));
    await proxy.connect(user).upgradeToAndCall(logic, "0x");
    expect(await stored(proxy, IMPLEMENTATION_SLOT)).to.equal(word(logic));
  });

  it("tells the admin by the immediate caller", async function () {
    const { user, admin, relay, proxy, echoed } = await loadFixture(deploy);
    const data = encode("changeAdmin", user.address);
    await expect(relay.connect(admin).attempt(proxy, data))
      .to.emit(echoed, "Called").withArgs(relay.target, 0, data);
    await proxy.changeAdmin(relay);
    await expect(relay.attempt(proxy, data))
      .to.emit(proxy, "AdminChanged").withArgs(relay.target, user.address);
  });
});
