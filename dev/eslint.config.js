const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { files: ["**/*.js", "tests/support/solc"] },
  js.configs.recommended,
  { languageOptions: { sourceType: "commonjs", globals: globals.node } },
  {
    files: ["tools/bench/report/*"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["datasets/**", "scripts/bench/task-template/**", "tests/fixtures/**"],
    languageOptions: { globals: { ...globals.mocha, ethers: "readonly" } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  { files: ["datasets/audit/**"], languageOptions: { globals: { drawn: "readonly" } } },
];
