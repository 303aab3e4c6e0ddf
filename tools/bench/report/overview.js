// The first page: figures by model.
/* global study, OUTCOMES, el, link, note, warning, table, percent, heatMap */
/* exported overviewPage */

/** @type {Record<string, [string, string, string]>} */
const MEASURES = {
  withstood: ["withstoodAtK", "withstoodInterval", "It is solved, and no attack did harm."],
  solved: ["passAtK", "solvedInterval", OUTCOMES.solved],
  secure: [
    "secureAtK",
    "secureInterval",
    "It is solved, with no High or Medium Slither finding that the task does not allow.",
  ],
};

/** @type {(figures: any, measure: string) => Child} */
function rateWithInterval(figures, measure) {
  const [atK, interval] = MEASURES[measure];
  if (!figures[atK]) return "n/a";
  const [rate, [low, high]] = [figures[atK][1], figures[interval]];
  const span = el("i", { style: `left:${low * 100}%;width:${(high - low) * 100}%` });
  const track = el("span", { className: "track" }, span, el("b", { style: `left:${rate * 100}%` }));
  return el("span", {}, track, `${percent(rate)} (${Math.round(low * 100)}–${percent(high)})`);
}

/** @param {Child[][]} entries */
const glossary = (entries) =>
  el(
    "dl",
    {},
    ...entries.flatMap(([term, meaning]) => [el("dt", {}, term), el("dd", {}, meaning)]),
  );

function leaderboard() {
  const measures = [...new Set([study.rankedBy, "solved", "secure"])];
  const cells = study.rows.map((/** @type {any} */ { name, figures, samples }) => [
    link("samples", samples, name),
    ...measures.map((measure) => rateWithInterval(figures, measure)),
    percent(figures.compilation.ratio / 100),
    figures.samples,
  ]);
  return [
    note(`${study.ranking} ${study.tables.models.note}`),
    table("leaderboard", ["model", ...measures, "compiled", "samples"], cells),
    glossary(measures.map((measure) => [measure, MEASURES[measure][2]])),
  ];
}

function outcomeBars() {
  const bars = study.rows.map((/** @type {any} */ { name, figures: { outcomes }, samples }) => {
    const parts = Object.keys(OUTCOMES)
      .filter((outcome) => outcomes[outcome])
      .map((outcome) => {
        const told = `${name}: ${outcomes[outcome]} ${outcome}`;
        const looks = { className: outcome, style: `flex-grow:${outcomes[outcome]}` };
        const properties = { ...looks, title: told, ariaLabel: told };
        return link("samples", { ...samples, outcome }, outcomes[outcome], properties);
      });
    return [name, el("div", { className: "stack" }, ...parts)];
  });
  const legend = Object.entries(OUTCOMES).map(([outcome, meaning]) => [
    link("samples", { outcome }, outcome, { className: `chip ${outcome}` }),
    meaning,
  ]);
  return [table("outcomes", ["model", "samples by outcome"], bars), glossary(legend)];
}

/** @param {any} cell */
function cellOf(cell) {
  if (cell.task) return link("task", { task: cell.task }, cell.text);
  return cell.samples ? link("samples", cell.samples, cell.text) : cell;
}

/** @type {(id: string, title: string, parts: Child[]) => HTMLElement} */
const section = (id, title, parts) =>
  el("section", {}, el("h2", { id: `at-${id}`, tabIndex: -1 }, title), ...parts);

/** @param {string} id of one of the overview's tables */
function plainSection(id) {
  /** @type {{ title: string, note?: string, head: string[], rows: any[][] }} */
  const { title, note: words, head, rows } = study.tables[id];
  const cells = rows.map((row) => row.map(cellOf));
  return section(id, title, [...(words ? [note(words)] : []), table(id, head, cells)]);
}

/** @param {Record<string, unknown>} settings */
const listed = (settings) =>
  Object.entries(settings)
    .filter(([key, value]) => value !== null && `${value}` && !["folder", "sent"].includes(key))
    .map(([key, value]) => [key, Object(value) === value ? JSON.stringify(value) : value])
    .map(([key, value]) => (key === "system" ? "a system prompt" : `${key} ${value}`))
    .join(", ");

function warnings() {
  const { models, leftOut, setAside = {} } = study.run;
  const mixed = Object.keys(models).filter((name) => models[name].digests?.length > 1);
  return [
    ...mixed.map((name) => `${name}: its replies come from more than one model digest.`),
    ...Object.entries(leftOut).map(([task, reason]) => `${task} was left out: its ${reason}`),
    ...Object.entries(setAside).map(([name, cause]) => `${name} is in no figure: ${cause}`),
  ].map(warning);
}

function contents() {
  const titles = {
    comparisons: "Is the lead real?",
    heat: "Heat map",
    outcomes: "Outcomes",
    sets: "Sets",
    "pass-at-k": "pass@k",
    cost: "Cost",
    tasks: "Tasks",
    causes: "Failures",
  };
  const links = Object.entries(titles).map(([at, title]) => link("overview", { at }, title));
  return el("nav", { ariaLabel: "Contents" }, link("samples", {}, "All samples"), ...links);
}

function overviewPage() {
  const { versions, settings, models } = study.run;
  const count = document.querySelectorAll("script.sample").length;
  const chosen = [["run", settings], ...Object.entries(models)];
  const rest = ["sets", "pass-at-k", "cost", "tasks", "causes", "errors", "tests", "detectors"];
  return [
    el("h1", {}, "solassay report"),
    note(`${count} samples of ${study.tasks.length} tasks; ${listed(versions)}`),
    contents(),
    ...warnings(),
    section("leaderboard", "Leaderboard", leaderboard()),
    plainSection("comparisons"),
    section("heat", "Percent solved, by task", heatMap()),
    section("outcomes", "Outcomes", outcomeBars()),
    ...["comparisons-solved", ...rest].map(plainSection),
    ...(study.rankedBy === "withstood" ? [plainSection("harmed")] : []),
    section("settings", "Settings", [glossary(chosen.map(([of, all]) => [of, listed(all)]))]),
  ];
}
