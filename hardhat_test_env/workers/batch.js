// Handing EDR several requests at once. Each hand-over between threads costs as much as a small
// transaction, and Hardhat's provider has no way to send the batches that EDR accepts.
const { Provider } = require("@nomicfoundation/edr");

/** @typedef {import("../provider").Request} Request */

/** @type {{ method: string, first: Request, last: Request, answer?: unknown } | undefined} */
let batch;

const stock = Provider.prototype.handleRequest;
Provider.prototype.handleRequest = async function (/** @type {string} */ json) {
  const own = batch;
  if (!own || !json.startsWith(`{"method":"${own.method}"`)) return stock.call(this, json);
  const all = `[${JSON.stringify(own.first)},${json},${JSON.stringify(own.last)}]`;
  const response = await stock.call(this, all);
  const raw = response.data;
  const data = typeof raw === "string" ? JSON.parse(raw) : raw;
  if (data.result) [, data.result, own.answer] = data.result;
  return Object.defineProperty(response, "data", { value: data });
};

/**
 * Sends a request between two others. EDR stops at the first of them that fails.
 * @param {import("../provider").Send} send which must carry nothing else meanwhile
 * @param {[Request, Request, Request]} requests
 * @returns {Promise<[any, any]>} the answers to the second and the third
 */
async function sendThree(send, [first, request, last]) {
  batch = { method: request.method, first, last };
  try {
    return [await send(request), batch.answer];
  } finally {
    batch = undefined;
  }
}

module.exports = { sendThree };
