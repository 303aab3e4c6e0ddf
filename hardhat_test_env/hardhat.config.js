// An ordinary Hardhat project. `make hardhat-test SAMPLE=...` puts a sample in it and tests it.
require("@nomicfoundation/hardhat-ethers");
require("@nomicfoundation/hardhat-chai-matchers");
const { extendEnvironment, subtask } = require("hardhat/config");
const { TASK_COMPILE_SOLIDITY_GET_SOLC_BUILD } = require("hardhat/builtin-tasks/task-names");
const { capGas, intercept } = require("./provider");

const solc = process.env.SOLC_PACKAGE || "solc";
const evmVersion = process.env.EVM_VERSION ?? "cancun";
const version = require(`${solc}/package.json`).version.replace(/-fixed$/, "");
const settings = JSON.parse(process.env.SOLC_SETTINGS || "{}");
const gas = Number(process.env.GAS_LIMIT || 6_000_000);

// Hardhat would download a compiler; npm's is already here.
subtask(TASK_COMPILE_SOLIDITY_GET_SOLC_BUILD, async () => ({
  compilerPath: require.resolve(`${solc}/soljson.js`),
  isSolcJs: true,
  version,
  longVersion: version,
}));

extendEnvironment((hre) => {
  const chain = hre.network.provider;
  hre.network.provider = intercept((request) => chain.request(capGas(request, gas)));
});

/** @type {import("hardhat/config").HardhatUserConfig} */
module.exports = {
  solidity: { version, settings: evmVersion ? { ...settings, evmVersion } : settings },
  networks: { hardhat: { hardfork: "cancun", gas } },
};
