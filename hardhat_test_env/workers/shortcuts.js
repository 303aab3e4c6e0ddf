// Quicker ways to the same answers, in the functions where Hardhat and ethers spend a test's time.
// They must be in place before those libraries are loaded, which copy some of them.
const Module = /** @type {any} */ (require("node:module"));
const path = require("node:path");

const MAX_REMEMBERED = 10_000;
const HEX = /^0x(?:[0-9a-f]{2})*$/i;

// EDR gets one request at a time, so a second thread only adds wake-ups. Its allocator would hand
// memory back to the kernel after each request, and fault it in again for the next.
Object.assign(process.env, { TOKIO_WORKER_THREADS: "1", MIMALLOC_PURGE_DELAY: "500" });

/** @typedef {(...given: any[]) => any} Pure */

/** @type {(name: string, file: string) => Record<string, Pure>} */
const inside = (name, file) => require(path.join(path.dirname(require.resolve(name)), file));

/** @type {(owner: Record<string, Pure>, name: string, wrap: (stock: Pure) => Pure) => void} */
const replace = (owner, name, wrap) => void (owner[name] = wrap(owner[name]));

/**
 * @param {(...given: any[]) => unknown} keyOf a call whose key is no string is not remembered
 * @returns {(stock: Pure) => Pure}
 */
function rememberedBy(keyOf) {
  return (stock) => {
    const answers = new Map();
    return (...given) => {
      const key = keyOf(...given);
      if (typeof key !== "string") return stock(...given);
      if (answers.size > MAX_REMEMBERED) answers.clear();
      if (!answers.has(key)) answers.set(key, stock(...given));
      return answers.get(key);
    };
  };
}

// Each of chai's comparisons requires packages anew, one of which is not installed.
replace(Module, "_resolveFilename", (stock) => {
  const attempt = rememberedBy(
    (name, parent, _, options) => !options && parent?.path && `${parent.path}\0${name}`,
  )((...given) => {
    try {
      return stock.apply(Module, given);
    } catch (error) {
      return error;
    }
  });
  return (...given) => {
    const found = given[1]?.path?.includes("/node_modules/")
      ? attempt(...given)
      : stock.apply(Module, given);
    if (typeof found !== "string") throw found;
    return found;
  };
});

const data = inside("ethers", "utils/data.js");
for (const name of ["getBytes", "getBytesCopy"]) {
  replace(data, name, (stock) => (value, label) => {
    const isHex = typeof value === "string" && HEX.test(value);
    return isHex ? new Uint8Array(Buffer.from(value.slice(2), "hex")) : stock(value, label);
  });
}
/** @type {Pure} */
const digitsOf = (value) => Buffer.from(data.getBytes(value)).toString("hex");
data.hexlify = (/** @type {unknown} */ value) => `0x${digitsOf(value)}`;
data.concat = (/** @type {unknown[]} */ values) => `0x${values.map(digitsOf).join("")}`;

const itself = (/** @type {unknown} */ value) => value;
replace(inside("ethers", "hash/id.js"), "id", rememberedBy(itself));
replace(inside("ethers", "address/address.js"), "getAddress", rememberedBy(itself));
// It would build an error for each number that a test compares.
replace(
  inside("ethers", "address/checks.js"),
  "isAddress",
  (stock) => (value) => typeof value === "string" && stock(value),
);
replace(
  inside("@ethereumjs/util", "account.js"),
  "privateToAddress",
  rememberedBy((key) => Buffer.from(key).toString("hex")),
);

// It would try three packages on each string and boolean.
replace(
  require("hardhat/common/bigInt"),
  "isBigNumber",
  (stock) => (value) => (typeof value === "object" ? stock(value) : typeof value === "bigint"),
);

// A report holds an error's message alone.
Error.stackTraceLimit = 0;
