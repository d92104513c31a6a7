import { WINDOW_TICKS } from "../../src/core/rollback.ts";
import { busiest } from "../../src/games/orbitclash/busiest.ts";
import { withPage } from "../support/browser.ts";
import { figure, percentile, printTable, verdict } from "../support/table.ts";

const GOAL_MS = 1;

export async function rollback(subjects) {
  const [url, browser] = [await subjects.page("pages/rollback"), await subjects.browser()];
  const rows = [];
  for (const match of busiest) {
    const times = await withPage(browser, async (page) => {
      await page.goto(url);
      return page.evaluate((run) => timeRollbacks(run), match);
    });
    // The mean, since a page's clock is only good to 0.1 ms.
    const mean = times.reduce((sum, ms) => sum + ms) / times.length;
    rows.push([
      `OrbitClash: ${match.name}, ${match.bots.length} ships`,
      figure(times.length),
      `${figure(mean, 2)} ms`,
      `${figure(percentile(times, 0.99), 1)} ms`,
      verdict(mean < GOAL_MS),
    ]);
  }
  printTable(
    [
      `Replaying ${WINDOW_TICKS} ticks`,
      "Rollbacks",
      "Mean",
      "99th percentile",
      `Goal: a mean under ${GOAL_MS} ms`,
    ],
    rows,
  );
}
