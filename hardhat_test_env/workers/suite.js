// Loading one test file into Mocha and reporting its run as events.
const Mocha = require("mocha");
const path = require("node:path");
const { id } = require("ethers");
const { GENESIS } = require("./chain");
const { FILE, runScripts } = require("./scripts");
const { Fault } = require("../../tools/workers/serve");

/** @typedef {import("../../tools/workers/serve").Emit} Emit */
/** @typedef {import("./chain").Chain} Chain */

const HARDHAT_TIMEOUT_MS = 40_000;
const TICK_MS = 100;
const { clearInterval, setInterval } = globalThis;

// Mocha's timeouts count wall time, which a busy machine stretches; see watchForHang.
const setTimeoutOf = Mocha.Runnable.prototype.timeout;
/** @type {any} */ (Mocha.Runnable.prototype).timeout = function (/** @type {any[]} */ ...ms) {
  return ms.length === 0 ? 0 : setTimeoutOf.call(this, ms[0]);
};

/** A Date whose present is the chain's first block, for tests that work deadlines out from it. */
function chainDate() {
  const shift = Date.parse(GENESIS) - Date.now();
  const now = () => Date.now() + shift;
  return new Proxy(Date, {
    construct: (date, given) => Reflect.construct(date, given.length ? given : [now()]),
    get: (date, key) => (key === "now" ? now : Reflect.get(date, key)),
  });
}

/**
 * @param {string} seed
 * @returns {(least: number, most: number) => number}
 */
function drawingFrom(seed) {
  return (least, most) => least + Number(BigInt((seed = id(seed))) % BigInt(most - least + 1));
}

/**
 * Errors travel as JSON and are compared between machines.
 * @param {any} error
 */
function describeError(error) {
  const text = error?.message === undefined ? String(error) : `${error.name}: ${error.message}`;
  return wellFormed(text.replaceAll(`${path.dirname(__dirname)}/`, "").slice(0, 1000));
}

/** @param {string} text */
const wellFormed = (text) => Buffer.from(text).toString().replaceAll("\0", "\ufffd");

/** Records show a title without its control characters, and it may have been copied from one. */
const legible = (/** @type {string} */ title) =>
  wellFormed(title)
    .replace(/[\p{Cc}\ufffd]/gu, " ")
    .trimEnd();

/**
 * Mocha skips the hooks of a suite that this leaves empty.
 * @param {any} suite
 * @param {Set<string>} titles
 */
function leaveOut(suite, titles) {
  const stays = (/** @type {Mocha.Test} */ test) => !titles.has(legible(test.fullTitle()));
  suite.tests = suite.tests.filter(stays);
  suite._onlyTests = suite._onlyTests.filter(stays);
  for (const inner of suite.suites) leaveOut(inner, titles);
}

/**
 * @param {{ scripts: import("./scripts").Script[], leftOut: string[], bail: boolean, seed?: string }} request
 * @param {(name: string) => void} onPackage
 * @returns {Mocha}
 */
function load({ scripts, leftOut, bail, seed }, onPackage) {
  const mocha = new Mocha({
    bail,
    timeout: HARDHAT_TIMEOUT_MS,
    reporter: /** @type {any} */ (class {}),
  });
  mocha.suite.emit("pre-require", globalThis, FILE, mocha);
  runScripts(scripts, { Date: chainDate(), ...(seed && { drawn: drawingFrom(seed) }) }, onPackage);
  const suite = /** @type {any} */ (mocha.suite);
  if (suite.hasOnly()) suite.filterOnly();
  if (leftOut.length) leaveOut(suite, new Set(leftOut.map(legible)));
  return mocha;
}

/**
 * @param {Mocha} mocha
 * @param {Emit} emit
 * @returns {Mocha.Test[]}
 */
function declare(mocha, emit) {
  /** @type {Mocha.Test[]} */
  const tests = [];
  mocha.suite.eachTest((test) => tests.push(test));
  emit({ declared: tests.map((test) => wellFormed(test.fullTitle())) });
  return tests;
}

/**
 * Times a test out by the time that it spends waiting for something other than the chain.
 * @param {any} runner
 * @param {Chain} chain
 */
function watchForHang(runner, chain) {
  let watched = runner.currentRunnable;
  let asked = 0;
  let waited = 0;
  return setInterval(() => {
    if (watched !== runner.currentRunnable) [watched, waited] = [runner.currentRunnable, 0];
    else if (asked === chain.asked && asked === chain.answered) waited += TICK_MS;
    asked = chain.asked;
    if (!(watched?._timeout > 0 && waited > watched._timeout)) return;
    watched.callback(new Error(`Timeout of ${watched._timeout}ms exceeded.`));
    watched.timedOut = true;
  }, TICK_MS);
}

/**
 * @param {Mocha} mocha
 * @param {Chain} chain
 * @param {Emit} emit
 */
async function run(mocha, chain, emit) {
  const tests = declare(mocha, emit);
  await chain.ready.catch((error) => {
    throw new Fault(`cannot start a chain: ${error}`);
  });
  let gasBefore = 0;
  /** @param {string} state */
  const report = (state) => (/** @type {any} */ test, /** @type {unknown} */ error) => {
    const index = tests.indexOf(test.retriedTest?.() ?? test);
    emit({
      ...(index < 0 ? { title: wellFormed(test.fullTitle()) } : { test: index }),
      state,
      ...(state === "failed" && { error: describeError(error) }),
      ...(state === "passed" && { gas: chain.gasUsed - gasBefore }),
    });
    gasBefore = chain.gasUsed;
  };
  let watchdog;
  await new Promise((resolve) => {
    const runner = mocha.run(resolve);
    runner
      .on("pass", report("passed"))
      .on("fail", report("failed"))
      .on("pending", report("pending"));
    watchdog = watchForHang(runner, chain);
  });
  clearInterval(watchdog);
}

module.exports = { declare, describeError, load, run };
