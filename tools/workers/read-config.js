// read-config.js FILE: prints a foundry.toml, or a Hardhat configuration's compilers and paths, as JSON.
// Packages are stubbed, so plugins need not be installed and cannot touch the project.
const fs = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

const requirePinned = createRequire(path.join(__dirname, "../../hardhat_test_env/package.json"));

/** @type {any} */
const stub = new Proxy(function () {}, {
  get: (_, key) => {
    if (key === "defineConfig") return (/** @type {unknown} */ config) => config;
    return key === Symbol.toPrimitive || key === "toJSON" ? () => "" : stub;
  },
  apply: () => stub,
  construct: () => stub,
});
const GLOBALS = [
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
 * @param {string} file
 * @param {string[]} importers
 * @returns {any}
 */
function load(file, importers) {
  const text = fs.readFileSync(file, "utf8").replace(/^\ufeff/, "");
  if (file.endsWith(".toml")) return requirePinned("smol-toml").parse(text);
  if (file.endsWith(".json")) return JSON.parse(text);
  const folder = path.dirname(file);
  const requireStubbed = (/** @type {string} */ name) => {
    if (isBuiltin(name)) return require(name);
    const own = ["", ".js", ".ts", ".json"]
      .map((suffix) => path.resolve(folder, name + suffix))
      .find((candidate) => fs.statSync(candidate, { throwIfNoEntry: false })?.isFile());
    return own && name.startsWith(".") && !importers.includes(own)
      ? load(own, [...importers, file])
      : stub;
  };
  const module = { exports: {} };
  const scope = {
    ...Object.fromEntries(GLOBALS.map((name) => [name, stub])),
    require: requireStubbed,
    module,
    exports: module.exports,
    __dirname: folder,
    __filename: file,
  };
  const { code } = requirePinned("sucrase").transform(text, {
    transforms: ["typescript", "imports"],
  });
  vm.compileFunction(`{${code}\n}`, Object.keys(scope), { filename: file })(
    ...Object.values(scope),
  );
  return module.exports;
}

try {
  const file = path.resolve(process.argv[2]);
  process.chdir(path.dirname(file));
  const loaded = load(file, []);
  const { solidity, paths, profile, fuzz, invariant } = loaded.default ?? loaded;
  console.log(JSON.stringify({ solidity, paths, profile, fuzz, invariant }));
} catch (error) {
  console.error(`${error}`);
  process.exitCode = 1;
}
