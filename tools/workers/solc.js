// The warm solc worker: standard JSON in, standard JSON out, and no access to files.
const { execFile, execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { Fault, serve } = require("./serve");

/**
 * @typedef {object} Compiler
 * @property {string} banner its own words for its version
 * @property {(input: string, emit: import("./serve").Emit) => Promise<string>} compile
 */

/** solc looks a function up in its table for most calls, and V8 takes long over each. */
function rememberTableEntries() {
  const { get, set } = WebAssembly.Table.prototype;
  /** @typedef {WebAssembly.Table & { entries?: unknown[] }} Table */
  Object.assign(WebAssembly.Table.prototype, {
    /** @this {Table} @param {number} index */
    get(index) {
      return ((this.entries ??= new Array(this.length))[index] ??= get.call(this, index));
    },
    /** @this {Table} @param {number} index @param {any} value */
    set(index, value) {
      set.call(this, index, value);
      if (this.entries) this.entries[index] = undefined;
    },
  });
}

/**
 * @param {string} folder of npm's solc
 * @returns {Compiler}
 */
function loadPackage(folder) {
  const solc = require(folder);
  const compile = solc.compileStandardWrapper ?? solc.compile; // 0.4's compile is an older interface
  return {
    banner: solc.version(),
    async compile(input, emit) {
      emit({ pid: process.pid });
      return compile(input).trim();
    },
  };
}

/**
 * A native solc reads imports under its working directory, so it is given an empty one. There, and
 * in this environment, a version manager may choose another compiler than it did for the client.
 * @param {string} program
 * @returns {Compiler}
 */
function loadNative(program) {
  const cwd = path.join(os.tmpdir(), "empty");
  fs.mkdirSync(cwd, { recursive: true });
  return {
    banner: execFileSync(program, ["--version"], { cwd, encoding: "utf8" }),
    compile: (input, emit) =>
      new Promise((resolve, reject) => {
        const options = { cwd, maxBuffer: 2 ** 28 };
        const child = execFile(program, ["--standard-json"], options, (error, stdout) => {
          if (!error) resolve(stdout.slice(stdout.indexOf("{")).replaceAll("\n", ""));
          else if (error.signal) reject(new Error(`solc died of ${error.signal}`));
          else reject(new Fault(error.message));
        });
        if (child.pid) emit({ pid: child.pid });
        child.stdin?.on("error", () => {}).end(input);
      }),
  };
}

rememberTableEntries();
serve(async (request, emit) => {
  // Retiring forgets what was loaded, so that the client can put the right compiler in its place.
  const refuse = (/** @type {string} */ impostor) => {
    emit({ impostor });
    return { json: "{}", retire: true };
  };
  let compiler;
  try {
    compiler = request.native ? loadNative(request.native) : loadPackage(request.package);
  } catch (error) {
    return refuse(`does not load: ${String(error).slice(0, 200)}`);
  }
  const version = compiler.banner.match(/\b0\.\d\.\d+\b/)?.[0] ?? "of no version";
  if (version !== request.version) return refuse(`is ${version}`);
  const json = await compiler.compile(JSON.stringify(request.input), emit);
  // After an exception inside it, the compiler's memory cannot be trusted.
  return { json, retire: /"type":"(Exception|InternalCompilerError)"/.test(json) };
});
