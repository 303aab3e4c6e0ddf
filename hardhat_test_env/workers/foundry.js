// The warm worker for Foundry's kind of test. A job is artifacts, and batches of one suite's tests
// with their settings. Each batch is answered by an event as soon as it ends.
const { Fault, serve } = require("../../tools/workers/serve");
const { cheatcodeCallers, runSuite, takeVariables } = require("./edr");

/** @param {string | undefined} text */
const wellFormed = (text, length = 1000) =>
  text && Buffer.from(text.slice(0, length)).toString().replaceAll("\0", "\ufffd");

/** @param {import("@nomicfoundation/edr").TestResult} result */
function describe({ name, status, reason, kind, counterexample }) {
  const gas = "consumedGas" in kind ? kind.consumedGas : "medianGas" in kind ? kind.medianGas : 0;
  const calls =
    counterexample && ("sequence" in counterexample ? counterexample.sequence : [counterexample]);
  return {
    name,
    status,
    selector: status === "Skipped" ? require("ethers/hash").id(name).slice(0, 10) : undefined,
    reason: wellFormed(reason),
    gas: Math.min(Number(gas), Number.MAX_SAFE_INTEGER),
    calls: calls?.map(({ signature, args, calldata }) => ({
      signature,
      args: wellFormed(args),
      data: wellFormed(`0x${Buffer.from(calldata).toString("hex")}`),
    })),
  };
}

serve(async ({ artifacts, batches, bail }, emit) => {
  emit({ pid: process.pid });
  const created = new Map();
  for (const { suite, settings, given, bails } of batches) {
    const { testResults, warnings } = await runSuite(artifacts, suite, settings, given).catch(
      (error) => {
        // Settings are the task's. Anything else may come of the reply's code, as in linking.
        throw error.code === "GenericFailure" ? error : new Fault(`EDR refused the job: ${error}`);
      },
    );
    const cheats = cheatcodeCallers(
      testResults.flatMap((test) => test.callTraces()),
      created,
    );
    const results = testResults.map(describe);
    const notes = Object.fromEntries(
      takeVariables().map(([name, value]) => [wellFormed(name), wellFormed(value, 50000)]),
    );
    emit({ results, warnings, ...cheats, notes });
    if (bail && bails && results.some(({ status }) => status === "Failure")) break;
  }
  return { json: "{}" };
});
