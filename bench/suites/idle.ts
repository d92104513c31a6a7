import { setTimeout as sleep } from "node:timers/promises";
import { cpuDuring, withPage } from "../support/browser.ts";
import { figure, printTable, verdict } from "../support/table.ts";

const GOAL_PERCENT = 1;
/** The speaker sleeps 4 s after its last sound. */
const SETTLING_MS = 5000;

/** A headless window is never hidden, so the page is only told so, and gets none of the browser's own throttling. */
const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

/** What the browser spends on watching for gamepads, which the arcade must let it do. */
const GAMEPAD_PAGE = `data:text/html,<main><h1>Pads</h1><script>addEventListener("gamepadconnected", () => {})</script>`;

export async function idle(subjects, { seconds }) {
  const [site, browser] = [await subjects.site(), await subjects.browser()];
  const play = `${site}/#/${subjects.games[0].rules.id}/play?seed=1`;
  const cases = [
    { label: "A blank page that listens for gamepads", url: GAMEPAD_PAGE, peer: true },
    { label: "A paused game", url: play, leave: (page) => page.keyboard.press("p") },
    { label: "A hidden game", url: play, leave: hide },
    { label: "The options menu", url: `${site}/#/options` },
  ];
  const rows = [];
  for (const { label, url, leave, peer } of cases) {
    const cpu = await withPage(browser, async (page) => {
      await page.goto(url);
      await page.locator("main :is(h1, .heading)").first().waitFor({ state: "attached" });
      // A key wakes the speaker.
      await page.keyboard.press("Shift", { delay: 200 });
      await leave?.(page);
      await sleep(SETTLING_MS);
      return cpuDuring(browser, () => sleep(1000 * seconds));
    });
    const percent = (100 * cpu) / (1000 * seconds);
    rows.push([label, `${figure(percent, 1)}%`, peer ? "" : verdict(percent < GOAL_PERCENT)]);
  }
  printTable(["At rest", "Share of a core", `Goal: under ${GOAL_PERCENT}%`], rows);
}
