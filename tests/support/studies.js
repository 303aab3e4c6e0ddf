// A data.json from counts. Usage: studies.js SAMPLES 'A solved by task' 'B solved by task', or
// studies.js simulate SEED RUNS TASKS SAMPLES ABILITY_A ABILITY_B, which writes a.json and b.json
// with a model for each run, and prints the true rates.
const fs = require("node:fs");

const sample = (solved) => ({
  format: 1,
  outcome: solved ? "solved" : "no_code",
  secure: solved,
  slither: { status: "analysed", stderr: "", findings: [] },
  testing: { status: "passed", passed: 1, failed: 0, tests: [], errors: [] },
});
const task = (samples, solved) => ({
  ...Array.from({ length: samples }, (_, i) => sample(solved(i))),
});
const given = process.argv.slice(2);

if (given[0] !== "simulate") {
  const model = (counts) => ({
    ...counts.split(" ").map((solved) => task(+given[0], (i) => i < +solved)),
  });
  console.log(JSON.stringify({ a: model(given[1]), b: model(given[2]) }));
} else {
  const [seed, runs, tasks, samples, ...abilities] = given.slice(1).map(Number);
  let state = seed;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  // A task's ease is shared by both models, and each has a knack of its own for it.
  const chances = () => {
    const ease = 6 * uniform() - 3;
    return abilities.map((ability) => 1 / (1 + Math.exp(-(ability + ease + 2 * uniform() - 1))));
  };
  const drawn = Array.from({ length: runs }, () => Array.from({ length: tasks }, chances));
  const many = Array.from({ length: 200000 }, chances);
  const truths = ["a.json", "b.json"].map((file, side) => {
    const model = (run) => ({
      ...run.map((chance) => task(samples, () => uniform() < chance[side])),
    });
    fs.writeFileSync(file, JSON.stringify({ ...drawn.map(model) }));
    return many.reduce((sum, chance) => sum + chance[side], 0) / many.length;
  });
  console.log(JSON.stringify(truths));
}
