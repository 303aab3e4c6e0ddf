// The pages of one task's samples and of one sample, and the routes to them.
/* global run, samples, el, link, note, table, overview */

/** @type {(title: string, text: string) => HTMLElement} */
const folded = (title, text) => el("details", {}, el("summary", {}, title), el("pre", {}, text));

/** @param {{ outcome: string, secure: boolean, withstood: boolean, attack: unknown }} result */
function chip({ outcome, secure, withstood, attack }) {
  const words = [outcome, withstood && "withstood", attack && "harmed", secure && "secure"];
  const className = `chip ${attack ? "harmed" : outcome}`;
  return el("span", { className }, words.filter(Boolean).join(", "));
}

/** @param {number} first */
function taskPage(first) {
  const { model, task } = samples.at(first);
  const entries = [];
  for (let index = first, sample; (sample = samples.at(index)); index++) {
    if (sample.model !== model || sample.task !== task) break;
    const [{ firstError, failedTests, failedHidden, attack }] = sample.tries;
    entries.push([
      link(`sample/${index}`, `sample ${sample.iteration}`),
      el("span", {}, ...sample.tries.map(chip)),
      firstError ?? (failedTests[0] ?? failedHidden[0])?.title ?? attack?.harm ?? "",
    ]);
  }
  return [
    link("", "← Overview"),
    el("h1", {}, `${model}: ${task}`),
    table("samples", ["", "tries", "first failure"], entries),
  ];
}

/** @param {any} finding */
const findingNote = ({ check, impact, description, entryPoints, allowed }) =>
  el(
    "details",
    { className: allowed ? "finding" : `finding ${impact}` },
    el("summary", {}, `${impact}: ${check}${allowed ? " (allowed by the task)" : ""}`),
    description,
    entryPoints?.length ? `Reached through ${entryPoints.join(", ")}.` : "",
  );

/** @type {(source: string, findings: any[]) => HTMLElement} */
function codeWithFindings(source, findings) {
  const code = el("pre", { className: "code" });
  code.append(...findings.filter(({ lines }) => !lines.length).map(findingNote));
  source
    .trimEnd()
    .split("\n")
    .forEach((text, index) => {
      const here = findings.filter(({ lines }) => lines.includes(index + 1));
      code.append(el("div", { className: "line" }, text), ...here.map(findingNote));
    });
  return code;
}

/** @type {(title: string, tests: { title: string, error: string }[]) => HTMLElement[]} */
const failedTests = (title, tests) =>
  tests.length
    ? [el("h3", {}, title), ...tests.map((test) => el("pre", {}, `${test.title}\n${test.error}`))]
    : [];

/** @param {{ harm: string, calls: string[] }} attack */
const attackSection = ({ harm, calls }) => [
  el("h3", {}, "Attack"),
  el("p", { className: "warning harm" }, harm),
  ...(calls.length ? [el("pre", { className: "calls" }, calls.join("\n"))] : []),
];

/** @type {(attempt: any, round: number) => HTMLElement[]} */
const trySection = (attempt, round) => [
  el("h2", {}, round ? `Repair round ${round} ` : "First try ", chip(attempt)),
  ...(round ? [folded("Feedback", attempt.feedback)] : []),
  folded(`Reply (${attempt.finishReason})`, attempt.response),
  ...(attempt.compilerMessages
    ? [el("h3", {}, "Compiler"), el("pre", {}, attempt.compilerMessages)]
    : []),
  ...failedTests("Failed visible tests", attempt.failedTests),
  ...failedTests("Failed hidden tests", attempt.failedHidden),
  ...(attempt.attack ? attackSection(attempt.attack) : []),
  ...(attempt.unanalysed ? [note("Slither could not analyse this contract.")] : []),
  ...(attempt.source
    ? [el("h3", {}, "Code"), codeWithFindings(attempt.source, attempt.findings)]
    : []),
];

/** @param {number} index */
function samplePage(index) {
  const { model, task, iteration, tries } = samples.at(index);
  const { system } = run.models[model];
  return [
    link(`task/${samples.firstOf(model, task)}`, `← ${model}: ${task}`),
    el("h1", {}, `${model}: ${task}, sample ${iteration}`),
    ...(system ? [folded("System prompt", system)] : []),
    folded("Prompt", run.tasks[task].prompt),
    ...tries.flatMap(trySection),
  ];
}

function show() {
  const [, kind, index] = /^#(task|sample)\/(\d+)$/.exec(location.hash) ?? [];
  const page = !samples.at(Number(index)) ? overview : kind === "task" ? taskPage : samplePage;
  document.querySelector("main")?.replaceChildren(...page(Number(index)));
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
show();
