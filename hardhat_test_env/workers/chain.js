// A new Hardhat chain for each job, whose clock moves only when the tests move it.
const { ContractDecoder } = require("@nomicfoundation/edr");
const { id } = require("ethers");
const { createProvider } = require("hardhat/internal/core/providers/construction");
const { normalizeHardhatNetworkAccountsConfig } = require("hardhat/internal/core/providers/util");
const { EdrProviderWrapper } = require("hardhat/internal/hardhat-network/provider/provider");
const { capGas } = require("../provider");

/** @typedef {import("../provider").Request} Request */
/** @typedef {import("../provider").Send} Send */
/** @typedef {{ number: string, timestamp: string, gasUsed: string, transactions: string[] }} Block */

const GENESIS = "2026-01-01T00:00:00Z";
const SENDING = new Set(["eth_sendTransaction", "eth_sendRawTransaction"]);
const MINING = new Set([...SENDING, "evm_mine", "hardhat_mine"]);
const READING =
  /^eth_(call|accounts|chainId|estimateGas|get\w+)$|^evm_(snapshot|setNextBlockTimestamp)$/;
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

/**
 * A request costs as much as a small transaction, and three of them for each transaction only ask
 * about the latest block. So that is kept, until a request may have changed it.
 * @param {Send} stock
 * @returns {{ send: Send, latest: () => Promise<Block> }}
 */
function withLatestBlock(stock) {
  /** @type {Block | undefined} */
  let block;
  let minesByItself = false;
  const latest = async () => {
    if (!block || minesByItself)
      block = await stock({ method: "eth_getBlockByNumber", params: ["latest", false] });
    return /** @type {Block} */ (block);
  };
  /** @type {Send} */
  const send = async (request) => {
    if (request.method === "eth_blockNumber") return (await latest()).number;
    if (!READING.test(request.method)) block = undefined;
    minesByItself ||= request.method === "evm_setIntervalMining";
    return stock(request);
  };
  return { send, latest };
}

/**
 * On Hardhat's own clock a busy machine would move deadlines. Here each block is one second after
 * the last, unless a test asks for another time.
 * @param {ReturnType<typeof withLatestBlock>} chain
 * @returns {Send}
 */
function withSteadyClock({ send, latest: latestBlock }) {
  let wanted = 0;
  /** @type {Map<unknown, number>} */
  const wantedAtSnapshot = new Map();
  const latest = async () => Number((await latestBlock()).timestamp);
  return async (request) => {
    const { method } = request;
    const first = Array.isArray(request.params) ? request.params[0] : undefined;
    if (MINING.has(method)) {
      const next = Math.max(wanted, (await latest()) + 1);
      await send({ method: "evm_setNextBlockTimestamp", params: [next] });
    }
    const result = await send(request);
    if (method === "evm_setNextBlockTimestamp") wanted = Number(first);
    if (method === "evm_increaseTime") wanted = Math.max(wanted, await latest()) + Number(first);
    if (method === "evm_snapshot") wantedAtSnapshot.set(result, wanted);
    if (method === "evm_revert" && result) wanted = wantedAtSnapshot.get(first) ?? 0;
    if (method === "hardhat_reset") wanted = 0;
    return result;
  };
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
    if (`${block.transactions}` === hash) return Number(block.gasUsed);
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
