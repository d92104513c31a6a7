// Measures the leaderboards through HTTP on loopback, and prints Markdown tables.
//
//   node --import ./scripts/register.ts bench/boards.ts [--scores N]
//
// SQLite is always measured, and PostgreSQL too when TEST_DATABASE_URL is set.
import assert from "node:assert/strict";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { parseArgs } from "node:util";
import { sql } from "kysely";
import { API, SCORES } from "../src/core/board-api.ts";
import { grouped } from "../src/core/format.ts";
import { allGames } from "../src/core/game.ts";
import { readOptions } from "../src/core/options.ts";
import { inputsOnly, replayOf, writeReplay } from "../src/core/replay.ts";
import { revisionOf } from "../src/core/rules.ts";
import { median, play, seeds } from "../src/core/testing/play.ts";
import { seconds } from "../src/core/time.ts";
import { catalog } from "../src/games/catalog.ts";
import { boardContest } from "../src/server/boards/contest.ts";
import { PAGE_ROWS } from "../src/server/boards/entries.ts";
import { openDatabase } from "../src/server/database/open.ts";
import { startServer } from "../src/server/start.ts";
import { DATABASES, emptyDatabase } from "../src/server/testing/databases.ts";
import { scratch, testInstallation } from "../src/server/testing/installation.ts";
import { player } from "../src/server/testing/visitor.ts";
import { printTable } from "./support/table.ts";

const { values } = parseArgs({ options: { scores: { type: "string", default: "1000000" } } });
const SCORE_COUNT = Number(values.scores);
const FIRST_ID = 10 ** 15;
const ORDINARY_PLAYER = String(FIRST_ID + 50);
const READS = 40;
const UPLOADS = 16;
const RUN_TICKS = seconds(5 * 60);

const games = (await allGames(catalog)).filter(({ rules }) => rules.boards.length > 0);

/** For each mode that is played for points, a run in which the ace lasts the whole five minutes. */
async function fiveMinuteRuns() {
  const runs = [];
  for (const game of games) {
    const { rules, about } = game;
    const boards = rules.boards.filter(({ options }) => !rules.timed?.(readOptions(rules.fields, options)));
    for (const [{ label, options }] of Map.groupBy(boards, (board) => board.options.mode).values()) {
      const lasted = seeds(10)
        .values()
        .map((seed) => play(game, ["ace"], { seed, options, ticks: RUN_TICKS }))
        .find(({ ticks }) => ticks === RUN_TICKS);
      assert(lasted, `The ace never lasts five minutes at ${about.title}, ${label}.`);
      const replay = inputsOnly(replayOf(lasted.timeline, []));
      runs.push({
        label: `${about.title}: ${label}`,
        seed: replay.setup.seed,
        file: await writeReplay(replay),
      });
    }
  }
  return runs;
}

/** The worst case: every score is on one board, and is a different player's. They have no replays. */
async function fill(db, game, board) {
  const revision = revisionOf(game.rules, board);
  const contest = boardContest(game.rules.id, board.id, revision);
  const numbers = `with recursive numbers(n) as (select cast(0 as bigint) union all select n + 1 from numbers where n < ${SCORE_COUNT - 1})`;
  const id = `cast(${FIRST_ID} + n as text)`;
  const score = "(10 + n * 7919 % 500009)";
  // What bandOf does, for scores of up to six digits.
  const rounded = [10_000, 1000, 100, 10].map(
    (unit) => `when score >= ${10 * unit} then floor(score / ${unit} + 0.5) * ${unit}`,
  );
  const band = `-(case ${rounded.join(" ")} else score end)`;
  for (const statement of [
    `${numbers} insert into players select ${id}, ${id}, 'Player ' || n, 0 from numbers`,
    `${numbers} insert into entries select ${id}, ${id}, ${id}, '${contest}',
      '${game.rules.id}', '${board.id}', null, ${revision}, ${score}, 0, -${score}, 1, ${RUN_TICKS}, n from numbers`,
    `insert into bests select player, contest, id, ${band}, handicap, created, null from entries`,
    "insert into bands select chart, band, count(*), null from bests group by chart, band",
  ])
    await sql.raw(statement).execute(db);
}

async function timeReads(someone, path) {
  const times = [];
  for (let read = 0; read <= READS; read++) {
    const began = performance.now();
    const { status } = await someone.call("GET", path);
    times.push(performance.now() - began);
    assert.equal(status, 200);
  }
  const warm = times.slice(1);
  return `${median(warm).toFixed(1)} ms (slowest ${Math.max(...warm).toFixed(1)})`;
}

/** Simulating takes longer than verifying, so each run's seed is granted to many players. */
async function entrant(url, db, seed) {
  const someone = await player(url, "Entrant");
  await db.insertInto("seeds").values({ player: someone.id, seed, issued: Date.now() }).execute();
  return someone;
}

async function timeUploads(url, db, { seed, file }) {
  const [first, ...rest] = await Promise.all(seeds(UPLOADS + 1).map(() => entrant(url, db, seed)));
  const send = async (someone) => assert.equal((await someone.call("POST", API.entries, file)).status, 201);
  await send(first);
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const began = performance.now();
  await Promise.all(rest.map(send));
  const rate = UPLOADS / ((performance.now() - began) / 1000);
  stalls.disable();
  return `${rate.toFixed(1)} a second (${(stalls.percentile(99) / 1e6).toFixed(1)} ms)`;
}

async function measure(kind, runs) {
  await using stack = new AsyncDisposableStack();
  const { folder, remove } = scratch();
  stack.defer(remove);
  const { databaseUrl, drop } = await emptyDatabase(kind);
  stack.defer(drop);
  const worker = join(import.meta.dirname, "..", "src", "entries", "server-worker.ts");
  const settings = { host: "127.0.0.1", port: 0, proxies: 1, data: folder, databaseUrl };
  const db = stack.use(await openDatabase(settings, worker));
  const [game] = games;
  const [board] = game.rules.boards;
  await fill(db, game, board);
  // What each database does by itself soon after so many writes.
  await sql.raw(databaseUrl ? "vacuum analyze" : "pragma wal_checkpoint(truncate)").execute(db);

  const server = await startServer({ ...testInstallation(folder), catalog, worker }, settings, { log() {} });
  stack.defer(() => server.stop());
  const last = await entrant(server.url, db, 1);
  const { timeline } = play(game, ["idle"], { seed: 1, options: board.options, ticks: 1 });
  assert.equal((await last.send(inputsOnly(replayOf(timeline, [])))).body.board.rank, SCORE_COUNT + 1);

  const page = SCORES.game(game.rules.id);
  const reads = {
    "A board's first page": await timeReads(last, page),
    "Its middle page": await timeReads(last, `${page}?page=${Math.ceil(SCORE_COUNT / PAGE_ROWS / 2)}`),
    "Its last page": await timeReads(last, `${page}?page=${Math.ceil((SCORE_COUNT + 1) / PAGE_ROWS)}`),
    "Own rank and neighbours, in last place": await timeReads(last, API.board(game.rules.id, board.id)),
    "A player's page, with their rank": await timeReads(last, SCORES.player(ORDINARY_PLAYER)),
  };
  const uploads = {};
  for (const run of runs) uploads[run.label] = await timeUploads(server.url, db, run);
  return { reads, uploads };
}

function table(heading, goal, columns) {
  printTable(
    [heading, ...DATABASES, "Goal"],
    Object.keys(columns[0]).map((label) => [label, ...columns.map((column) => column[label]), goal]),
  );
}

const runs = await fiveMinuteRuns();
const results = [];
for (const kind of DATABASES) results.push(await measure(kind, runs));
table(
  `${grouped(SCORE_COUNT)} players on one board: median of ${READS}`,
  "under 50 ms",
  results.map(({ reads }) => reads),
);
table(
  "Five-minute runs verified and stored (99th percentile of the main thread's delay)",
  "3 a second",
  results.map(({ uploads }) => uploads),
);
