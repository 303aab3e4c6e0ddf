// browse.js FILE STEP...: opens a page in headless Chromium and prints what the steps find. A step
// is ACTION=ARGUMENT, with the actions below. Any script error, dialog or request fails the run.
const { execSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { chromium } = require("../../dev/node_modules/playwright-core");

const [file, ...steps] = process.argv.slice(2);

// Runs in the page: whether both ends of an element are on the screen, with nothing over them.
function isInView(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const at = (x) => element.ownerDocument.elementFromPoint(x, (top + bottom) / 2);
  return [left + 2, right - 2].every((x) => element.contains(at(x)));
}

async function main() {
  const executablePath = `${execSync("command -v chromium || command -v chromium-browser")}`.trim();
  const browser = await chromium.launch({
    executablePath,
    chromiumSandbox: process.getuid() !== 0,
  });
  const page = await browser.newPage({ offline: true, viewport: { width: 1200, height: 900 } });
  const complain = (what) => (console.error(`unexpected: ${what}`), (process.exitCode = 1));
  page.on("pageerror", complain).on("dialog", (dialog) => (complain("dialog"), dialog.dismiss()));
  page.on("request", (request) => request.isNavigationRequest() || complain(request.url()));
  const frame = () =>
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  const start = performance.now();
  await page.goto(pathToFileURL(file).href);
  await frame();
  const first = (selector) => page.locator(selector).first();
  const actions = {
    click: (selector) => first(selector).click().then(frame),
    text: async (selector) =>
      console.log((await page.locator(selector).allTextContents()).join("|")),
    count: async (selector) => console.log(`${await page.locator(selector).count()}`),
    top: async (selector) => console.log(`${(await first(selector).boundingBox()).y}`),
    seen: async (selector) => console.log(`${await first(selector).evaluate(isInView)}`),
    eval: async (script) => console.log(`${await page.evaluate(script)}`),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key).then(frame),
    choose: (pair) => page.selectOption(`[name=${pair.split(":")[0]}]`, pair.split(":")[1]),
    open: (hash) => page.goto(`${pathToFileURL(file).href}#${hash}`).then(frame),
    back: () => page.goBack().then(frame),
    reload: () => page.reload().then(frame),
    width: (width) => page.setViewportSize({ width: Number(width), height: 900 }),
    shot: (path) => page.screenshot({ path }),
    seconds: () => console.log(`${(performance.now() - start) / 1000}`),
  };
  for (const step of steps) await actions[step.split("=", 1)[0]](step.slice(step.indexOf("=") + 1));
  await browser.close();
}

main();
