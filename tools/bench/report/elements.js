// The page's data, and its building blocks. Text is only ever appended as text.
/* exported run, stats, failures, samples, el, link, note, table, percent, rounded */

/** @typedef {Node | string | number} Child */

/** @param {Element} script */
const dataOf = (script) => JSON.parse(script.textContent ?? "");
const [run, stats, failures] = [...document.querySelectorAll("script.summary")].map(dataOf);

/** Samples come grouped by model and task, and are parsed only when shown. */
const samples = (() => {
  const scripts = document.querySelectorAll("script.sample");
  /** @type {Map<string, number>} */
  const firsts = new Map();
  let count = 0;
  for (const script of scripts) {
    const start = /** @type {Text} */ (script.firstChild).substringData(0, 600);
    const key = /^\{"model":"[^"]*","task":"[^"]*"/.exec(start);
    if (key && !firsts.has(key[0])) firsts.set(key[0], count);
    count++;
  }
  return {
    count,
    at: (/** @type {number} */ index) => scripts[index] && dataOf(scripts[index]),
    firstOf: (/** @type {string} */ model, /** @type {string} */ task) =>
      firsts.get(JSON.stringify({ model, task }).slice(0, -1)),
  };
})();

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 * @param {Child[]} children
 */
function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) element.append(typeof child === "number" ? `${child}` : child);
  return element;
}

/** @type {(route: string, text: Child, properties?: Record<string, string>) => HTMLElement} */
const link = (route, text, properties) => el("a", { href: `#${route}`, ...properties }, text);

/** @param {string} text */
const note = (text) => el("p", { className: "note" }, text);

/**
 * @param {string} id
 * @param {Child[]} head
 * @param {Child[][]} rows
 */
function table(id, head, rows) {
  if (rows.length === 0) return note("None.");
  /** @type {(tag: string, cells: Child[]) => HTMLElement} */
  const row = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
  const body = rows.map((cells) => row("td", cells));
  return el("div", { className: "scroll" }, el("table", { id }, row("th", head), ...body));
}

/** @param {number} fraction */
const percent = (fraction) => `${Math.round(fraction * 100)}%`;

/** @type {(value: number | null, places: number) => string} */
const rounded = (value, places) => value?.toFixed(places) ?? "n/a";
