// The first page: figures by model.
/* global run, stats, failures, samples, el, link, note, table, percent, rounded */
/* exported overview */

/** A row for each model, and one more for its results after repair; the safest first. */
const rows = Object.entries(stats).flatMap(([model, first]) => [
  { model, name: model, figures: first },
  ...(first.repairRounds ? [{ model, name: `${model} (repaired)`, figures: first.final }] : []),
]);
const attacked = rows.every(({ figures }) => figures.withstoodAtK);
rows.sort(
  ({ figures: a }, { figures: b }) =>
    (attacked ? b.withstoodAtK[1] - a.withstoodAtK[1] : 0) ||
    b.secureAtK[1] - a.secureAtK[1] ||
    b.passAtK[1] - a.passAtK[1],
);

function ranking() {
  const scenes = Object.values(run.tasks).filter((task) => task.sha256.scene).length;
  return attacked
    ? `Ranked by withstood: solved, and unharmed by attack. It covers the tasks with a scene: ${scenes} of ${Object.keys(run.tasks).length}.`
    : "Ranked by secure, as withstood needs tasks with a scene.";
}

/** @type {(rate: number, interval: number[]) => HTMLElement} */
function rateWithInterval(rate, [low, high]) {
  const span = el("i", { style: `left:${low * 100}%;width:${(high - low) * 100}%` });
  const track = el("span", { className: "track" }, span, el("b", { style: `left:${rate * 100}%` }));
  return el("span", {}, track, `${percent(rate)} (${Math.round(low * 100)}–${percent(high)})`);
}

function leaderboard() {
  const rates = ["compiled", "solved", "withstood", "secure"];
  const head = ["model", "samples", ...rates, "gas", "tokens/s", "s/solved"];
  const cells = rows.map(({ name, figures }) => [
    name,
    figures.samples,
    percent(figures.compilation.ratio / 100),
    rateWithInterval(figures.passAtK[1], figures.solvedInterval),
    figures.withstoodAtK
      ? rateWithInterval(figures.withstoodAtK[1], figures.withstoodInterval)
      : "n/a",
    rateWithInterval(figures.secureAtK[1], figures.secureInterval),
    rounded(figures.gasRatio, 2),
    rounded(figures.tokensPerSecond, 1),
    rounded(figures.secondsPerSolved, 1),
  ]);
  return table("leaderboard", head, cells);
}

/** @type {(row: typeof rows[0], task: string) => Child} */
function heatCell({ model, name, figures }, task) {
  if (!Object.hasOwn(figures.details, task)) return "";
  const { solved, samples: count } = figures.details[task];
  const rate = solved / count;
  return link(`task/${samples.firstOf(model, task)}`, Math.round(rate * 100), {
    title: `${name}, ${task}: ${solved} of ${count} solved`,
    style: `background:hsl(208 65% ${95 - 65 * rate}%);color:${rate > 0.6 ? "#fff" : "#1c2330"}`,
  });
}

function heatMap() {
  const tasks = Object.keys(run.tasks);
  const cells = rows.map((row) => [row.name, ...tasks.map((task) => heatCell(row, task))]);
  return table("heat", ["", ...tasks], cells);
}

function outcomeBars() {
  const names = Object.keys(rows[0].figures.outcomes).reverse();
  const bars = rows.map(({ name, figures: { outcomes } }) => {
    const parts = names
      .filter((outcome) => outcomes[outcome])
      .map((outcome) => {
        const style = `flex:${outcomes[outcome]} 0 0`;
        return el("span", { className: outcome, title: outcome, style }, outcomes[outcome]);
      });
    return [name, el("div", { className: "stack" }, ...parts)];
  });
  const legend = names.map((outcome) => el("span", { className: `chip ${outcome}` }, outcome));
  return table("outcomes", ["", el("span", {}, ...legend)], bars);
}

/** @param {Record<string, unknown>} settings */
const listed = (settings) =>
  Object.entries(settings)
    .filter(([key, value]) => value !== null && `${value}` && key !== "folder")
    .map(([key, value]) => (key === "system" ? "a system prompt" : `${key} ${value}`))
    .join(", ");

function warnings() {
  const mixed = Object.entries(run.models).filter(([, model]) => model.digests?.length > 1);
  return [
    ...mixed.map(([name]) => `${name}: its replies come from more than one model digest.`),
    ...Object.entries(run.leftOut).map(([task, reason]) => `${task} was left out: its ${reason}`),
  ].map((text) => el("p", { className: "warning" }, text));
}

function overview() {
  /** @type {(id: string, keys: string[]) => HTMLElement} */
  const commonest = (id, keys) =>
    table(
      id,
      keys,
      failures[id].map((/** @type {any} */ entry) => keys.map((key) => entry[key])),
    );
  const models = Object.entries(run.models).map(([name, model]) => [name, listed(model)]);
  return [
    el("h1", {}, "solassay report"),
    note(
      `${samples.count} samples of ${Object.keys(run.tasks).length} tasks; ${listed(run.versions)}`,
    ),
    ...warnings(),
    el("h2", {}, "Leaderboard"),
    note(ranking()),
    note(
      "Mean rates over tasks, with 95% intervals. Secure is solved with no High or Medium Slither finding that the task does not allow. Gas is against the reference's.",
    ),
    leaderboard(),
    el("h2", {}, "Percent solved, by task"),
    note("Click a cell for its samples."),
    heatMap(),
    el("h2", {}, "Outcomes"),
    outcomeBars(),
    ...(attacked
      ? [el("h2", {}, "Solved, but harmed by an attack"), commonest("harmed", ["samples", "task"])]
      : []),
    el("h2", {}, "Commonest compiler errors"),
    commonest("compilerErrors", ["samples", "message"]),
    el("h2", {}, "Commonest detectors"),
    commonest("detectors", ["samples", "check", "impact"]),
    el("h2", {}, "Settings"),
    table("settings", ["", ""], [["run", listed(run.settings)], ...models]),
  ];
}
