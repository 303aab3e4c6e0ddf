// Running a job's own files as modules. Node's cache never sees them, so none outlives the job.
const { createRequire } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");
const { installedFor, toCommonJs } = require("../as-written");

/** @typedef {{ name: string, text: string, imports: Record<string, string> }} Script */

const FILE = path.join(__dirname, "..", "test", "test.js");
const requirePackage = createRequire(FILE);

/**
 * @param {Script} script
 * @param {string} name as it is written there
 */
function notFound(script, name) {
  const hint = /typechain/.test(name)
    ? "only types can be imported from TypeChain"
    : "a test can load the task's JavaScript, TypeScript and JSON, by paths that are written out";
  const error = new Error(`Cannot find module '${name}' from ${script.name}: ${hint}`);
  return Object.assign(error, { code: "MODULE_NOT_FOUND" });
}

/**
 * Runs the first script, and the others as they are required.
 * @param {Script[]} scripts
 * @param {object} globals that these see in place of the process's
 * @param {(name: string) => void} onPackage
 */
function runScripts(scripts, globals, onPackage) {
  const byName = new Map(scripts.map((script) => [script.name, script]));
  /** @type {Map<Script, { exports: any }>} */
  const modules = new Map();

  /**
   * @param {Script} script
   * @param {string} name
   */
  function requireFrom(script, name) {
    if (!/^\.\.?(\/|$)/.test(name)) {
      onPackage(installedFor(name));
      return requirePackage(installedFor(name));
    }
    const found = byName.get(script.imports[name]);
    if (!found) throw notFound(script, name);
    return (modules.get(found) ?? run(found)).exports;
  }

  /**
   * @param {Script} script
   * @param {{ exports: any }} module
   * @returns {() => void}
   */
  function compile(script, module) {
    if (script !== scripts[0] && script.name.endsWith(".json")) {
      module.exports = JSON.parse(script.text);
      return () => {};
    }
    const filename = path.join(path.dirname(FILE), path.join("/", script.name));
    const scope = {
      require: new Proxy(requirePackage, { apply: (_, __, [name]) => requireFrom(script, name) }),
      module,
      exports: module.exports,
      __filename: filename,
      __dirname: path.dirname(filename),
    };
    const code = toCommonJs(script.text, script.name);
    const options = { filename, contextExtensions: [globals] };
    const body = vm.compileFunction(code, Object.keys(scope), options);
    return () => body.apply(module.exports, Object.values(scope));
  }

  /** @param {Script} script */
  function run(script) {
    const module = { exports: {} };
    let body;
    try {
      body = compile(script, module);
    } catch (/** @type {any} */ error) {
      if (script !== scripts[0] && !error.message.includes(script.name))
        error.message = `${script.name}: ${error.message}`;
      throw error;
    }
    modules.set(script, module); // before it runs, as imports may go in a circle
    body();
    return module;
  }

  run(scripts[0]);
}

module.exports = { FILE, runScripts };
