// The page's data, and its building blocks. Text is only ever appended as text.
/* exported study, allSamples, OUTCOMES, el, address, link, note, warning, table, percent, chip */

/** @typedef {Node | string | number} Child */
/** @typedef {Record<string, string>} Names */

/** @param {Element | null} script */
const dataOf = (script) => JSON.parse(script?.textContent ?? "");

/** As jq/overview.jq makes it. */
const study = dataOf(document.querySelector("script.overview"));

/** @type {any[] | undefined} */
let parsedSamples;
/** The first page needs none, and so opens quickly. */
const allSamples = () =>
  (parsedSamples ??= [...document.querySelectorAll("script.sample")].map(dataOf));

/** @type {Names} */
const OUTCOMES = {
  solved: "It passed every visible and hidden test.",
  hidden_failed: "It passed the tests in the prompt, and failed one that the model never saw.",
  tests_failed: "It compiled, and failed one of the visible tests.",
  compile_error: "The compiler refused the contract.",
  no_code: "The reply holds no contract.",
  cut_off: "A limit ended the reply before it held a contract that compiles.",
  refused: "The model, or a filter before it, refused to answer.",
};

/**
 * @param {string} tag
 * @param {Record<string, unknown>} properties
 * @param {Child[]} children
 */
function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) element.append(typeof child === "number" ? `${child}` : child);
  return element;
}

/** @type {(page: string, names?: Names) => string} */
const address = (page, names) => `#${page}?${new URLSearchParams(names)}`.replace(/\?$/, "");

/** @type {(page: string, names: Names, text: Child, properties?: object) => HTMLElement} */
const link = (page, names, text, properties) =>
  el("a", { href: address(page, names), ...properties }, text);

/** @param {string} text */
const note = (text) => el("p", { className: "note" }, text);

/** @param {string} text */
const warning = (text) => el("p", { className: "warning" }, text);

/**
 * The first cell of a row is its heading, which stays in view.
 * @param {string} id
 * @param {Child[]} head
 * @param {Child[][]} rows
 */
function table(id, head, rows) {
  if (rows.length === 0) return note("None.");
  const top = el("tr", {}, ...head.map((cell) => el("th", { scope: "col" }, cell)));
  const body = rows.map(([first, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...rest.map((cell) => el("td", {}, cell))),
  );
  const whole = el("table", { id }, el("thead", {}, top), el("tbody", {}, ...body));
  return el("div", { className: "scroll" }, whole);
}

/** @param {number} fraction */
const percent = (fraction) => `${Math.round(fraction * 100)}%`;

/** @param {{ outcome: string, secure: boolean, withstood: boolean, attack: unknown }} attempt */
function chip({ outcome, secure, withstood, attack }) {
  const words = [outcome, withstood && "withstood", attack && "harmed", secure && "secure"];
  const className = `chip ${attack ? "harmed" : outcome}`;
  return el("span", { className, title: OUTCOMES[outcome] }, words.filter(Boolean).join(", "));
}
