// Lists of tries, which can be filtered and searched, and a task's page across models.
/* global study, allSamples, OUTCOMES, el, address, link, note, warning, table, chip, folded */
/* exported listPage, taskPage */

const ROWS_AT_ONCE = 200;

/** @typedef {{ sample: any, attempt: any, round: number }} Try */

/**
 * By filter, the values under which a try is listed.
 * @type {Record<string, (one: Try) => unknown[]>}
 */
const FILTERS = {
  model: ({ sample }) => [sample.model],
  set: ({ sample }) => [sample.set],
  task: ({ sample }) => [sample.task],
  round: ({ sample, round }) => [
    round ? "repair" : "first",
    round === sample.tries.length - 1 && "last",
  ],
  outcome: ({ attempt: { outcome, attack, unanalysed, secure } }) => [
    outcome,
    attack && "harmed",
    unanalysed && "unanalysed",
    outcome === "solved" && !secure && "not secure",
  ],
  cause: ({ attempt }) => [attempt.cause],
  error: ({ attempt }) => [attempt.errorKind],
  test: ({ attempt }) =>
    [...attempt.failedTests, ...attempt.failedHidden].map(({ title }) => title),
  detector: ({ attempt }) =>
    attempt.findings.map((/** @type {any} */ { check, allowed }) => !allowed && check),
};

/** @returns {Try[]} */
const allTries = () =>
  allSamples().flatMap((sample) =>
    sample.tries.map((/** @type {any} */ attempt, /** @type {number} */ round) => ({
      sample,
      attempt,
      round,
    })),
  );

/** @param {Try} one */
const searchedText = (one) =>
  (one.attempt.searched ??= [
    ...Object.values(FILTERS).flatMap((valuesOf) => valuesOf(one).filter(Boolean)),
    ...["reason", "compilerMessages", "response"].map((key) => one.attempt[key]),
  ]
    .join("\n")
    .toLowerCase());

/** @type {(one: Try, names: Names) => boolean} */
function matches(one, names) {
  const words = names.search?.toLowerCase().match(/\S+/g) ?? [];
  return (
    Object.keys(FILTERS).every((key) => !names[key] || FILTERS[key](one).includes(names[key])) &&
    words.every((word) => searchedText(one).includes(word))
  );
}

/** @param {Try} one */
function rowOf({ sample: { model, task, iteration }, attempt, round }) {
  const name = `${model}, ${task}, sample ${iteration}${round ? `, repair ${round}` : ""}`;
  const names = { model, task, iteration, ...(round > 0 && { at: `round-${round}` }) };
  return [link("sample", names, name), chip(attempt), attempt.reason];
}

/** @type {(key: string, tries: Try[], chosen?: string) => HTMLElement} */
function menu(key, tries, chosen) {
  const values = new Set([chosen, ...tries.flatMap(FILTERS[key])].filter(Boolean).map(String));
  const options = [...values].sort().map((value) => {
    return el("option", { value, selected: value === chosen }, value);
  });
  const select = el("select", { name: key }, el("option", { value: "" }, "any"), ...options);
  return el("label", {}, key, select);
}

/**
 * The filters are kept in the address, so that a list can be linked to.
 * @param {string} page
 * @param {Names} names
 * @param {Try[]} tries
 */
function list(page, names, tries) {
  const keys = Object.keys(FILTERS).filter((key) => page !== "task" || !/^(task|set)$/.test(key));
  const search = el("input", { name: "search", type: "search", value: names.search ?? "" });
  const form = el(
    "form",
    { onsubmit: () => false },
    el("label", {}, "search reasons and replies", search),
    ...keys.map((key) => menu(key, tries, names[key])),
  );
  const [count, results] = [el("p", { className: "note", role: "status" }), el("div", {})];
  const fill = (shown = ROWS_AT_ONCE) => {
    const found = tries.filter((one) => matches(one, names));
    const more = () => {
      fill(shown * 2);
      results.querySelectorAll("a")[shown].focus();
    };
    count.textContent = `${found.length} of ${tries.length} tries. ${OUTCOMES[names.outcome] ?? ""}`;
    results.replaceChildren(
      table("samples", ["sample", "outcome", "why"], found.slice(0, shown).map(rowOf)),
      found.length > shown ? el("button", { onclick: more }, "Show more") : "",
    );
  };
  form.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (value) names[name] = value;
    else delete names[name];
    history.replaceState(history.state, "", address(page, names));
    fill();
  });
  fill();
  return [form, count, results];
}

/** @param {Names} names */
function listPage(names) {
  const tries = allTries();
  const unknown = ["model", "set", "task"].filter(
    (key) => names[key] && !tries.some((one) => FILTERS[key](one).includes(names[key])),
  );
  return [
    el("h1", {}, "Samples"),
    ...unknown.map((key) => warning(`The ${key} ${names[key]} was not found in this run.`)),
    note("Each first try and each round of repair has a row."),
    ...list("samples", names, tries),
  ];
}

/** @param {Names} names */
function taskPage(names) {
  const { task } = names;
  const total = study.tasks.find((/** @type {any} */ { name }) => name === task);
  if (!total) return `The task ${task}`;
  const rows = study.rows.map((/** @type {any} */ { name, figures: { details }, samples }) => {
    const own = Object.hasOwn(details, task) ? details[task] : { samples: 0 };
    const counts = [own.samples, own.compilation?.ok, own.solved, own.withstood, own.secure];
    return [link("samples", { ...samples, task }, name), ...counts.map((count) => count ?? "n/a")];
  });
  const tries = allTries().filter(({ sample }) => sample.task === task);
  return [
    el("h1", {}, task),
    note(`Of the set ${total.set}. ${total.solved} of ${total.samples} first tries solved it.`),
    folded("Prompt", study.run.tasks[task].prompt),
    table("models", ["model", "samples", "compiled", "solved", "withstood", "secure"], rows),
    el("h2", {}, "Samples"),
    ...list("task", names, tries),
  ];
}
