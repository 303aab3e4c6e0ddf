// Running Solidity test contracts in EDR, from memory.
const os = require("node:os");
const edr = require("@nomicfoundation/edr");

/** @typedef {import("@nomicfoundation/edr").CallTrace} CallTrace */
/** @typedef {import("@nomicfoundation/edr").Artifact} Artifact */

const CHEATCODES = "0x7109709ECfa91a80626fF3989D68f67F5b1DD12D";
// With one thread, tests run in one order, and a job takes one core. It is all the environment
// that a cheatcode may read.
const ENVIRONMENT = { RAYON_NUM_THREADS: "1" };
const projectRoot = os.tmpdir(); // it must exist, though no test has leave to open a file in it

/** Clears the environment, and returns the names and values that cheatcodes had set in it. */
function takeVariables() {
  const variables = Object.entries(process.env);
  for (const [name] of variables) delete process.env[name];
  Object.assign(process.env, ENVIRONMENT);
  return variables.filter(([name]) => !(name in ENVIRONMENT)).sort();
}

takeVariables();
const context = new edr.EdrContext();
const ready = context.registerSolidityTestRunnerFactory(
  edr.L1_CHAIN_TYPE,
  edr.l1SolidityTestRunnerFactory(),
);

/**
 * JSON has neither, so they travel as {"bigint": "12"} and {"bytes": "0x0c"}.
 * @param {any} value
 * @returns {any}
 */
function revive(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(revive);
  if ("bigint" in value) return BigInt(value.bigint);
  if ("bytes" in value) return Buffer.from(value.bytes.replace(/^0x/, ""), "hex");
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, revive(member)]));
}

/**
 * EDR replays a failed test step by step, for a stack trace, at 300 bytes of memory a unit of gas.
 * It does not once a cheatcode has read the clock, so the suite's constructor is made to start with
 * a jump to such a call, behind its code.
 * @param {string} code in hex
 */
function withoutReplay(code) {
  const hex = (/** @type {number} */ value, /** @type {number} */ bytes) =>
    value.toString(16).padStart(2 * bytes, "0");
  let moved = 0; // bytes of whole instructions that make way for PUSH3, JUMP and JUMPDEST
  while (moved < 6) {
    const opcode = parseInt(code.slice(2 * moved, 2 * moved + 2), 16);
    moved += opcode >= 0x60 && opcode <= 0x7f ? opcode - 0x5e : 1;
  }
  const padded = code + "00".repeat(32); // its last bytes may look like a PUSH
  const jumpOut = `62${hex(padded.length / 2, 3)}56${"5b".repeat(moved - 5)}`;
  const unixTime = `63625387dc600052600060006004601c73${CHEATCODES.slice(2)}5afa506000600052`;
  const jumpBack = `60${hex(moved - 1, 1)}56`;
  return `${jumpOut}${padded.slice(2 * moved)}5b${unixTime}${code.slice(0, 2 * moved)}${jumpBack}`;
}

/**
 * @param {Artifact[]} all
 * @param {import("@nomicfoundation/edr").ArtifactId} suite
 * @param {object} settings EDR's, as JSON
 * @param {string} given hex to put behind the suite's creation code
 * @returns {Promise<import("@nomicfoundation/edr").SuiteResult>}
 */
async function runSuite(all, suite, settings, given = "") {
  await ready;
  const artifacts = all.map(({ id, contract }) =>
    id.name === suite.name && id.source === suite.source
      ? { id, contract: { ...contract, bytecode: withoutReplay(contract.bytecode ?? "") + given } }
      : { id, contract },
  );
  const config = { ...revive(settings), projectRoot };
  /** @type {Promise<unknown> | undefined} */
  let finished;
  const result = await new Promise((resolve, reject) => {
    finished = context
      .runSolidityTests(edr.L1_CHAIN_TYPE, artifacts, [suite], config, {}, resolve)
      .catch(reject);
  });
  await finished;
  return result;
}

/**
 * The creation code, in hex, of each contract that the traces show calling a cheatcode; and of their
 * patrons, the contracts that made one of those or ran its code as their own.
 * @param {CallTrace[]} traces
 * @param {Map<string, Uint8Array[]>} created by address, from earlier traces: its code, then that of
 *   its makers. It is added to.
 * @returns {{ callers: string[], patrons: string[] }}
 */
function cheatcodeCallers(traces, created) {
  /** @type {Set<Uint8Array>[]} */
  const [callers, patrons] = [new Set(), new Set()];
  /** @type {(frame: CallTrace, above: Uint8Array[]) => void} */
  const visit = (frame, above) => {
    if (frame.kind === edr.CallKind.Create && frame.inputs instanceof Uint8Array)
      created.set(frame.address, [frame.inputs, ...above]);
    const own = created.get(frame.address) ?? [];
    const borrowed = [edr.CallKind.DelegateCall, edr.CallKind.CallCode].includes(frame.kind);
    // Code that no trace has made, such as the CREATE2 factory, acts for its caller.
    const line = borrowed || !created.has(frame.address) ? [...new Set([...own, ...above])] : own;
    for (const child of frame.children) {
      if (!("children" in child)) continue;
      const understood = child.success || !(child.inputs instanceof Uint8Array);
      if (child.address === CHEATCODES && understood) {
        if (own.length) callers.add(own[0]);
        for (const code of line) patrons.add(code);
      }
      visit(child, line);
    }
  };
  for (const trace of traces) {
    if (!created.has(trace.address)) created.set(trace.address, []); // the suite acts for itself
    visit(trace, []);
  }
  const inHex = (/** @type {Set<Uint8Array>} */ codes) => [
    ...new Set([...codes].map((code) => Buffer.from(code).toString("hex"))),
  ];
  return { callers: inHex(callers), patrons: inHex(patrons) };
}

module.exports = { cheatcodeCallers, runSuite, takeVariables };
