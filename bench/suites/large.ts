import { watchFrames } from "../support/browser.ts";
import { figure, inRounds, percentile, printTable, verdict } from "../support/table.ts";

const SCREEN = { width: 1920, height: 1080 };
const GOAL = { rate: 59, ms: 16.7 };

export async function large(subjects, { rounds, seconds }) {
  const site = await subjects.site();
  const match = {
    label: "Four bots' OrbitClash, in the arcade",
    url: `${site}/#/orbitclash/play?seed=6&mode=remix&seats=ace,ace,ace,ace`,
    ready: () => document.querySelector(".cockpit canvas"),
  };
  const lobby = {
    label: "The lobby",
    url: site,
    ready: () => document.querySelector(".tile") && !document.querySelector(".tile:not(:has(canvas))"),
  };
  const browser = await subjects.browser();
  const results = await inRounds(rounds, [...(await subjects.busiest()), match, lobby], async (item) => {
    const { cpu, rate, times } = await watchFrames(browser, item, seconds, SCREEN);
    return { cpu, rate, slow: percentile(times, 0.99) };
  });
  printTable(
    [
      "At 1920x1080",
      "Frames a second",
      "99th-percentile frame",
      "Total CPU a frame",
      `Goal: 60, and ${GOAL.ms} ms`,
    ],
    results.map(({ label, cpu, rate, slow }) => [
      label,
      figure(rate, 1),
      `${figure(slow, 1)} ms`,
      `${figure(cpu, 1)} ms`,
      verdict(rate >= GOAL.rate && slow < GOAL.ms),
    ]),
  );
}
