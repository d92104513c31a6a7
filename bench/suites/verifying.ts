import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { clock } from "../../src/core/format.ts";
import { inputsOnly, readReplay, verify, writeReplay } from "../../src/core/replay.ts";
import { TICKS_PER_SECOND } from "../../src/core/time.ts";
import { figure, inRounds, printTable, verdict } from "../support/table.ts";

const GOAL = 2000;

async function timesRealTime({ ticks }, work) {
  const began = performance.now();
  await work();
  return ticks / TICKS_PER_SECOND / ((performance.now() - began) / 1000);
}

export async function verifying(subjects, { rounds }) {
  const command = subjects.built("node/five-quarters.js");
  const path = join(subjects.scratch, "run.replay");
  const speeds = async (rules, replay) => {
    const file = await writeReplay(inputsOnly(replay));
    writeFileSync(path, file);
    return [
      await timesRealTime(replay, async () => verify(rules, await readReplay(file))),
      await timesRealTime(replay, () => execFileSync(process.execPath, [command, "verify", path])),
    ];
  };
  const results = await inRounds(rounds, subjects.runs(), async ({ rules, short, long }) => {
    const [shortHere, shortCommand] = await speeds(rules, short);
    const [longHere, longCommand] = await speeds(rules, long);
    return { shortHere, shortCommand, longHere, longCommand };
  });
  const cell = (speed) => `${figure(speed)} ${verdict(speed >= GOAL)}`;
  printTable(
    [
      `Times real time. Goal: ${figure(GOAL)}`,
      "A minute, in process",
      "A minute, by command",
      "Long run",
      "In process",
      "By command",
    ],
    results.map(({ label, long, shortHere, shortCommand, longHere, longCommand }) => [
      label,
      cell(shortHere),
      cell(shortCommand),
      clock(long.ticks),
      cell(longHere),
      cell(longCommand),
    ]),
  );
}
