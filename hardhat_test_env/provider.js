// Standing between tests and Hardhat's chain.
const { EventEmitter } = require("node:events");
const {
  BackwardsCompatibilityProviderAdapter,
} = require("hardhat/internal/core/providers/backwards-compatibility");

/** @typedef {import("hardhat/types").RequestArguments} Request */
/** @typedef {(request: Request) => Promise<any>} Send */

const EXECUTING = new Set(["eth_call", "eth_estimateGas", "eth_sendTransaction"]);

/**
 * Hardhat keeps a trace of every opcode, so gas is what bounds the memory of an endless loop.
 * Calls ignore the network's gas setting: the cap has to go into each request.
 * @param {Request} request
 * @param {number} cap
 * @returns {Request}
 */
function capGas(request, cap) {
  if (!EXECUTING.has(request.method) || !Array.isArray(request.params)) return request;
  const [call, ...rest] = request.params;
  if (Number(call?.gas) <= cap) return request;
  return { method: request.method, params: [{ ...call, gas: `0x${cap.toString(16)}` }, ...rest] };
}

/**
 * @param {Send} request
 * @returns {import("hardhat/types").EthereumProvider}
 */
function intercept(request) {
  return new BackwardsCompatibilityProviderAdapter(Object.assign(new EventEmitter(), { request }));
}

module.exports = { capGas, intercept };
