// npm run bench [-- SUITE... --rounds N --seconds N --game ID --dist FOLDER]. See docs/performance.md.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, type } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { findGame } from "../src/core/game.ts";
import { Refusal } from "../src/core/refusal.ts";
import { catalog } from "../src/games/catalog.ts";
import { frames } from "./suites/frames.ts";
import { idle } from "./suites/idle.ts";
import { large } from "./suites/large.ts";
import { latency } from "./suites/latency.ts";
import { lists } from "./suites/lists.ts";
import { load } from "./suites/load.ts";
import { hour } from "./suites/hour.ts";
import { rollback } from "./suites/rollback.ts";
import { seeking } from "./suites/seeking.ts";
import { sizes } from "./suites/sizes.ts";
import { verifying } from "./suites/verifying.ts";
import { Subjects } from "./support/subjects.ts";

/** The server's benchmarks are programs of their own. */
const program = (name) => () =>
  execFileSync(process.execPath, [...process.execArgv, join(import.meta.dirname, name)], {
    stdio: "inherit",
  });

async function storage(subjects) {
  for (const part of [seeking, hour, lists]) await part(subjects);
}

/** Each with the rounds and seconds that it takes unless told. */
const SUITES = {
  frames: { measure: frames, rounds: 2, seconds: 3 },
  large: { measure: large, rounds: 1, seconds: 5 },
  load: { measure: load, rounds: 3 },
  sizes: { measure: sizes },
  latency: { measure: latency },
  verify: { measure: verifying, rounds: 3 },
  idle: { measure: idle, seconds: 4 },
  storage: { measure: storage },
  rollback: { measure: rollback },
  boards: { measure: program("boards.ts") },
  matches: { measure: program("matches.ts") },
};

function positive(name, text) {
  if (!(Number(text) > 0)) throw new Refusal(`--${name} must be a number above 0.`);
  return Number(text);
}

async function run() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string" },
      seconds: { type: "string" },
      game: { type: "string", multiple: true, default: Object.keys(catalog) },
      dist: { type: "string" },
    },
  });
  const names = Object.keys(SUITES);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Refusal(`There is no suite "${unknown}". The suites are ${names.join(", ")}.`);
  const seconds = values.seconds && positive("seconds", values.seconds);
  const rounds = values.rounds && positive("rounds", values.rounds);
  const games = await Promise.all(values.game.map((id) => findGame(catalog, id)));

  await using subjects = new Subjects(games, values.dist && resolve(values.dist));
  const chromium = (await subjects.browser()).version();
  console.log(
    `${cpus()[0].model}, ${availableParallelism()} cores, ${type()}, Node.js ${process.versions.node}, Chromium ${chromium}\n`,
  );
  for (const name of positionals.length > 0 ? positionals : names) {
    const { measure, ...usual } = SUITES[name];
    const began = performance.now();
    console.log(`### ${name}\n`);
    await measure(subjects, { rounds: rounds ?? usual.rounds, seconds: seconds ?? usual.seconds });
    console.error(`(${name} took ${Math.round((performance.now() - began) / 1000)} s)\n`);
  }
}

await run().catch((error) => {
  console.error(
    error instanceof Refusal || error.code?.startsWith?.("ERR_PARSE_ARGS") ? error.message : error,
  );
  process.exitCode = 1;
});
