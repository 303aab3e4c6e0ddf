// The percent solved by each model in each task. It is one stop for Tab; arrows move inside it.
/* global study, el, link, note, table, percent */
/* exported heatMap */

/** @type {(rate: number, page: string, names: Names, told: string) => HTMLElement} */
function shadedLink(rate, page, names, told) {
  const [light, ink] = rate > 0.6 ? [62 - 36 * rate, "#fff"] : [95 - 45 * rate, "#1c2330"];
  const style = `background:hsl(208 65% ${light}%);color:${ink}`;
  return link(page, names, Math.round(rate * 100), { title: told, ariaLabel: told, style });
}

/** @type {(row: any, task: string) => Child} */
function heatCell({ name, figures, samples: names }, task) {
  if (!Object.hasOwn(figures.details, task))
    return el("span", { role: "img", ariaLabel: `${name}, ${task}: no samples` }, "–");
  const { solved, samples } = figures.details[task];
  const told = `${name}, ${task}: ${solved} of ${samples} solved`;
  return shadedLink(solved / samples, "samples", { ...names, task }, told);
}

/** @type {(task: { name: string, rate: number | null }) => Child} */
const totalCell = ({ name, rate }) =>
  rate === null
    ? el("span", { role: "img", ariaLabel: `${name}: no samples` }, "–")
    : shadedLink(rate, "task", { task: name }, `All models, ${name}: ${percent(rate)} solved`);

/** @param {HTMLElement} map */
function moveByArrows(map) {
  const grid = [...map.querySelectorAll("tbody tr")].map((row) => [
    .../** @type {NodeListOf<HTMLElement>} */ (row.querySelectorAll("td > *")),
  ]);
  const stopAt = (/** @type {EventTarget | null} */ stop) =>
    grid.flat().forEach((cell) => (cell.tabIndex = cell === stop ? 0 : -1));
  stopAt(grid[0][0]);
  map.addEventListener("focusin", ({ target }) => stopAt(target));
  map.addEventListener("keydown", (event) => {
    const y = grid.findIndex((row) => row.some((cell) => cell === event.target));
    if (y < 0 || event.altKey) return;
    const x = grid[y].findIndex((cell) => cell === event.target);
    const next = {
      ArrowLeft: grid[y][x - 1],
      ArrowRight: grid[y][x + 1],
      ArrowUp: grid[y - 1]?.[x],
      ArrowDown: grid[y + 1]?.[x],
      Home: grid[y][0],
      End: grid[y].at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest", inline: "center" });
  });
}

function heatMap() {
  /** @type {{ tasks: any[], rows: any[] }} */
  const { tasks, rows } = study;
  const cells = rows.map((row) => [
    el("span", {}, row.name, " ", el("b", {}, percent(row.figures.passAtK[1]))),
    ...tasks.map((task) => heatCell(row, task.name)),
  ]);
  const head = ["model", ...tasks.map(({ name }) => el("span", {}, name))];
  const map = table("heat", head, [...cells, ["all models", ...tasks.map(totalCell)]]);
  Object.assign(map.children[0], { role: "grid", ariaLabel: "Percent solved, by task" });
  moveByArrows(map);
  return [note("The hardest task is first. A cell opens its samples; arrow keys move."), map];
}
