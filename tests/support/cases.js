// Seeded inputs for property tests. Usage: cases.js KIND SEED COUNT FILE; writes case-0, case-1...
const fs = require("node:fs");

const [kind, seed, count, file] = process.argv.slice(2);
const original = fs.readFileSync(file);
let state = Number(seed);
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
const pick = (...choices) => choices[below(choices.length)];
const some = (most, make) => Array.from({ length: below(most + 1) }, make);

function reply() {
  const aside = () =>
    pick(
      "Here's the contract you asked for:",
      "This contract is safe {really}.",
      "Call `increment()` — that's all.",
      "```js\nconst c = await ethers.deployContract('Counter');\n```",
      "```bash\nnpx hardhat test\n```",
      "## Notes\n- uses pragma solidity 0.8",
    );
  const fence = pick("```", "````", "~~~");
  const code = `${fence}${pick("solidity", "Solidity", "sol", "", " solidity ", "javascript")}\n${original}${fence}`;
  const thought = pick("", "", "<think>\n```solidity\ncontract Draft {}\n```\n</think>\n");
  const text = thought + [...some(3, aside), code, ...some(3, aside)].join(pick("\n", "\n\n"));
  return text.replaceAll("\n", pick("\n", "\r\n"));
}

// The file holds JSON, a list of [name, prompt].
function table() {
  const delimiter = pick(";", ",", "\t");
  const columns = pick([0, 1], [1, 0], [2, 0, 1], [0, 3, 1, 2]);
  const always = below(2);
  const cell = (text) =>
    always || /["\n;,\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const row = (cells) => columns.map((column) => cell(cells[column])).join(delimiter);
  const blank = () => pick("", delimiter.repeat(columns.length - 1));
  const lines = [
    ...some(2, () => pick("Tasks, spring; draft", 'The "good" ones', "")),
    row([pick("Name", "NAME", " name "), pick("Prompt", "prompt"), "Id", "Notes"]),
    ...JSON.parse(original).flatMap((task) => [row([...task, "7", "a;b,c"]), ...some(2, blank)]),
  ];
  return (
    pick("", "\ufeff") +
    (lines.join("\n") + pick("", "\n")).replaceAll("\n", pick("\n", "\r\n", "\r"))
  );
}

function damaged() {
  let bytes = original;
  for (let edits = 1 + below(6); edits > 0; edits--) {
    const at = below(bytes.length + 1);
    const noise = pick("", '"', "```", "\0", "\xff", "\xc3", "\r", "\n", "{", "}", "/*", ";", "\\");
    const rest = bytes.subarray(at + pick(0, 0, 1, below(200), below(bytes.length + 1)));
    bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(noise, "latin1"), rest]);
  }
  return bytes;
}

const make = { replies: reply, tables: table, damaged }[kind];
for (let i = 0; i < Number(count); i++) fs.writeFileSync(`case-${i}`, make());
