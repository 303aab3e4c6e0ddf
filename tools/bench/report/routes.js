// From an address to its page. Back and Forward show a page as it was left.
/* global el, link, warning, overviewPage, listPage, taskPage, samplePage */

/**
 * A page that cannot be shown returns the name of what it lacks.
 * @type {Map<string, (names: Names) => Child[] | string>}
 */
const PAGES = new Map(
  Object.entries({ overview: overviewPage, samples: listPage, task: taskPage, sample: samplePage }),
);
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @typedef {{ page: HTMLElement, focus: HTMLElement | null, top?: number, lefts?: number[] }} Visit */

/** @type {Map<unknown, Visit>} by the state of its entry in the history */
const visits = new Map();
/** @type {Visit | undefined} */
let current;

/** @returns {Visit} */
function newVisit() {
  const [, name, query] = /^#?([^?]*)\??(.*)/s.exec(location.hash) ?? [];
  const names = Object.fromEntries(new URLSearchParams(query));
  const build = PAGES.get(name || "overview");
  const made = build?.(names) ?? `The page ${name}`;
  const parts =
    typeof made === "string"
      ? [el("h1", {}, "Not found"), warning(`${made} was not found in this run.`)]
      : made;
  const page = el("div", {}, build === overviewPage ? "" : link("overview", {}, "← Overview"));
  page.append(.../** @type {Node[]} */ (parts));
  const headings = /** @type {HTMLElement[]} */ ([...page.querySelectorAll("h1, h2")]);
  headings[0].tabIndex = -1;
  return { page, focus: headings.find(({ id }) => id === `at-${names.at}`) ?? headings[0] };
}

function show() {
  const scrollers = () => [...main.querySelectorAll(".scroll")];
  if (current)
    Object.assign(current, { top: scrollY, lefts: scrollers().map((box) => box.scrollLeft) });
  if (!visits.has(history.state)) history.replaceState(Math.random(), "");
  current = visits.get(history.state) ?? newVisit();
  visits.set(history.state, current);

  const { page, focus, top, lefts } = current;
  main.replaceChildren(page);
  document.title = page.querySelector("h1")?.textContent ?? "";
  focus?.focus({ preventScroll: true });
  scrollers().forEach((box, index) => (box.scrollLeft = lefts?.[index] ?? 0));
  if (top === undefined && focus?.id) focus.scrollIntoView();
  else scrollTo(0, top ?? 0);
}

history.scrollRestoration = "manual";
main.addEventListener("focusin", ({ target }) => {
  if (current) current.focus = /** @type {HTMLElement} */ (target);
});
// Unlike hashchange, this comes too when a link leads to the address that is already shown. The
// browser has its own say on scrolling just after it.
addEventListener("popstate", () => setTimeout(show));
show();
