import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readOptions } from "../../../core/options.ts";
import { readSetup } from "../../../core/rules.ts";
import { seatBot } from "../../../core/simulate.ts";
import { checksum } from "../../../core/state.ts";
import { ofType } from "../../../core/testing/events.ts";
import { seeds, table } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { duel, FIRE, put } from "../testing/duel.ts";
import { fields } from "./options.ts";
import { rules } from "./step.ts";

describe("scoring", () => {
  test("match points are your kills plus the other's suicides", () => {
    const { yellow, red, kill, crash, standing } = duel();
    kill(0, red);
    crash(red);
    crash(yellow);
    expect(standing().scores).toEqual([2, 1]);
  });

  test("a match is endless by default", () => {
    const { run, red, kill, standing } = duel();
    for (let i = 0; i < 120; i++) kill(0, red);
    run(4 * 60 * 60);
    expect(standing()).toMatchObject({ over: false, winners: [], scores: [120, 0] });
  });

  test("first to 3 calls match point at 2, ends at 3, and scores nothing after", () => {
    const { run, yellow, red, kill, crash, standing } = duel({ ending: "points", points: 3 });
    expect(ofType(kill(1, yellow), "match-point")).toEqual([]);
    expect(ofType(kill(1, yellow), "match-point")).toHaveLength(1);
    expect(ofType(kill(1, yellow), "win")).toEqual([{ type: "win", seat: 1 }]);
    crash(red);
    run(300, FIRE, FIRE);
    expect(standing()).toMatchObject({ over: true, winners: [1], scores: [0, 3] });
  });

  test("ships that reach the target together play on", () => {
    const { yellow, red, shoot, kill, standing } = duel({ ending: "points", points: 1, shields: 1 });
    shoot(1, yellow);
    kill(0, red);
    expect(standing()).toMatchObject({ over: false, scores: [1, 1] });
    kill(0, red);
    expect(standing().winners).toEqual([0]);
  });

  test("a timed match counts down its last 5 s, and the leader wins", () => {
    const { run, red, kill, standing } = duel({ ending: "timed", minutes: 1 });
    kill(0, red);
    expect(ofType(run(3598), "countdown")).toHaveLength(5);
    expect(standing().over).toBe(false);
    run(1);
    expect(standing()).toMatchObject({ over: true, winners: [0] });
  });

  test("a timed match can be drawn", () => {
    const { run, standing } = duel({ ending: "timed", minutes: 1 });
    run(3600);
    expect(standing()).toMatchObject({ over: true, winners: [] });
  });
});

describe("Remix", () => {
  const REMIX = { mode: "remix", arena: "planet", powerUps: false };

  test("Classic seats two, and Remix up to four", () => {
    expect(() => readSetup(rules, { seed: 1, seats: 3 })).toThrow("seats 2, not 3");
    expect(() => readSetup(rules, { seed: 1, seats: 5, options: REMIX })).toThrow("seats 2 to 4, not 5");
  });

  test("Classic always has the lone planet, and a surprise can be any other arena", () => {
    expect(table(rules, { options: { arena: "hole" } }).state.arena).toBe("planet");
    const arenas = seeds(30).map((seed) => table(rules, { seed, options: { mode: "remix" } }).state.arena);
    expect(new Set(arenas)).toEqual(new Set(["twins", "moon", "hole", "belt"]));
  });

  test("in a free for all, a kill scores for the killer and a suicide for everyone else", () => {
    const { red, kill, crash, standing } = duel(REMIX, 4);
    kill(2, red);
    crash(red);
    expect(standing().scores).toEqual([1, 0, 2, 1]);
  });

  test("a team shares its points and its win", () => {
    const { yellow, red, kill, crash, standing } = duel({ ...REMIX, teams: true, points: 3 }, 4);
    kill(2, yellow);
    kill(3, red);
    crash(red);
    expect(standing()).toMatchObject({ scores: [0, 0, 3, 3], winners: [2, 3] });
  });

  test("allies' bullets and hulls bounce off harmlessly", () => {
    const { run, yellow, red, bullet } = duel({ ...REMIX, teams: true, ship2: "dart" }, 4);
    const shot = bullet(0, red.x - 30, red.y, 3, 0);
    run(12);
    put(yellow, red.x - 40, red.y, 2, 0);
    run(20);
    expect(shot.vx).toBeLessThan(0);
    expect(red.vx).toBeGreaterThan(0);
    expect([yellow.shields, red.shields]).toEqual([5, 5]);
  });

  test("two ships are rivals even with teams on", () => {
    const { red, kill, standing } = duel({ ...REMIX, teams: true });
    kill(0, red);
    expect(standing().scores).toEqual([1, 0]);
  });
});

describe("settings", () => {
  const numbers = Object.entries(fields).filter(([, field]) => field.kind === "number");

  test.each(numbers)("%s is refused out of range, with the range", (key, { min, max }) => {
    for (const value of [min - 1, max + 1, "fast"])
      expect(() => readOptions(fields, { [key]: value })).toThrow(`from ${min} to ${max}`);
  });

  test.each(fields.preset.choices)("the $value preset is within the ranges", ({ value, sets }) => {
    expect(readOptions(fields, { ...sets, preset: value })).toEqual(readOptions(fields, { preset: value }));
  });

  function anyValue(field) {
    if (field.kind === "toggle") return fc.boolean();
    if (field.kind === "choice") return fc.constantFrom(...field.choices.map((choice) => choice.value));
    const { min, max } = field;
    return fc.oneof(fc.constantFrom(min, max), fc.integer({ min: Math.ceil(min), max }));
  }

  test("no mix of settings, arenas, ships and power-ups breaks a match", async () => {
    const settings = fc.record(
      Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, anyValue(field)])),
    );
    const powers = fc.array(fc.constantFrom(null, "spread", "mine", "boost", "homing", "lance"), {
      minLength: 4,
      maxLength: 4,
    });
    const property = fc.property(settings, powers, fc.nat(), (options, held, seed) => {
      const seats = options.mode === "remix" ? 2 + (seed % 3) : 2;
      const { state, run } = table(rules, { seed, seats, options });
      const bots = state.ships.map(({ seat }) => seatBot(game, seat ? "ace" : "novice", seed, seat));
      for (const ship of state.ships) Object.assign(ship, { power: held[ship.seat], powerUntil: 600 });
      const inField = ({ x, y }) => x >= 0 && x <= 640 && y >= 0 && y <= 440;
      for (let tick = 0; tick < 900; tick++) {
        // The last seat mashes its keys.
        run(
          1,
          ...bots.map((bot, seat) =>
            seat === seats - 1 ? Math.imul(seed + (tick >> 4), 0x9e3779b1) >>> 16 : bot(state, seat),
          ),
        );
        if (![...state.ships, ...state.bullets, ...state.pickups].every(inField))
          throw new Error(`Out of the field at ${tick}`);
      }
      expect(() => checksum(state)).not.toThrow();
      expect(state.bullets.length).toBeLessThanOrEqual(seats * options.bullets * 4);
      const sum = (count) => state.ships.reduce((total, ship) => total + ship[count], 0);
      expect(sum("kills")).toBe(sum("defeats"));
      for (const ship of state.ships) expect(ship.shields > 0).toBe(ship.alive);
    });
    await fc.assert(property, { seed: 5, numRuns: 80 });
  });
});

test("the demo's two ships fight, and seldom crash", () => {
  const events = table(rules, { seats: 0 }).run(5 * 60 * 60);
  expect(ofType(events, "hit").length).toBeGreaterThan(10);
  expect(ofType(events, "suicide").length).toBeLessThan(3);
});
