// A new Hardhat chain for each job, whose clock moves only when the tests move it.
const { ContractDecoder } = require("@nomicfoundation/edr");
const { id } = require("ethers");
const { createProvider } = require("hardhat/internal/core/providers/construction");
const { normalizeHardhatNetworkAccountsConfig } = require("hardhat/internal/core/providers/util");
const { EdrProviderWrapper } = require("hardhat/internal/hardhat-network/provider/provider");
const { capGas } = require("../provider");
const { SENDING, withLatestBlock, withSteadyClock } = require("./blocks");

/** @typedef {import("../provider").Request} Request */
/** @typedef {import("../provider").Send} Send */

const GENESIS = "2026-01-01T00:00:00Z";
const COLLECT_ABOVE_BYTES = 450 * 2 ** 20;
const { setImmediate } = globalThis;

// Hardhat reads the compilations that name custom errors from files; ours are in memory.
/** @type {Buffer[]} */
let buildInfos = [];
/** @type {any[]} */
const wrappers = [];
const create = EdrProviderWrapper.create;
EdrProviderWrapper.create = async (config, logger) => {
  const wrapper = await create(config, logger, { buildInfos }).catch(() =>
    create(config, logger, { buildInfos: buildInfos.filter(isDecodable) }),
  );
  wrappers.push(wrapper);
  return wrapper;
};

/** A native chain's callbacks hold its wrapper, which holds the chain: neither is ever collected. */
function releaseChains() {
  for (const wrapper of wrappers.splice(0)) wrapper._provider = wrapper._node = undefined;
}

/**
 * The decoder refuses solc 0.4.11's output, and an ABI of deeply nested structs. It only words
 * messages: matchers read a revert's data.
 * @param {Buffer} buildInfo
 */
function isDecodable(buildInfo) {
  try {
    return Boolean(ContractDecoder.withContracts({ buildInfos: [buildInfo] }));
  } catch {
    return false;
  }
}

/** The trace of a long call lives outside V8's heap, which sees no reason to collect it. */
async function releaseTraces() {
  if (process.memoryUsage.rss() < COLLECT_ABOVE_BYTES) return;
  await new Promise((resolve) => setImmediate(resolve));
  globalThis.gc?.();
  await new Promise((resolve) => setImmediate(resolve));
}

class Chain {
  /** Gas of the transactions that succeeded, deployments included. */
  gasUsed = 0;
  /** How many requests have been made, and how many of them answered. */
  asked = 0;
  answered = 0;
  /** @type {Promise<unknown>} */
  #queue;
  #closed = false;
  #lastTookMs = 0;

  /**
   * @param {Promise<import("hardhat/types").EthereumProvider>} ready
   * @param {number} gasLimit
   */
  constructor(ready, gasLimit) {
    this.ready = ready;
    this.#queue = ready.catch(() => {});
    const chain = withLatestBlock(async (request) => (await ready).request(request));
    this.latest = chain.latest;
    this.send = withSteadyClock(chain);
    this.gasLimit = gasLimit;
  }

  /**
   * Requests run one at a time, as setting the clock and mining belong together.
   * @type {Send}
   */
  request(request) {
    if (this.#closed) return new Promise(() => {}); // what a test left running stops here
    this.asked++;
    const result = this.#queue.then(() => this.#perform(request));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @type {Send} */
  async #perform(request) {
    if (this.#lastTookMs > 10) await releaseTraces();
    const started = performance.now();
    try {
      const result = await this.send(capGas(request, this.gasLimit));
      if (SENDING.has(request.method)) this.gasUsed += await this.#gasOf(result);
      return result;
    } finally {
      this.#lastTookMs = performance.now() - started;
      this.answered++;
    }
  }

  /** @param {string} hash of a transaction, which has used none if it is not mined yet */
  async #gasOf(hash) {
    const block = await this.latest();
    if (`${block.transactions.map((one) => one.hash)}` === hash) return Number(block.gasUsed);
    const receipt = await this.send({ method: "eth_getTransactionReceipt", params: [hash] });
    return Number(receipt?.gasUsed ?? 0);
  }

  async close() {
    this.#closed = true;
    await this.#queue;
    await new Promise((resolve) => setImmediate(resolve));
  }
}

/**
 * hardhat_reset would keep what earlier samples taught the decoder of errors.
 * @param {import("hardhat/types").HardhatConfig} config
 * @returns {(compilations: Buffer[], gasLimit: number, seed?: string) => Chain}
 */
function chainFactory(config) {
  const usual = normalizeHardhatNetworkAccountsConfig(config.networks.hardhat.accounts);
  return (compilations, gasLimit, seed) => {
    const accounts = usual.map((one, i) =>
      seed ? { ...one, privateKey: id(`${seed} ${i}`) } : one,
    );
    releaseChains();
    buildInfos = compilations;
    config.networks.hardhat.gas = gasLimit;
    const hardhat = { ...config.networks.hardhat, accounts, initialDate: GENESIS };
    const networks = { ...config.networks, hardhat };
    return new Chain(createProvider({ ...config, networks }, "hardhat"), gasLimit);
  };
}

module.exports = { Chain, GENESIS, chainFactory };
