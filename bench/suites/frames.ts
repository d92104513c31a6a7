import { watchFrames } from "../support/browser.ts";
import { figure, inRounds, printTable, verdict } from "../support/table.ts";

const GOAL = { share: 0.5, rate: 59 };

export async function frames(subjects, { rounds, seconds }) {
  const littlejs = await subjects.engine("littlejs");
  const cases = [
    { engine: true, label: "PixiJS", url: await subjects.engine("pixi") },
    { engine: true, label: "Phaser", url: await subjects.engine("phaser") },
    { engine: true, label: "LittleJS", url: littlejs },
    { engine: true, label: "LittleJS, canvas mode", url: `${littlejs}?canvas` },
    { label: "Our pen, with glow", url: await subjects.page("pages/reference") },
    ...(await subjects.busiest()),
  ];
  const browser = await subjects.browser();
  const results = await inRounds(rounds, cases, async (item) => {
    const { cpu, rate } = await watchFrames(browser, item, seconds);
    return { cpu, rate };
  });
  const best = Math.min(...results.filter(({ engine }) => engine).map(({ cpu }) => cpu));
  printTable(
    [
      "At 800x600",
      "Frames a second",
      "Total CPU a frame",
      "Of the best engine's",
      `Goal: ${GOAL.share}, at 60 a second`,
    ],
    results.map(({ label, engine, cpu, rate }) => [
      label,
      figure(rate),
      `${figure(cpu, 1)} ms`,
      figure(cpu / best, 2),
      engine ? "" : verdict(cpu / best <= GOAL.share && rate >= GOAL.rate),
    ]),
  );
}
