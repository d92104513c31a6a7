import { clock } from "../../src/core/format.ts";
import { inputsOnly, writeReplay } from "../../src/core/replay.ts";
import { withPage } from "../support/browser.ts";
import { figure, median, printTable, verdict } from "../support/table.ts";

const GOAL_MS = 16;

export async function seeking(subjects) {
  const [url, browser] = [await subjects.page("pages/seeking"), await subjects.browser()];
  const rows = [];
  for (const modes of Map.groupBy(subjects.runs(), ({ rules }) => rules).values()) {
    const { label, long } = modes.toSorted((a, b) => a.long.ticks - b.long.ticks).at(-1);
    const file = (await writeReplay(inputsOnly(long))).toBase64();
    const { seeks, pictures } = await withPage(browser, async (page) => {
      await page.goto(url);
      return page.evaluate((replay) => timeSeeks(replay), file);
    });
    const judged = (ms) => `${figure(ms, 1)} ms ${verdict(ms < GOAL_MS)}`;
    rows.push([
      label,
      clock(long.ticks),
      judged(Math.max(...seeks)),
      `${figure(median(pictures), 1)} ms`,
      judged(Math.max(...pictures)),
    ]);
  }
  printTable(
    [`Seeking. Goal: under ${GOAL_MS} ms`, "Replay", "Worst seek", "With its picture: median", "Worst"],
    rows,
  );
}
