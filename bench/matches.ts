// Measures one process as it relays matches on loopback, and prints a Markdown table.
//
//   node --import ./scripts/register.ts bench/matches.ts [--matches N] [--seconds N]
//
// The players are real WebSocket clients, all in this process. A delay runs from the sending of a tick's
// inputs to a player's receiving the whole tick, so it includes this process's own queueing.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createHistogram } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { API } from "../src/core/board-api.ts";
import { findGame } from "../src/core/game.ts";
import { CHECK_TICKS } from "../src/core/match-protocol.ts";
import { inputsOnly, replayOf, writeReplay } from "../src/core/replay.ts";
import { WINDOW_TICKS } from "../src/core/rollback.ts";
import { play, seeds } from "../src/core/testing/play.ts";
import { seconds, TICKS_PER_SECOND } from "../src/core/time.ts";
import { catalog } from "../src/games/catalog.ts";
import { openDatabase } from "../src/server/database/open.ts";
import { scratch, testInstallation } from "../src/server/testing/installation.ts";
import { player } from "../src/server/testing/visitor.ts";
import { figure, printTable, verdict } from "./support/table.ts";

const { values } = parseArgs({
  options: {
    matches: { type: "string", default: "200" },
    seconds: { type: "string", default: "15" },
    serve: { type: "string" },
  },
});
const [MATCHES, SECONDS] = [Number(values.matches), Number(values.seconds)];
const GOAL_MS = 20;
const WARM_UP_SECONDS = 3;
const RUNS_A_SECOND = 3;
const TICK_MS = 1000 / TICKS_PER_SECOND;

const worker = join(import.meta.dirname, "..", "src", "entries", "server-worker.ts");
const settingsIn = (data) => ({ host: "127.0.0.1", port: 0, proxies: 1, data });

async function serve(folder) {
  const { startServer } = await import("../src/server/start.ts");
  const installation = { ...testInstallation(folder), catalog, worker };
  const { url } = await startServer(installation, settingsIn(folder), { log() {} });
  process.on("message", () => process.send(process.threadCpuUsage()));
  process.on("disconnect", () => process.exit());
  process.send(url);
}

async function openMatches(url, hear) {
  // The SDK then takes the ws package, which costs this process far less than Node's own client.
  delete globalThis.WebSocket;
  const { begin, guest } = await import("../src/server/rooms/testing/guest.ts");
  const { rules } = await findGame(catalog, "orbitclash");
  const matches = [];
  while (matches.length < MATCHES) {
    const host = await guest(url, rules);
    const match = { players: [host, await guest(url, rules, host.path)], sentAt: [], confirmed: 0 };
    await begin(...match.players);
    for (const { room } of match.players) {
      let tick = 0;
      room.onMessage("check", () => {});
      room.onMessage("ticks", ([inputs]) => {
        for (let at = 0; at < inputs.length; at += 2) hear(performance.now() - match.sentAt[tick++]);
        match.confirmed = tick;
      });
    }
    matches.push(match);
  }
  return matches;
}

/** Each player sends an input a tick, as a browser does. The matches' ticks are spread evenly. */
async function drive(matches, duration) {
  const began = performance.now();
  let turn = 0;
  while (performance.now() - began < 1000 * duration) {
    const due = ((performance.now() - began) / TICK_MS) * matches.length;
    // A turn that is more than a tick late is skipped, which shows in the ticks a second.
    for (turn = Math.max(turn, Math.floor(due) - matches.length); turn < due; turn++) {
      const { players, sentAt, confirmed } = matches[turn % matches.length];
      const tick = sentAt.length;
      if (tick - confirmed >= WINDOW_TICKS) continue;
      sentAt.push(performance.now());
      for (const { send } of players) {
        send("inputs", [tick, tick % 32]);
        if (tick % CHECK_TICKS === 0 && tick >= CHECK_TICKS)
          send("check", { tick: tick - CHECK_TICKS, checksum: tick });
      }
    }
    await setTimeout(1);
  }
}

/** Gives a function that uploads five-minute runs at a steady rate, and says how many a second were stored. */
async function prepareUploads(url, folder) {
  const game = await findGame(catalog, "vazteroids");
  const ticks = seconds(5 * 60);
  const { timeline } = seeds(10)
    .values()
    .map((seed) => play(game, ["ace"], { seed, ticks }))
    .find((run) => run.ticks === ticks);
  const file = await writeReplay(inputsOnly(replayOf(timeline, [])));
  await using db = await openDatabase(settingsIn(folder), worker);
  const entrants = [];
  while (entrants.length <= RUNS_A_SECOND * SECONDS) {
    const someone = await player(url, "Entrant");
    const seed = { player: someone.id, seed: timeline.setup.seed, issued: Date.now() };
    await db.insertInto("seeds").values(seed).execute();
    entrants.push(someone);
  }
  const upload = async (someone) => assert.equal((await someone.call("POST", API.entries, file)).status, 201);
  await upload(entrants.pop());
  return async () => {
    const began = performance.now();
    await Promise.all(
      entrants.map((someone, i) => setTimeout((1000 * i) / RUNS_A_SECOND, someone).then(upload)),
    );
    return entrants.length / Math.max(SECONDS, (performance.now() - began) / 1000);
  };
}

async function measure() {
  await using stack = new AsyncDisposableStack();
  const { folder, remove } = scratch();
  stack.defer(remove);
  const server = fork(import.meta.filename, ["--serve", folder]);
  stack.defer(() => server.kill() && once(server, "exit"));
  const [url] = await once(server, "message");
  const busyMs = async () => {
    server.send("cpu");
    const [{ user, system }] = await once(server, "message");
    return (user + system) / 1000;
  };

  const uploads = await prepareUploads(url, folder);
  const delays = createHistogram();
  const matches = await openMatches(url, (ms) => delays.record(Math.ceil(1000 * ms)));
  await drive(matches, WARM_UP_SECONDS);

  async function row(label, alongside = async () => 0) {
    const before = await busyMs();
    delays.reset();
    const verifying = alongside();
    await drive(matches, SECONDS);
    const [median, slow] = [50, 99].map((share) => delays.percentile(share) / 1000);
    const rate = delays.count / (2 * MATCHES * SECONDS);
    const busy = ((await busyMs()) - before) / (1000 * SECONDS);
    const met = slow < GOAL_MS && rate > 0.99 * TICKS_PER_SECOND;
    const times = [median, slow].map((ms) => `${figure(ms, 1)} ms`);
    return [
      label,
      ...times,
      figure(rate, 1),
      `${figure(100 * busy)}%`,
      figure(await verifying, 1),
      verdict(met),
    ];
  }

  printTable(
    [
      `${MATCHES} duels for ${SECONDS} s`,
      "Median added",
      "99th percentile",
      "Ticks a second",
      "Server's main thread",
      "Runs verified a second",
      `Under ${GOAL_MS} ms at full rate`,
    ],
    [await row("Relaying"), await row("Relaying, and verifying five-minute runs", uploads)],
  );
}

await (values.serve ? serve(values.serve) : measure());
