// The latest block of a chain, and the time of the next.
const { sendThree } = require("./batch");

/** @typedef {import("../provider").Request} Request */
/** @typedef {import("../provider").Send} Send */
/** @typedef {{ number: string, timestamp: string, gasUsed?: string, transactions: { hash: string }[] }} Block */
/** @typedef {(time: number, request: Request) => Promise<any>} MineAt */

const SENDING = new Set(["eth_sendTransaction", "eth_sendRawTransaction"]);
const MINING = new Set([...SENDING, "evm_mine", "hardhat_mine"]);
const READING =
  /^eth_(call|accounts|chainId|estimateGas|get\w+)$|^evm_(snapshot|setNextBlockTimestamp)$/;
const LATEST_BLOCK = { method: "eth_getBlockByNumber", params: ["latest", true] };

const inHex = (/** @type {number} */ value) => `0x${value.toString(16)}`;

/**
 * Four requests for each transaction only ask about the latest block. So that is kept, until a
 * request may have changed it.
 * @param {Send} stock
 * @returns {{ send: Send, mineAt: MineAt, latest: () => Promise<Block> }}
 */
function withLatestBlock(stock) {
  /** @type {Block | undefined} */
  let block;
  let oneBlockEach = true; // as long as each transaction is mined at once, and alone
  const latest = async () => {
    if (!block || !oneBlockEach) block = await stock(LATEST_BLOCK);
    return /** @type {Block} */ (block);
  };
  /** @type {Send} */
  const send = async (request) => {
    const { method, params } = request;
    if (method === "eth_blockNumber") return (await latest()).number;
    if (method === "eth_getTransactionByHash" && Array.isArray(params)) {
      const mined = block?.transactions.find(({ hash }) => hash === params[0]);
      if (mined) return { ...mined };
    }
    if (!READING.test(method)) block = undefined;
    if (method === "evm_setAutomine" || method === "evm_setIntervalMining") oneBlockEach = false;
    return stock(request);
  };
  /** @type {MineAt} */
  const mineAt = async (time, request) => {
    const number = inHex(Number((await latest()).number) + 1);
    const setClock = { method: "evm_setNextBlockTimestamp", params: [time] };
    try {
      const [result, mined] = await sendThree(stock, [setClock, request, LATEST_BLOCK]);
      block = mined;
      return result;
    } catch (/** @type {any} */ error) {
      const wasMined = Boolean(error.transactionHash);
      block = wasMined ? { number, timestamp: inHex(time), transactions: [] } : undefined;
      throw error;
    }
  };
  return { send, mineAt, latest };
}

/**
 * On Hardhat's own clock a busy machine would move deadlines. Here each block is one second after
 * the last, unless a test asks for another time.
 * @param {ReturnType<typeof withLatestBlock>} chain
 * @returns {Send}
 */
function withSteadyClock({ send, mineAt, latest: latestBlock }) {
  let wanted = 0;
  /** @type {Map<unknown, number>} */
  const wantedAtSnapshot = new Map();
  const latest = async () => Number((await latestBlock()).timestamp);
  return async (request) => {
    const { method } = request;
    const first = Array.isArray(request.params) ? request.params[0] : undefined;
    if (MINING.has(method)) return mineAt(Math.max(wanted, (await latest()) + 1), request);
    const result = await send(request);
    if (method === "evm_setNextBlockTimestamp") wanted = Number(first);
    if (method === "evm_increaseTime") wanted = Math.max(wanted, await latest()) + Number(first);
    if (method === "evm_snapshot") wantedAtSnapshot.set(result, wanted);
    if (method === "evm_revert" && result) wanted = wantedAtSnapshot.get(first) ?? 0;
    if (method === "hardhat_reset") wanted = 0;
    return result;
  };
}

module.exports = { SENDING, withLatestBlock, withSteadyClock };
