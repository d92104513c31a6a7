import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { API, BOARD_LIMITS, Receipt } from "../../core/board-api.ts";
import { pack } from "../../core/container.ts";
import { dailyChallenge, DAY_MS, dayOf } from "../../core/daily.ts";
import { readReplay, REPLAY, verify } from "../../core/replay.ts";
import { NOON, testArcade } from "../testing/arcade.ts";
import { askPostgres, DATABASES } from "../testing/databases.ts";
import { catalog, gates } from "../testing/gates.ts";
import { gatesRun } from "../testing/visitor.ts";
import { sweep } from "./sweep.ts";

const TODAY = dayOf(NOON);
const lines = (rows) => rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`);
const refusal = (status, words) => ({ status, body: { error: expect.stringContaining(words) } });

async function dailyRun(day, score) {
  const { seed, options } = (await dailyChallenge(catalog, day)).setup;
  return [gatesRun(seed, score, { options }), `?day=${day}`];
}

describe.each(DATABASES)("on %s", (kind) => {
  const arcade = testArcade(kind);
  const top = async (period = "all", board = "classic") =>
    lines((await arcade.visitor().get(`${API.board("gates", board)}?period=${period}`)).top);
  const rows = (table) => arcade.db.selectFrom(table).selectAll().execute();

  test("a run is ranked with the server's own result, and its replay can be fetched", async () => {
    const ann = await arcade.player("Ann");
    const { status, body } = await ann.send(gatesRun(await ann.seed(), 400));
    const { entry, board } = v.parse(Receipt, body);
    expect(status).toBe(201);
    expect(entry).toMatchObject({
      name: "Ann",
      game: "gates",
      board: "classic",
      score: 400,
      level: 9,
      ticks: 430,
    });
    expect(board).toMatchObject({ players: 1, rank: 1 });
    expect(await arcade.visitor().get(API.entry(entry.id))).toEqual(entry);
    const replay = await readReplay(await arcade.visitor().get(API.replay(entry.id)));
    expect(verify(gates.rules, replay).standing.scores).toEqual([400]);
    expect([replay.keyframes.length, replay.names]).toEqual([2, []]);
  });

  test("nothing is published until the player gives a name", async () => {
    const shy = arcade.visitor();
    const run = gatesRun(await shy.seed(), 50);
    expect(await shy.send(run)).toMatchObject(refusal(403, "Choose a name"));
    expect(await top()).toEqual([]);
    await shy.rename("Bold");
    await shy.send(run);
    expect(await top()).toEqual(["1 Bold 50"]);
  });

  test("a token is stored only as a hash, and is the same player in another browser", async () => {
    const ann = await arcade.player("Ann");
    await ann.score(10);
    expect(JSON.stringify([await rows("players"), arcade.logged])).not.toContain(ann.token);
    expect(await arcade.visitor(ann.token).get(API.player)).toEqual({ id: ann.id, name: "Ann" });
    expect((await arcade.visitor().call("GET", API.player)).status).toBe(401);
    expect((await arcade.visitor("short").rename("Bob")).status).toBe(401);
  });

  test("a made-up score is refused, and so are made-up keyframes", async () => {
    const ann = await arcade.player("Ann");
    const run = gatesRun(await ann.seed(), 50);
    const boast = { ...run, result: { ...run.result, scores: [9000] } };
    expect(await ann.send(boast)).toMatchObject(refusal(422, "does not verify"));
    const state = JSON.stringify({ ...gates.rules.start(run.setup), scores: [8950] });
    const keyframe = { state, revision: 2, tallies: [{}], scores: [8950] };
    expect((await ann.send({ ...boast, keyframes: [keyframe], end: keyframe })).status).toBe(422);
    expect(await rows("entries")).toEqual([]);
    expect(arcade.logged[0]).toMatchObject({ event: "refused", route: API.entries });
  });

  test("a seed is good for one run, by the player it was issued to", async () => {
    const [ann, bob] = [await arcade.player("Ann"), await arcade.player("Bob")];
    const seed = await ann.seed();
    expect(await bob.send(gatesRun(seed, 50))).toMatchObject(refusal(422, "not started here by this player"));
    const both = await Promise.all([ann.send(gatesRun(seed, 50)), ann.send(gatesRun(seed, 60))]);
    expect(both.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 422]);
    expect((await ann.send(gatesRun(7, 50))).status).toBe(422);
    expect(await rows("entries")).toHaveLength(1);
  });

  test("sending a run twice stores it once, even at the same moment", async () => {
    const ann = await arcade.player("Ann");
    const run = gatesRun(await ann.seed(), 50);
    const answers = await Promise.all([ann.send(run), ann.send(run), ann.send({ ...run, names: ["Other"] })]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 200, 201]);
    expect(new Set(answers.map(({ body }) => body.entry.id)).size).toBe(1);
    expect(await rows("entries")).toHaveLength(1);
  });

  test("a run with a bot seat, custom options or other rules is refused, but a cosmetic choice is not", async () => {
    const ann = await arcade.player("Ann");
    const seed = await ann.seed();
    expect(await ann.send(gatesRun(seed, 50, { seats: 2 }))).toMatchObject(refusal(422, "no bot or partner"));
    expect(await ann.send(gatesRun(seed, 50, { options: { lives: 9 } }))).toMatchObject(
      refusal(422, "custom"),
    );
    expect(await ann.send({ ...gatesRun(seed, 50), revision: 1 })).toMatchObject(
      refusal(422, "earlier rules"),
    );
    expect(await ann.send({ ...gatesRun(seed, 50), revision: 3 })).toMatchObject(
      refusal(422, "newer release"),
    );
    expect((await ann.send(gatesRun(seed, 50, { options: { trails: false } }))).status).toBe(201);
  });

  test("a body that is too large, inflates hugely, runs too long or is no replay is refused", async () => {
    const ann = await arcade.player("Ann");
    const post = (bytes) => ann.call("POST", API.entries, bytes);
    const ticks = BOARD_LIMITS.runTicks + 1;
    const long = { ...gatesRun(await ann.seed(), 0), ticks, inputs: new Uint32Array(ticks) };
    expect(await ann.send(long)).toMatchObject(refusal(422, "longer than 2:00:00"));
    const bomb = await pack(REPLAY, {}, [new Uint8Array(2 ** 24)]);
    expect(bomb.length).toBeLessThan(20_000);
    expect(await post(bomb)).toMatchObject(refusal(422, "unpacks to more than 2 MB"));
    expect(await post(new Uint8Array(99))).toMatchObject(refusal(422, "not a Five Quarters replay"));
    expect((await ann.rename("x".repeat(2000))).status).toBe(413);
    expect((await post(new Uint8Array(BOARD_LIMITS.runBytes + 1))).status).toBe(413);
    const unannounced = { method: "PUT", body: new Blob([bomb]).stream(), duplex: "half" };
    expect((await fetch(arcade.url + API.player, unannounced)).status).toBe(413);
  });

  test("a run ends with its game, so nothing else can be stored behind it", async () => {
    const ann = await arcade.player("Ann");
    const run = gatesRun(await ann.seed(), 50);
    const padded = { ...run, ticks: run.ticks + 1, inputs: Uint32Array.of(...run.inputs, 7) };
    expect(await ann.send(padded)).toMatchObject(refusal(422, "after its game is over"));
  });

  test("against the clock the lowest time wins, and a quick loss is no time at all", async () => {
    const [ann, bob] = [await arcade.player("Ann"), await arcade.player("Bob")];
    const options = { mode: "sprint" };
    await ann.score(50, { options, misses: 2 });
    await bob.score(50, { options });
    expect((await ann.score(0, { options })).error).toContain("only if it is finished");
    expect(await top("all", "sprint")).toEqual(["1 Bob 50", "2 Ann 70"]);
  });

  test("a receipt gives the player's rank with two neighbours on each side", async () => {
    for (const [index, name] of ["A", "B", "C", "D", "E", "F"].entries())
      await (await arcade.player(name)).score(120 - 20 * index);
    const { board } = await (await arcade.player("Me")).score(80);
    expect(board).toMatchObject({ players: 7, rank: 4 });
    expect(lines(board.around)).toEqual(["2 B 100", "3 C 80", "4 Me 80", "5 D 60", "6 E 40"]);
  });

  test("whatever is sent or removed, a board shows each player once, at their best, earliest first", async () => {
    const step = fc.record({
      who: fc.nat(2),
      score: fc.constantFrom(0, 90, 1000, 1010, 1100),
      remove: fc.boolean(),
    });
    const holds = fc.property(fc.array(step, { minLength: 8, maxLength: 12 }), async (steps) => {
      await arcade.clear();
      const players = await Promise.all(["A", "B", "C"].map(arcade.player));
      let entries = [];
      const bests = () =>
        entries
          .toSorted((a, b) => b.score - a.score || a.created - b.created)
          .filter((entry, index, all) => all.findIndex(({ name }) => name === entry.name) === index);
      for (const { who, score, remove } of steps) {
        const best = remove && bests().find(({ player }) => player === players[who].id);
        if (best) await players[who].call("DELETE", API.entry(best.id));
        else entries.push((await players[who].score(score)).entry);
        entries = entries.filter((entry) => entry !== best);
      }
      const expected = lines(bests().map((entry, index) => ({ ...entry, rank: index + 1 })));
      for (const period of ["all", "week", "today"]) expect(await top(period)).toEqual(expected);
      for (const [index, { player }] of bests().entries()) {
        const owner = players.find(({ id }) => id === player);
        const view = await owner.get(API.board("gates", "classic"));
        expect([view.rank, view.players, lines(view.around)]).toEqual([index + 1, expected.length, expected]);
      }
    });
    await fc.assert(holds, { seed: 1, numRuns: 3 });
  });

  test("today begins at midnight UTC, and the week on Monday", async () => {
    const ann = await arcade.player("Ann");
    const periods = async () => [await top("all"), await top("week"), await top("today")].flat();
    await ann.score(90);
    arcade.time = Date.parse("2027-01-10T23:59Z");
    await ann.score(20);
    await sweep(arcade.db, arcade.time);
    expect(await periods()).toEqual(["1 Ann 90", "1 Ann 90", "1 Ann 20"]);
    arcade.time = Date.parse("2027-01-11T00:00Z");
    expect(await periods()).toEqual(["1 Ann 90"]);
    await sweep(arcade.db, arcade.time);
    expect(await rows("bests")).toHaveLength(1);
  });

  test("a player can remove an entry or everything of theirs, but nothing of another's", async () => {
    const [ann, bob] = [await arcade.player("Ann"), await arcade.player("Bob")];
    const run = gatesRun(await ann.seed(), 90);
    const { entry } = (await ann.send(run)).body;
    await ann.score(20);
    expect((await ann.get(API.ownEntries)).entries.map(({ score }) => score)).toEqual([20, 90]);
    expect((await bob.call("DELETE", API.entry(entry.id))).status).toBe(403);
    expect((await ann.call("DELETE", API.entry(entry.id))).status).toBe(204);
    expect((await ann.call("GET", API.replay(entry.id))).status).toBe(404);
    expect((await ann.send(run)).status).toBe(422);
    await ann.seed();
    await ann.call("DELETE", API.player);
    for (const table of ["entries", "replays", "bests", "seeds"]) expect(await rows(table)).toEqual([]);
    expect(await rows("players")).toMatchObject([{ name: "Bob" }]);
    expect((await bob.score(0)).board).toMatchObject({ players: 1, rank: 1 });
  });

  test("a name shows as typed, in any script, and a new one replaces it everywhere", async () => {
    const ann = await arcade.player("Ann");
    await ann.score(10);
    for (const name of ["<b>'; --", "👩‍👩‍👧 مرحبا 東京", "007"]) {
      await ann.rename(name);
      expect(await top()).toEqual([`1 ${name} 10`]);
    }
    for (const name of [" ", "\u200B", "a\0b", "\uD800", "x".repeat(81), 7])
      expect(await ann.rename(name)).toMatchObject(refusal(400, "A name"));
  });

  test("a player holds 500 seeds at most, and one who never published is forgotten with theirs", async () => {
    const [ann, shy] = [await arcade.player("Ann"), arcade.visitor()];
    const first = await shy.seed();
    for (let batch = 0; batch < 25; batch++) await shy.call("POST", API.seeds, { count: 20 });
    const held = (await rows("seeds")).map(({ seed }) => seed);
    expect([held.length, held.includes(first)]).toEqual([500, false]);
    expect((await shy.call("POST", API.seeds, { count: 21 })).status).toBe(400);
    await ann.seed();
    await sweep(arcade.db, NOON + 179 * DAY_MS);
    expect(await rows("seeds")).toHaveLength(501);
    await sweep(arcade.db, NOON + 181 * DAY_MS);
    expect([await rows("seeds"), await rows("players")]).toMatchObject([[], [{ name: "Ann" }]]);
  });

  test("the daily board takes one run a player, even if they remove it", async () => {
    const ann = await arcade.player("Ann");
    const { entry } = (await ann.send(...(await dailyRun(TODAY, 30)))).body;
    expect((await ann.send(...(await dailyRun(TODAY, 30)))).status).toBe(200);
    expect(await ann.send(...(await dailyRun(TODAY, 90)))).toMatchObject(refusal(422, "Only your first run"));
    expect(lines((await ann.get(API.daily(TODAY))).around)).toEqual(["1 Ann 30"]);
    expect(await top()).toEqual([]);
    await ann.call("DELETE", API.entry(entry.id));
    expect((await ann.send(...(await dailyRun(TODAY, 90)))).status).toBe(422);
  });

  test("a daily run must be that day's game, seed and twist", async () => {
    const ann = await arcade.player("Ann");
    const { seed, options } = (await dailyChallenge(catalog, TODAY)).setup;
    const others = [
      gatesRun(seed, 30),
      gatesRun(7, 30, { options }),
      { ...gatesRun(seed, 30, { options }), game: "plain" },
    ];
    for (const run of others)
      expect(await ann.send(run, `?day=${TODAY}`)).toMatchObject(refusal(422, "not that day's challenge"));
    expect(await ann.send(...(await dailyRun(TODAY + 1, 30)))).toMatchObject(refusal(422, "has not begun"));
  });

  test("daily replays are hidden for just as long as the board takes runs", async () => {
    const [ann, bob] = [await arcade.player("Ann"), await arcade.player("Bob")];
    arcade.time = Date.parse("2027-01-07T00:29Z");
    const { entry } = (await ann.send(...(await dailyRun(TODAY, 30)))).body;
    expect(await bob.call("GET", API.replay(entry.id))).toMatchObject(refusal(403, "hidden"));
    arcade.time = Date.parse("2027-01-07T00:30Z");
    const copied = await readReplay(await bob.get(API.replay(entry.id)));
    expect(await bob.send(copied, `?day=${TODAY}`)).toMatchObject(refusal(422, "has closed"));
  });

  test("a malformed request is told what is wrong, and is never the server's error", async () => {
    const ann = await arcade.player("Ann");
    expect(await ann.call("PUT", API.player, Buffer.from("{"))).toMatchObject(refusal(400, "must be JSON"));
    for (const [path, status, words] of [
      [API.board("pong", "classic"), 404, "The games are gates, plain."],
      [API.board("gates", "zen"), 404, "Its boards are classic, sprint"],
      [`${API.board("gates", "classic")}?period=year`, 400, "one of all, week, today"],
      [API.daily("soon"), 400, "whole number"],
      [`${API.ownEntries}?page=0`, 400, "whole number"],
      [API.entry("%00"), 404, "no such entry"],
      ["/api/v2/player", 404, "no such request"],
    ])
      expect(await ann.call("GET", path)).toMatchObject(refusal(status, words));
  });

  test.runIf(kind === "PostgreSQL")("the server outlives the loss of its database connections", async () => {
    const ann = await arcade.player("Ann");
    await askPostgres(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${arcade.databaseName}'`,
    );
    await vi.waitFor(async () => expect((await ann.score(10)).entry.score).toBe(10), 10_000);
  });
});
