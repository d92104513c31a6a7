import { matchMaker } from "@colyseus/core";
import * as fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { CLOSED, MATCH_LIMITS, ROOMS_API, rulesPrint } from "../../core/match-protocol.ts";
import { testArcade } from "../testing/arcade.ts";
import { gates } from "../testing/gates.ts";
import { NO_ROOM } from "./match-room.ts";
import { begin, guest } from "./testing/guest.ts";

const WITH_ERROR = 4002;

describe("match rooms", () => {
  const arcade = testArcade("SQLite");
  const guests = [];
  const arrive = async (path, given, rules = gates.rules) => {
    guests.push(await guest(arcade.url, rules, path, given));
    return guests.at(-1);
  };
  afterEach(() => Promise.all(guests.splice(0).map(({ room }) => room.connection.isOpen && room.leave())));

  async function pair() {
    const ann = await arrive(ROOMS_API.rooms, { name: "Ann" });
    ann.send("choose", { mode: "duel" });
    await ann.settled();
    return [ann, await arrive(ann.path, { name: "<b>鮑勃</b> 🎮" })];
  }

  async function duel() {
    const players = await pair();
    await begin(...players);
    return players;
  }

  const presence = (seat, wanted) => (someone) => someone.view.players[seat]?.presence === wanted;
  const logged = (count) => (someone) => someone.log.length >= count;

  test("a match starts when everyone is ready, with one seed and their names as typed", async () => {
    const [ann, bob] = await pair();
    ann.send("ready", true);
    await ann.settled();
    expect(ann.heard.start).toEqual([]);
    await begin(ann, bob);
    expect(ann.heard.start[0]).toMatchObject({
      seat: 0,
      names: ["Ann", "<b>鮑勃</b> 🎮"],
      setup: { seats: 2, options: { mode: "duel" } },
    });
    expect(bob.heard.start[0]).toEqual({ ...ann.heard.start[0], seat: 1 });
  });

  test("a code opens its room however it is typed, and a wrong one says so", async () => {
    const ann = await arrive();
    expect(ann.view.code).toMatch(/^[A-Z]{6}$/);
    const typed = ann.view.code.toLowerCase().replace(/^.../, "$&-");
    expect(await arcade.visitor().get(ROOMS_API.room(typed))).toEqual({ game: "gates" });
    expect((await arrive(ROOMS_API.room(typed))).view.seat).toBe(1);
    await expect(arrive(ROOMS_API.room("AAAAAA"))).rejects.toThrow("There is no room with that code.");
  });

  test("quick match pairs those who ask, and leaves hosted rooms alone", async () => {
    const host = await arrive();
    const [first, second] = await Promise.all([arrive(ROOMS_API.quick), arrive(ROOMS_API.quick)]);
    const third = await arrive(ROOMS_API.quick);
    expect(second.view.code).toBe(first.view.code);
    expect(new Set([host, first, third].map(({ view }) => view.code)).size).toBe(3);
  });

  test("a different revision is told so, and never gets a seat", async () => {
    const ann = await arrive();
    const older = { ...gates.rules, revision: ({ mode }) => (mode === "duel" ? 1 : 2) };
    for (const path of [ROOMS_API.rooms, ROOMS_API.quick, ann.path])
      await expect(arrive(path, {}, older)).rejects.toThrow("a different revision of Gates");
    await expect(arrive(ann.path, {}, { ...gates.rules, id: "plain" })).rejects.toThrow("playing Gates");
  });

  test("only the host sets the options, and a change asks everyone again", async () => {
    const [ann, bob] = await pair();
    bob.send("choose", { lives: 9 });
    bob.send("ready", true);
    await bob.settled();
    expect(bob.view).toMatchObject({ options: { lives: 3 }, players: [{}, { ready: true }] });
    ann.send("choose", { lives: 99 });
    ann.send("choose", { custom: "nonsense" });
    ann.send("choose", { lives: 5 });
    await bob.until(({ view }) => view.options.lives === 5);
    expect(bob.view).toMatchObject({ options: { custom: "" }, players: [{}, { ready: false }] });
    expect(arcade.logged).toEqual([]);
  });

  test("nobody can send another seat's inputs, or change their own", async () => {
    const [ann, bob] = await duel();
    const watcher = await arrive(ann.path);
    watcher.send("inputs", [0, 7, 7, 7]);
    watcher.send("end", { reason: "ended", tick: 0, checksum: 0 });
    await watcher.settled();
    ann.send("inputs", [0, 1, 2]);
    ann.send("inputs", [0, 8, 8, 3]);
    await ann.settled();
    bob.send("inputs", [0, 4, 5, 0xffff_ffff]);
    for (const someone of [ann, bob, watcher])
      expect((await someone.until(logged(6))).log).toEqual([1, 4, 2, 5, 3, 0xffff_ffff]);

    ann.send("inputs", { seat: 1, inputs: [3, 9] });
    expect(await ann.closed).toBe(WITH_ERROR);
  });

  test("a hidden tab holds nobody up, and takes its seat back by playing", async () => {
    const [ann, bob] = await duel();
    bob.send("away", null);
    await ann.until(presence(1, "away"));
    ann.send("inputs", [0, 1, 1]);
    await bob.until(logged(4));
    bob.send("inputs", [1, 5, 6]);
    await ann.until(presence(1, "here"));
    ann.send("inputs", [2, 1]);
    expect((await ann.until(logged(6))).log).toEqual([1, 0, 1, 0, 1, 6]);
  });

  test("a player who falls silent is soon played on without", async () => {
    const [ann] = await duel();
    ann.send("inputs", [0, 1, 2]);
    expect((await ann.until(logged(4))).log).toEqual([1, 0, 2, 0]);
  });

  test("a dropped player has 30 s to come back to their seat and the match so far", async () => {
    const [ann, bob] = await duel();
    await bob.room.leave(false);
    await ann.until(presence(1, "dropped"));
    ann.send("inputs", [0, 1, 2]);
    arcade.time += 29_000;
    await ann.until(logged(4));
    expect((await arrive(ann.path)).view.seat).toBeNull();
    const back = await arrive(ann.path, { ticket: bob.ticket });
    await back.until(({ heard }) => heard.start[0]);
    expect(back.heard.start[0]).toEqual({ ...bob.heard.start[0], inputs: [1, 0, 2, 0] });

    await back.room.leave(false);
    await ann.until(presence(1, "dropped"));
    arcade.time += 30_000;
    await ann.until(({ view }) => view.players.length === 1);
    expect(ann.heard.end).toEqual([{ reason: "left", seat: 1 }]);
  });

  test("a match that ended during a drop is still handed over", async () => {
    const [ann, bob] = await duel();
    await bob.room.leave(false);
    ann.send("inputs", [0, 3]);
    await ann.until(logged(2));
    ann.send("end", { reason: "ended", tick: 1, checksum: 5 });
    await ann.settled();
    const back = await arrive(ann.path, { ticket: bob.ticket, interrupted: true });
    await back.until(({ heard }) => heard.end[0]);
    expect(back.heard).toMatchObject({ start: [{ seat: 1, inputs: [3, 0] }], end: [{ seat: 0, tick: 1 }] });
  });

  test("partners play on when one leaves, and the next in line becomes host", async () => {
    const ann = await arrive();
    const bob = await arrive(ann.path, { name: "Bob" });
    await begin(ann, bob);
    await ann.room.leave();
    await bob.until(presence(0, "gone"));
    bob.send("inputs", [0, 2]);
    expect((await bob.until(logged(2))).log).toEqual([0, 2]);
    bob.send("end", { reason: "ended", tick: 1, checksum: 0 });
    expect((await bob.until(({ view }) => view.seat === 0)).view.players).toMatchObject([{ name: "Bob" }]);
  });

  test("a seat is in one place at a time", async () => {
    const [ann, bob] = await duel();
    const again = await arrive(ann.path, { ticket: bob.ticket });
    expect(await bob.closed).toBe(CLOSED.replaced);
    expect(again.view).toMatchObject({ seat: 1, spectators: 0 });
  });

  test("16 may watch, and a full room still lets a player back", async () => {
    const [ann, bob] = await duel();
    for (let i = 0; i < 16; i++) await arrive(ann.path);
    await expect(arrive(ann.path)).rejects.toThrow("That room is full");
    await bob.room.leave(false);
    expect((await arrive(ann.path, { ticket: bob.ticket })).view).toMatchObject({ seat: 1, spectators: 16 });
  });

  test("a message that is too large, or too many of them, closes the connection", async () => {
    const [ann, bob] = await pair();
    ann.send("rename", "x".repeat(MATCH_LIMITS.messageBytes));
    expect(await ann.closed).toBe(1009);
    for (let i = 0; i < 3 * MATCH_LIMITS.messagesPerSecond; i++) bob.send("away", null);
    expect(await bob.closed).toBe(WITH_ERROR);
  });

  test("garbled messages hurt only their sender", async () => {
    const [ann, bob] = await duel();
    const garble = fc.tuple(
      fc.integer({ min: 9, max: 24 }),
      fc.constantFrom(0xa5, 0xca, 0xcb, 0xce, 0xcf, 0xd9, 0xdb),
      fc.uint8Array({ maxLength: 3 }),
    );
    for (const [kind, head, tail] of await fc.sample(garble, { seed: 1, numRuns: 40 })) {
      const { room, closed } = await arrive(ann.path);
      room.connection.send(Uint8Array.of(kind, head, ...tail));
      void room.leave();
      await closed;
    }
    for (const type of ["constructor", "__proto__", "toString"]) {
      const { send, closed } = await arrive(ann.path);
      send(type, 1);
      await closed;
    }
    bob.send("inputs", [0, 2]);
    ann.send("inputs", [0, 1]);
    expect((await ann.until(logged(2))).log).toEqual([1, 2]);
  });

  test("one address opens 30 rooms a minute", async () => {
    const someone = arcade.visitor();
    const statuses = [];
    for (let i = 0; i < 31; i++) statuses.push((await someone.call("POST", ROOMS_API.rooms, {})).status);
    expect(statuses.slice(-2)).toEqual([400, 429]);
  });

  const arrival = { game: "gates", rules: rulesPrint(gates.rules), name: "", ticket: "x".repeat(12) };
  const open = (someone = arcade.visitor()) => someone.call("POST", ROOMS_API.rooms, arrival);
  async function emptyAfter(ms) {
    arcade.time += ms;
    await expect.poll(() => matchMaker.stats.local.roomCount, { timeout: 20_000 }).toBe(0);
  }

  test("a process holds 300 rooms, and those that nobody enters are soon given up", async () => {
    await emptyAfter(MATCH_LIMITS.idleMs);
    const { time } = arcade;
    for (let i = 0; i < 300; i++) {
      // Each look at this clock moves it on, and so many rooms look often.
      arcade.time = time;
      expect((await open()).status).toBe(200);
    }
    expect(await open()).toMatchObject({ status: 503, body: { error: NO_ROOM.full } });
    await emptyAfter(20_000);
  });

  test("one address holds 25 rooms, and gets each back when it closes", async () => {
    const someone = arcade.visitor();
    for (let i = 0; i < 25; i++) expect((await open(someone)).status).toBe(200);
    expect(await open(someone)).toMatchObject({ status: 429, body: { error: NO_ROOM.share } });
    expect((await open()).status).toBe(200);
    await emptyAfter(20_000);
    expect((await open(someone)).status).toBe(200);
  });

  test("a room closes after 30 idle minutes", async () => {
    const ann = await arrive();
    arcade.time += 30 * 60 * 1000;
    expect(await ann.closed).toBe(CLOSED.idle);
    await expect(arrive(ann.path)).rejects.toThrow("There is no room");
  });
});
