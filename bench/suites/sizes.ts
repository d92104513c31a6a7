import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { figure, printTable, verdict } from "../support/table.ts";

const GOAL_KB = { one: 85, all: 175 };

const kilobytes = (file) => gzipSync(readFileSync(file), { level: 9 }).length / 1000;

export async function sizes(subjects) {
  const peer = kilobytes(new URL(await subjects.engine("pixi")));
  const row = (label, size, ...goal) => [label, `${figure(size, 1)} kB`, figure(size / peer, 2), ...goal];
  const files = readdirSync(subjects.built("standalone")).map((name) => {
    const size = kilobytes(subjects.built("standalone", name));
    const goal = name === "five-quarters.html" ? GOAL_KB.all : GOAL_KB.one;
    return row(name, size, `${goal} kB`, verdict(size <= goal));
  });
  printTable(
    ["Single file", "Gzipped", "Of PixiJS's", "Goal", ""],
    [row("PixiJS's bare scene", peer, "", ""), ...files],
  );
}
