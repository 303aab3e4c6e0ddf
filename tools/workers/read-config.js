// read-config.js FILE: prints a TOML file, or the compilers and paths of a Hardhat or Truffle
// configuration, as JSON. Packages are stubbed, so plugins need not be installed and cannot touch
// the project.
const fs = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const requirePinned = createRequire(path.join(__dirname, "../../hardhat_test_env/package.json"));

/** @type {any} */
const stub = new Proxy(function () {}, {
  get: (_, key) => {
    if (key === "defineConfig") return (/** @type {unknown} */ config) => config;
    if (key === "then") return undefined; // or to await it would never end
    if (key === Symbol.iterator) return () => [].values();
    return key === Symbol.toPrimitive || key === "toJSON" ? () => "" : stub;
  },
  // The bundle copies a package onto an object of the same prototype.
  getPrototypeOf: () => stub,
  apply: () => stub,
  construct: () => stub,
});
const GLOBALS = [
  "solassayStub",
  "task",
  "subtask",
  "scope",
  "extendEnvironment",
  "extendConfig",
  "extendProvider",
  "types",
  "console",
];

/**
 * A script, with what it may ask about its own place filled in.
 * @param {{path: string}} script
 * @returns {Promise<{contents: string}>}
 */
async function placed({ path: file }) {
  const [name, folder] = [file, path.dirname(file)].map((text) => JSON.stringify(text));
  const { code } = await requirePinned("esbuild").transform(fs.readFileSync(file, "utf8"), {
    loader: file.endsWith("ts") ? "ts" : "js",
    sourcefile: file,
    define: {
      __filename: name,
      __dirname: folder,
      "import.meta.filename": name,
      "import.meta.dirname": folder,
      "import.meta.url": JSON.stringify(pathToFileURL(file)),
    },
  });
  return { contents: code };
}

/** @param {any} build esbuild's */
function stubPackages(build) {
  const stubbed = { path: "stub", namespace: "stub" };
  build.onResolve({ filter: /./ }, async (/** @type {any} */ request) => {
    const { path: name, kind, importer, resolveDir, pluginData } = request;
    if (pluginData || isBuiltin(name) || kind === "entry-point") return undefined;
    if (!name.startsWith(".")) return stubbed;
    // A file of secrets is seldom in the repository.
    const found = await build.resolve(name, { kind, importer, resolveDir, pluginData: true });
    return found.errors.length > 0 ? stubbed : found;
  });
  build.onLoad({ filter: /./, namespace: "stub" }, () => ({
    contents: "module.exports = solassayStub;",
  }));
  build.onLoad({ filter: /\.[cm]?[jt]s$/ }, placed);
}

/**
 * @param {string} file
 * @returns {Promise<object>}
 */
async function settingsOfScript(file) {
  const { outputFiles } = await requirePinned("esbuild").build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    logLevel: "silent",
    tsconfigRaw: {},
    plugins: [{ name: "stubs", setup: stubPackages }],
  });
  Object.assign(globalThis, Object.fromEntries(GLOBALS.map((name) => [name, stub])));
  Object.assign(globalThis, { require: createRequire(file) });
  const bundle = Buffer.from(outputFiles[0].contents).toString("base64");
  const loaded = await import(`data:text/javascript;base64,${bundle}`);
  const config = loaded.default?.default ?? loaded.default ?? loaded;
  const { solidity, paths, compilers, contracts_directory } = config;
  return { solidity, paths, compilers, contracts_directory };
}

/** @param {string} file */
async function main(file) {
  process.chdir(path.dirname(file));
  const settings = file.endsWith(".toml")
    ? requirePinned("smol-toml").parse(fs.readFileSync(file, "utf8").replace(/^\ufeff/, ""))
    : await settingsOfScript(file);
  process.stdout.write(JSON.stringify(settings));
}

main(path.resolve(process.argv[2])).catch((error) => {
  process.stderr.write(`${error}\n`);
  process.exitCode = 1;
});
