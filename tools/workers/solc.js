// The warm solc worker: standard JSON in, standard JSON out, and no access to files.
const { execFile } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { Fault, serve } = require("./serve");

/**
 * @param {string} folder of npm's solc
 * @returns {(input: string) => string}
 */
function load(folder) {
  try {
    const solc = require(folder);
    return solc.compileStandardWrapper ?? solc.compile; // 0.4's compile is an older interface
  } catch (error) {
    throw new Fault(`cannot load ${folder}: ${error}`);
  }
}

/**
 * A native solc reads imports under its working directory, so it is given an empty one.
 * @param {string} program
 * @param {string} input
 * @param {import("./serve").Emit} emit
 * @returns {Promise<string>}
 */
function compileNatively(program, input, emit) {
  const cwd = path.join(os.tmpdir(), "empty");
  fs.mkdirSync(cwd, { recursive: true });
  return new Promise((resolve, reject) => {
    const options = { cwd, maxBuffer: 2 ** 28 };
    const child = execFile(program, ["--standard-json"], options, (error, stdout) => {
      if (error)
        reject(error.signal ? new Error(`solc died of ${error.signal}`) : new Fault(error.message));
      else resolve(stdout.slice(stdout.indexOf("{")).replaceAll("\n", ""));
    });
    if (child.pid) emit({ pid: child.pid });
    child.stdin?.on("error", () => {}).end(input);
  });
}

serve(async (request, emit) => {
  const input = JSON.stringify(request.input);
  if (request.native) return { json: await compileNatively(request.native, input, emit) };
  const compile = load(request.package);
  emit({ pid: process.pid });
  const json = compile(input).trim();
  // After an exception inside it, the compiler's memory cannot be trusted.
  if (/"type":"(Exception|InternalCompilerError)"/.test(json)) return { json, retire: true };
  return { json };
});
