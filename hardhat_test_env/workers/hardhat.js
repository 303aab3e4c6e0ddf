// The warm Hardhat worker: one test file against one compilation a job.
const fs = require("node:fs");
const path = require("node:path");
const { Fault, serve } = require("../../tools/workers/serve");

process.chdir(path.dirname(__dirname));
require("./shortcuts");
const hre = require("hardhat");
const chai = require("chai");
const ethers = require("ethers");
const networkHelpers = require("@nomicfoundation/hardhat-network-helpers");
const { intercept } = require("../provider");
const { artifactsOf, forgiveUnusedLibraries } = require("./artifacts");
const { chainFactory } = require("./chain");
const { remember, trackTimers, withPrototypes } = require("./isolation");
const suite = require("./suite");

// Loaded at the start and restored after each job. Any other module costs the worker its life.
const SHARED_MODULES = new Set([
  ...["hardhat", "chai", "ethers", "assert", "node:assert", "path", "node:path"],
  ...[
    "network-helpers",
    "ethers",
    "chai-matchers",
    "chai-matchers/withArgs",
    "chai-matchers/panic",
  ].map((name) => `@nomicfoundation/hardhat-${name}`),
]);

/** @type {import("./chain").Chain} */
let chain;
const newChain = chainFactory(hre.config);
hre.network.provider = intercept((request) => chain.request(request));

/** @type {any} */ (hre).injectToGlobal(); // as `hardhat test` does: ethers, network, artifacts

const cancelTimers = trackTimers();
process.exit = (code) => {
  throw new Error(`process.exit(${code ?? ""}) was called`);
};
// During a run Mocha listens too, and fails the test. Afterwards there is nobody to blame.
process.on("uncaughtException", () => {});
process.on("unhandledRejection", () => {});
const quiet = new console.Console(fs.createWriteStream("/dev/null"));
Object.assign(console, quiet);

// Node 18 has none. Hardhat would install one at the first revert only, and hang once it is undone.
Error.prepareStackTrace ??= (error, frames) => [error, ...frames].join("\n    at ");

const restoreShared = remember([
  ...withPrototypes([globalThis, process, process.env, console, JSON, Math, Reflect]),
  ...withPrototypes([Object, Function, Array, String, Number, BigInt, Promise, Date, Error]),
  ...withPrototypes([Map, Set, RegExp, Buffer, require("node:assert"), path]),
  ...["ethers", "chai-matchers"].map((name) => require(`@nomicfoundation/hardhat-${name}`)),
  ...withPrototypes([chai, chai.config, chai.Assertion, chai.assert, chai.expect, chai.util]),
  ...withPrototypes([ethers, ethers.BaseContract, ethers.Contract, ethers.ContractFactory]),
  ...withPrototypes([networkHelpers, networkHelpers.time]),
  ...withPrototypes([hre, hre.network, hre.network.config, hre.network.provider, hre.config]),
  ...withPrototypes([hre.ethers, hre.ethers.provider]),
]);

/** Timers, sockets and children that would outlive a job. */
const openResources = () =>
  process.getActiveResourcesInfo().filter((kind) => !/Req|Wrap$/.test(kind) || /Process/.test(kind))
    .length;

/**
 * @param {any} request
 * @param {Buffer} text of the request, whose last member is the compilation
 */
async function prepare(request, text) {
  const key = ',"compilation":';
  const sample = text.subarray(text.indexOf(key) + key.length, text.lastIndexOf("}"));
  try {
    /** @type {Buffer[]} */
    const builds = request.contracts.builds.map((/** @type {string} */ file) =>
      fs.readFileSync(file),
    );
    const compilations = [request.compilation, ...builds.map((json) => JSON.parse(`${json}`))];
    Object.assign(hre.artifacts, artifactsOf(compilations.filter(Boolean), request.contracts));
    if (request.contracts.place) forgiveUnusedLibraries(hre); // until restoreShared
    await networkHelpers.clearSnapshots();
    chain = newChain(
      request.declareOnly ? [] : [sample, ...builds],
      request.gasLimit,
      request.seed,
    );
  } catch (error) {
    throw new Fault(`cannot read the compilations: ${error}`);
  }
}

/** @type {import("../../tools/workers/serve").Handler} */
async function test(request, emit, text) {
  const resources = openResources();
  await prepare(request, text);
  emit({ pid: process.pid });
  let retire = false;
  let mocha;
  try {
    mocha = suite.load(request, (name) => (retire ||= !SHARED_MODULES.has(name)));
  } catch (error) {
    emit({ loadError: suite.describeError(error) });
  }
  if (mocha && !request.declareOnly) await suite.run(mocha, chain, emit);
  else if (mocha) suite.declare(mocha, emit);
  mocha?.dispose();

  await chain.close();
  await hre.ethers.provider.removeAllListeners();
  cancelTimers();
  const clean = restoreShared() && openResources() <= resources;
  return { json: "{}", retire: retire || !clean };
}

serve(test);
