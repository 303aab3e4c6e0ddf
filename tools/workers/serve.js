// The socket side of a warm worker. tools/lib/graders/job.h has the protocol.
const net = require("node:net");

const LISTENER_FD = 3;
const IDLE_MS = Number(process.env.SOLASSAY_IDLE_SECONDS || 120) * 1000;

// Tests may replace any of these.
const { clearTimeout, setTimeout } = globalThis;
const { parse, stringify } = JSON;
const exit = process.exit.bind(process);

/** The machinery failed, and the sample is not to blame. */
class Fault extends Error {}

/** @typedef {(message: object) => void} Emit */
/** @typedef {{ json: string, retire?: boolean }} Answer */
/** @typedef {(request: any, emit: Emit, text: Buffer) => Promise<Answer>} Handler */

/**
 * @param {net.Socket} socket
 * @param {Buffer} text
 * @param {Handler} handle
 */
async function runJob(socket, text, handle) {
  /** @type {Emit} */
  const emit = (message) => void socket.write(`${stringify(message)}\n`);
  let request;
  try {
    request = parse(text.toString());
  } catch (error) {
    emit({ fault: `damaged compilation: ${error}` });
    return;
  }
  try {
    const { json, retire = false } = await handle(request, emit, text);
    socket.write(`{"retire":${retire},"done":${json}}\n`);
  } catch (error) {
    const message = String(error).slice(0, 1000);
    emit(error instanceof Fault ? { fault: message } : { crash: message });
  }
}

/**
 * Answers one job a connection until none has come for a while.
 * @param {Handler} handle
 */
function serve(handle) {
  let idle = setTimeout(exit, IDLE_MS);
  let clients = 0;
  const server = net.createServer((socket) => {
    /** @type {Buffer[]} */
    const pieces = [];
    let answered = false;
    clients++;
    clearTimeout(idle);
    socket.on("data", async (piece) => {
      pieces.push(piece);
      if (piece.at(-1) !== 0) return;
      await runJob(socket, Buffer.concat(pieces).subarray(0, -1), handle);
      answered = true;
    });
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      if (!answered) exit(); // nobody is left to stop an abandoned job
      if (--clients === 0) idle = setTimeout(exit, IDLE_MS);
    });
  });
  server.listen({ fd: LISTENER_FD });
}

module.exports = { Fault, serve };
