// One sample: why it ended as it did, and then each of its tries.
/* global study, allSamples, el, link, note, chip */
/* exported samplePage, folded */

/** @type {(title: string, ...parts: Child[]) => HTMLElement} */
const fold = (title, ...parts) => el("details", {}, el("summary", {}, title), ...parts);

/** @type {(title: string, text: string) => HTMLElement} */
const folded = (title, text) => fold(title, el("pre", {}, text));

/** @type {(title: string, parts: Child[]) => Child[]} */
const headed = (title, parts) => (parts.length ? [el("h3", {}, title), ...parts] : []);

/**
 * Numbers and findings are drawn by the style sheet, so that a selection holds only Solidity.
 * @type {(source: string, findings: any[]) => HTMLElement}
 */
function codeOf(source, findings) {
  const lines = source.split(/(?<=\n)/).map((text, index) => {
    const line = el("span", { className: "line", tabIndex: -1 }, text);
    const here = findings.filter(({ counts, lines }) => counts && lines.includes(index + 1));
    if (here.length) line.dataset.findings = here.map(({ check }) => check).join(", ");
    return line;
  });
  return el("pre", { className: "code" }, ...lines);
}

/** @param {HTMLElement} code */
function copyButton(code) {
  const button = el("button", {}, "Copy the code");
  button.onclick = async () => {
    getSelection()?.selectAllChildren(code);
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  };
  return button;
}

/** @type {(finding: any, code: HTMLElement) => HTMLElement} */
function findingOf({ check, impact, description, entryPoints, allowed, counts, lines }, code) {
  const buttons = lines.map((/** @type {number} */ number) => {
    const onclick = () => /** @type {HTMLElement} */ (code.children[number - 1])?.focus();
    return el("button", { onclick }, `line ${number}`);
  });
  return el(
    "div",
    { className: counts ? "finding counts" : "finding" },
    el("b", {}, `${allowed ? "Allowed by the task" : impact}: ${check} `),
    ...buttons,
    el("pre", {}, description.trimEnd()),
    entryPoints?.length ? `Reached through ${entryPoints.join(", ")}.` : "",
  );
}

/** @type {(findings: any[], code: HTMLElement) => Child[]} */
function findingsOf(findings, code) {
  const shown = (/** @type {boolean} */ counting) =>
    findings.filter(({ counts }) => counts === counting).map((one) => findingOf(one, code));
  const others = shown(false);
  return [
    ...headed("Findings that count against secure", shown(true)),
    ...(others.length ? [fold(`Findings that do not count (${others.length})`, ...others)] : []),
  ];
}

/** @type {(kind: string, tests: { title: string, error: string }[]) => Child[]} */
function failedTests(kind, tests) {
  const all = tests.map(({ title, error }) => el("pre", {}, `${title}\n${error}`));
  const rest = all.length > 3 ? [fold(`${all.length - 3} more`, ...all.slice(3))] : [];
  return headed(`Failed ${kind} tests`, [...all.slice(0, 3), ...rest]);
}

/** @param {string} diff unified */
function changesOf(diff) {
  if (!diff) return el("p", { className: "changes" }, "Nothing changed in the code.");
  /** @type {Names} */
  const kinds = { "+": "ins", "-": "del" };
  const lines = diff.split(/(?<=\n)/).slice(2);
  const marked = lines.map((line) => el(kinds[line[0]] ?? "span", {}, line));
  return el("pre", { className: "changes" }, ...marked);
}

/** @type {(attempt: any, round: number) => HTMLElement} */
function trySection(attempt, round) {
  const { source, findings, attack, compilerMessages } = attempt;
  const code = codeOf(source, findings);
  const title = round ? `Repair round ${round} ` : "First try ";
  const calls = attack?.calls.length && el("pre", { className: "calls" }, attack.calls.join("\n"));
  return el(
    "section",
    {},
    el("h2", { id: `at-round-${round}`, tabIndex: -1 }, title, chip(attempt)),
    el("p", { className: "reason" }, attempt.reason),
    ...headed("The attack's calls", calls ? [calls] : []),
    ...headed("Compiler", compilerMessages ? [el("pre", {}, compilerMessages)] : []),
    ...failedTests("visible", attempt.failedTests),
    ...failedTests("hidden", attempt.failedHidden),
    ...findingsOf(findings, code),
    attempt.unanalysed ? note("Slither could not analyse this contract.") : "",
    ...headed("What the repair changed", round ? [changesOf(attempt.diff)] : []),
    round ? folded("Feedback that the model was given", attempt.feedback) : "",
    folded(`Reply (${attempt.finishReason})`, attempt.response),
    ...headed("Code", source ? [copyButton(code), code] : []),
  );
}

/** @param {Names} names */
function samplePage({ model, task, iteration }) {
  /** @type {any[] | undefined} */
  const tries = allSamples().find(
    (one) => one.model === model && one.task === task && `${one.iteration}` === iteration,
  )?.tries;
  if (!tries) return `Sample ${iteration} of the model ${model} in the task ${task}`;
  const { system } = study.run.models[model];
  const rounds = tries.map((attempt, round) => {
    const names = { model, task, iteration, at: `round-${round}` };
    const title = link("sample", names, round ? `Repair round ${round}` : "First try");
    return el("li", {}, title, ": ", attempt.reason);
  });
  return [
    el("h1", {}, `${model}: ${task}, sample ${iteration}`),
    el(
      "nav",
      { ariaLabel: "Related" },
      link("task", { task }, `${task} across models`),
      link("samples", { model }, `All of ${model}`),
    ),
    rounds.length > 1 ? el("ul", { id: "rounds" }, ...rounds) : "",
    system ? folded("System prompt", system) : "",
    folded("Prompt", study.run.tasks[task].prompt),
    ...tries.map(trySection),
  ];
}
