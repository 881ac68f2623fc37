import { readFile } from "node:fs/promises";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { DIST, serve } from "../support/server.js";
import { baseline } from "./baseline.js";
import { nextPress, playByHand, timeClick, timeLink, watchForBoard } from "./probes.js";

const RUNS = 5;
const GAMES = 10_000_000;
const SLOW_CPU = 4;
const SCHOOL_WIFI = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 1.6e6 / 8 };

const host = await serve({ compress: true });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
/** @param {number} time */
const ms = (time) => `${Math.round(time)} ms`;
/** @param {string} name @param {string} value */
const print = (name, value) => console.log(`${name.padEnd(62)} ${value}`);

/**
 * Measures in a fresh profile each time.
 * @template T
 * @param {(page: import("@playwright/test").Page, devtools: import("@playwright/test").CDPSession) => Promise<T>} measure
 */
async function repeat(measure, runs = RUNS) {
  /** @type {T[]} */
  const results = [];
  for (let run = 0; run < runs; run++) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, serviceWorkers: "block" });
    results.push(await measure(page, await page.context().newCDPSession(page)));
    await page.context().close();
  }
  return results;
}

/** @param {import("@playwright/test").Page} page @param {string} link */
async function open(page, link = "#/") {
  await page.goto(host.url + link);
  await page.locator("main").waitFor();
  await page.locator("progress").waitFor({ state: "hidden" });
}

async function load() {
  const bytes = gzipSync(await readFile(`${DIST}index.html`)).length;
  print("index.html, gzipped", `${(bytes / 1000).toFixed(1)} KB`);
  const alone = SCHOOL_WIFI.latency + (bytes / SCHOOL_WIFI.downloadThroughput) * 1000;
  print("Slow load: the bytes alone", ms(alone));
  for (const screen of ["play", "cups", "hexapawn", "hexapawn?board=4x4"]) {
    const runs = await repeat(async (page, devtools) => {
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOW_CPU });
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SCHOOL_WIFI);
      await page.addInitScript(watchForBoard);
      await page.goto(`${host.url}#/${screen}`);
      // Asking the page would take time from what is being measured.
      await new Promise((resolve) => setTimeout(resolve, 1500));
      await page.waitForFunction("window.completeAt");
      return {
        paint: await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime),
        playable: Number(await page.evaluate("window.playableAt")),
        complete: Number(await page.evaluate("window.completeAt")),
      };
    });
    const playable = median(runs.map((run) => run.playable));
    print(`Slow load of ${screen}: first paint`, ms(median(runs.map((run) => run.paint))));
    print(`Slow load of ${screen}: playable`, `${ms(playable)} (the app adds ${ms(playable - alone)})`);
    print(`Slow load of ${screen}: complete`, ms(median(runs.map((run) => run.complete))));
  }
}

async function training() {
  const runs = await repeat(async (page) => {
    await open(page);
    const timed = `(() => { const start = performance.now(); (${baseline})(${GAMES}); return performance.now() - start; })()`;
    const script = Number(await page.evaluate(timed));
    return { script, app: (await page.evaluate(timeLink, `#/cups?rule=reward&train=${GAMES}`)).ms };
  });
  const [script, app] = [median(runs.map((run) => run.script)), median(runs.map((run) => run.app))];
  print("10 million games: plain JavaScript", ms(script));
  print("10 million games: Nimlab, with its curve", `${ms(app)} (${(script / app).toFixed(1)}× as fast)`);
}

async function longWork() {
  for (const link of [
    "#/lab",
    "#/lab?game=hexapawn&machines=10000&train=1000",
    "#/cups?rule=reward&train=100000000",
    "#/hexapawn?board=4x4",
    "#/hexapawn?board=4x4&rule=reward&train=1000000",
    "#/hexapawn?board=4x4&train=5000&trainer=coach",
  ]) {
    const runs = await repeat(async (page) => open(page).then(() => page.evaluate(timeLink, link)), 3);
    const [opening, working] = [runs.map((run) => run.opening), runs.map((run) => run.working)].map((blocks) =>
      median(blocks) ? ms(median(blocks)) : "under 50 ms",
    );
    print(link, `${ms(median(runs.map((run) => run.ms)))}; longest block opening ${opening}, working ${working}`);
  }
}

async function moves() {
  for (const [link, games] of /** @type {const} */ ([
    ["#/play?heaps=3,4,5", 0],
    ["#/play?heaps=18,18,18,18,18,18,18,18,18", 0],
    ["#/play?heaps=30,30,30,30,30,30,30,30,30", 0],
    ["#/cups?seed=bench", 0],
    ["#/cups?seed=bench", 1000],
    ["#/hexapawn?seed=bench", 0],
    ["#/hexapawn?seed=bench", 1000],
    ["#/hexapawn?seed=bench&board=4x4", 0],
    ["#/hexapawn?seed=bench&board=4x4", 1000],
  ])) {
    const [times] = await repeat(async (page, devtools) => {
      await open(page, `${link}&pace=step`);
      await page.addScriptTag({ content: `${nextPress}` });
      await page.evaluate(playByHand, games);
      await page.waitForTimeout(1000);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOW_CPU });
      const times = [];
      while (times.length < 60) {
        times.push(await page.evaluate(timeClick));
        await page.waitForTimeout(100);
      }
      return times;
    }, 1);
    print(`${link} after ${games} games`, `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`);
  }
}

async function idle() {
  const [work] = await repeat(async (page, devtools) => {
    await open(page, "#/hexapawn?train=100");
    await page.waitForTimeout(1500);
    await devtools.send("Performance.enable");
    await page.waitForTimeout(5000);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const counted = metrics.filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name));
    return counted.reduce((sum, { value }) => sum + value * 1000, 0);
  }, 1);
  print("Script, style and layout in 5 idle seconds", ms(work));
}

console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
const wanted = process.argv.slice(2);
for (const part of [load, training, longWork, moves, idle]) {
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
}
await browser.close();
host.close();
