import { controlFrames } from "../../e2e/arcade.ts";
import { endGame, playALittle, store, storedThings } from "../../e2e/support/runs.ts";
import { withPage } from "../support/browser.ts";
import { figure, printTable, verdict } from "../support/table.ts";

const COUNTS = [1000, 10_000];
const GOAL_MS = 100;
const LISTS = { Replays: "replays", "High scores": "vazteroids/scores" };

/** Plays a run, and stores `count` variations of its record. */
async function fill(page, count) {
  await playALittle(page);
  await endGame(page);
  const { database } = await storedThings(page);
  const run = Object.values(database).find(({ id }) => id);
  const copies = Array.from({ length: count }, (_, i) => {
    const result = { ...run.result, scores: [10 * ((i * 7919) % 5003)] };
    return [
      `run/copy${i}`,
      { ...run, id: `copy${i}`, result, finished: true, updated: run.updated - 60_000 * i },
    ];
  });
  await store(page, { database: Object.fromEntries(copies) });
}

/** From a click's change of address until the first frame that shows the rows is painted. */
const timeOpening = (page, path) =>
  page.evaluate(async (hash) => {
    const began = performance.now();
    location.hash = hash;
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(".list .row"));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  }, `#/${path}`);

async function timeLists(page, site, count) {
  await controlFrames(page);
  await fill(page, count);
  const times = [];
  for (const path of Object.values(LISTS)) {
    await page.goto(`${site}/#/credits`);
    await page.reload();
    // A player takes this long to find the link.
    await page.waitForTimeout(1500);
    times.push(await timeOpening(page, path));
  }
  return times;
}

export async function lists(subjects) {
  const [site, browser] = [await subjects.site(), await subjects.browser()];
  const rows = [];
  for (const count of COUNTS) {
    const times = await withPage(browser, (page) => timeLists(page, site, count), { baseURL: site });
    rows.push([
      `${figure(count)} stored runs`,
      ...times.map((ms) => `${figure(ms)} ms ${verdict(ms < GOAL_MS)}`),
    ]);
  }
  printTable([`Opening a list. Goal: under ${GOAL_MS} ms`, ...Object.keys(LISTS)], rows);
}
