import { setTimeout as sleep } from "node:timers/promises";
import { controlFrames } from "../../e2e/arcade.ts";
import { seconds, TICKS_PER_SECOND } from "../../src/core/time.ts";
import { withPage } from "../support/browser.ts";
import { figure, median, percentile, printTable, verdict } from "../support/table.ts";

const GOAL_MS = 34;
const FRAME_MS = 1000 / TICKS_PER_SECOND;
const PRESSES = 20;
const KEY = "ArrowRight";
/** By then, every game is under way. */
const OPENING_FRAMES = seconds(4);
const FRAMES_WATCHED = 5;
/** The browser reports no event that was shown sooner. */
const LEAST_REPORTED_MS = 16;

async function begin(page, url) {
  await page.goto(url);
  await page.locator(".cockpit canvas").waitFor({ state: "attached" });
}

/** The pictures just before and after `act`, with time and chance held so that only `act` can change them. */
async function picturesAround(page, url, act) {
  await controlFrames(page);
  await page.addInitScript(() => {
    let seed = 1;
    frames_.hold(true);
    Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  });
  await begin(page, url);
  const pictureAfter = (frames) =>
    page.evaluate(
      async ([count, ms]) => {
        const canvas = document.querySelector(".cockpit canvas");
        const context = canvas.getContext("2d");
        for (let frame = 0; frame < count; frame++) frames_.pass(ms);
        const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
        return new Uint8Array(await crypto.subtle.digest("SHA-1", data)).toHex();
      },
      [frames, FRAME_MS],
    );
  const pictures = [await pictureAfter(OPENING_FRAMES)];
  await act(page);
  while (pictures.length <= FRAMES_WATCHED) pictures.push(await pictureAfter(1));
  return pictures;
}

/** From each key press until the browser has presented the frame after it. */
async function timePresses(page, url) {
  await begin(page, url);
  await page.keyboard.press(KEY, { delay: 500 });
  await page.evaluate((durationThreshold) => {
    window.waits = [];
    new PerformanceObserver((list) =>
      waits.push(...list.getEntriesByName("keydown").map(({ duration }) => duration)),
    ).observe({ type: "event", durationThreshold });
  }, LEAST_REPORTED_MS);
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(KEY, { delay: 40 });
    await sleep(40 + FRAME_MS * Math.random());
  }
  const waits = await page.evaluate(() => window.waits);
  return Array.from({ length: PRESSES }, (_, press) => waits[press] ?? LEAST_REPORTED_MS);
}

export async function latency(subjects) {
  const [site, browser] = [await subjects.site(), await subjects.browser()];
  const rows = [];
  for (const { rules, about, controls } of subjects.games) {
    const url = `${site}/#/${rules.id}/play?seed=1`;
    const pictures = (act) => withPage(browser, (page) => picturesAround(page, url, act));
    const untouched = await pictures(() => {});
    const framesToShow = async (act) => {
      const first = (await pictures(act)).findIndex((picture, frame) => picture !== untouched[frame]);
      if (first === 0) throw new Error(`Two runs of ${about.title} differ before anything is pressed.`);
      return first > 0 ? first : Infinity;
    };
    const key = await framesToShow((page) => page.keyboard.down(KEY));
    const pointer =
      controls.pointer && (await framesToShow((page) => page.mouse.move(600, 200, { steps: 2 })));
    const waits = (await withPage(browser, (page) => timePresses(page, url))).map(
      (ms) => ms + (key - 1) * FRAME_MS,
    );
    const slow = percentile(waits, 0.9);
    rows.push([
      about.title,
      key,
      `${figure(median(waits))} ms`,
      `${figure(slow)} ms`,
      pointer ?? "",
      verdict(slow <= GOAL_MS && (pointer ?? 1) === 1),
    ]);
  }
  printTable(
    [
      "To a changed picture",
      "Frames after a key",
      "Median",
      "90th percentile",
      "Frames after the pointer",
      `Goal: ${GOAL_MS} ms, and 1 frame`,
    ],
    rows,
  );
}
