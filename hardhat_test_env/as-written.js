// Tests as people write them: ES modules, TypeScript, and the toolbox, which is not installed.
const vm = require("node:vm");

const STRICT = '"use strict";';

/** @param {string} text */
function isScript(text) {
  try {
    return Boolean(vm.compileFunction(text));
  } catch {
    return false;
  }
}

/**
 * Lines keep their numbers, and imports of types alone are dropped.
 * @param {string} text
 * @param {string} name of its file
 */
function toCommonJs(text, name) {
  const typed = /\.[cm]?ts$/.test(name);
  if (!typed && !/\b(import|export)\b/.test(text)) return text;
  const script = !typed && isScript(text);
  if (script && !/\bimport\(/.test(text)) return text;
  const { code } = require("sucrase").transform(text, {
    transforms: typed ? ["typescript", "imports"] : ["imports"],
    filePath: name,
  });
  return script ? code.replace(STRICT, "") : code;
}

/**
 * The installed package that does the job of the one named.
 * @param {string} name
 */
function installedFor(name) {
  if (/^@nomicfoundation\/hardhat-toolbox\/network-helpers(\.js)?$/.test(name))
    return "@nomicfoundation/hardhat-network-helpers";
  // These are loaded for their effects, and the configuration has already had those that matter.
  if (/^(@nomicfoundation\/hardhat-toolbox|@typechain\/hardhat)$/.test(name))
    return "@nomicfoundation/hardhat-chai-matchers";
  return name.replace(/^(@nomicfoundation\/hardhat-[\w-]+\/\w+)\.js$/, "$1");
}

/**
 * Makes Node itself load the files of a folder so, for the stock `hardhat test`.
 * @param {string} folder
 */
function register(folder) {
  const Module = /** @type {any} */ (require("node:module"));
  const { readFileSync } = require("node:fs");
  const stock = Module._extensions[".js"];
  for (const extension of [".js", ".ts", ".cts", ".mjs", ".mts"]) {
    Module._extensions[extension] = (/** @type {any} */ module, /** @type {string} */ file) => {
      if (!file.startsWith(`${folder}/`)) return stock(module, file);
      module.require = (/** @type {string} */ name) =>
        Module.prototype.require.call(module, installedFor(name));
      return module._compile(toCommonJs(readFileSync(file, "utf8"), file), file);
    };
  }
}

module.exports = { installedFor, register, toCommonJs };
