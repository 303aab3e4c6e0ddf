// browse.js FILE STEP...: opens a page in headless Chromium and prints what the steps find. A step
// is click=SELECTOR, text=SELECTOR, count=SELECTOR, shot=FILE or seconds=. Any script error, dialog
// or request fails the run.
const { execSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { chromium } = require("../../dev/node_modules/playwright-core");

const [file, ...steps] = process.argv.slice(2);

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
  const actions = {
    click: (selector) => page.locator(selector).first().click().then(frame),
    text: async (selector) =>
      console.log((await page.locator(selector).allTextContents()).join("|")),
    count: async (selector) => console.log(`${await page.locator(selector).count()}`),
    shot: (path) => page.screenshot({ path }),
    seconds: () => console.log(`${(performance.now() - start) / 1000}`),
  };
  for (const step of steps) await actions[step.split("=", 1)[0]](step.slice(step.indexOf("=") + 1));
  await browser.close();
}

main();
