import { describe, expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { seeds, table } from "../../../core/testing/play.ts";
import { arena, frameSpeed, kinds } from "../testing/arena.ts";
import { FIRE } from "./input.ts";
import { OUTLINES } from "./outlines.ts";
import { addRock } from "./rocks.ts";
import { distance } from "./space.ts";
import { rules } from "./step.ts";

function wave(options, arrange = () => {}) {
  const game = arena({ lastRocks: true, ...options });
  arrange(game);
  game.state.nextWave = 2;
  game.until("wave");
  return game;
}

describe("waves", () => {
  test.each([
    [1, 4],
    [2, 6],
    [3, 8],
    [12, 8],
  ])("level %i has %i large rocks, which enter at the sides", (level, count) => {
    const { state } = wave({ level });
    expect(kinds(state.rocks)).toEqual(Array(count).fill("large"));
    for (const { x, y } of state.rocks) expect([25, 775].includes(x) || [25, 575].includes(y)).toBe(true);
  });

  test("the last rock ends the level, and the next wave comes 2 seconds later", () => {
    const { state, put, run, until } = arena({ lastRocks: true });
    put("small", 400, 200);
    expect(ofType(until("level-clear", FIRE), "level-clear")).toEqual([{ type: "level-clear", level: 1 }]);
    run(119);
    expect([state.level, state.rocks.length]).toEqual([2, 0]);
    run(1);
    expect(state.rocks).toHaveLength(6);
  });

  test("no rock appears on top of a ship that waits in a corner", () => {
    for (const seed of seeds(50)) {
      const { state, ship } = wave({ seed, level: 3 }, (game) => Object.assign(game.ship, { x: 30, y: 30 }));
      for (const rock of state.rocks) expect(distance(ship, rock)).toBeGreaterThan(170);
    }
  });

  test("a rock that is fading in is harmless for 0.6 seconds", () => {
    const { state, ship, run } = wave({});
    Object.assign(state.rocks[0], { x: ship.x, y: ship.y, vx: 0, vy: 0 });
    expect([35, 1].map((ticks) => ofType(run(ticks), "life-lost").length)).toEqual([0, 1]);
  });

  test("the two-note pulse quickens as the wave thins", () => {
    const { state, ship, run } = wave({ level: 3 });
    Object.assign(ship, { phase: "wrecked", since: 1e9 });
    state.nextPulse = 0;
    const full = ofType(run(300), "pulse");
    state.rocks.length = 1;
    expect(ofType(run(300), "pulse").length).toBeGreaterThan(2 * full.length);
    expect(full.slice(0, 4).map(({ high }) => high)).toEqual([false, true, false, true]);
  });
});

describe("rocks", () => {
  test("come in 5 outlines", () => {
    expect(new Set(OUTLINES.large.map((outline) => JSON.stringify(outline))).size).toBe(5);
    const shapes = seeds(5).flatMap((seed) => wave({ seed, level: 3 }).state.rocks.map(({ shape }) => shape));
    expect(new Set(shapes)).toEqual(new Set([0, 1, 2, 3, 4]));
  });

  test.each([
    ["large", 10, ["medium", "medium"]],
    ["medium", 25, ["small", "small"]],
    ["small", 50, []],
  ])("a %s rock is worth %i, and its pieces fly away from the shot", (kind, points, pieces) => {
    for (const seed of seeds(20)) {
      const { ship, put, rocks, run, until } = arena({ seed });
      put(kind, 400, 150);
      run(1, FIRE);
      until("rock-broken");
      expect([ship.score, kinds(rocks())]).toEqual([points, pieces]);
      for (const piece of rocks()) expect(piece.vy).toBeLessThan(0);
    }
  });

  test("reach 36, 20 and 10 pixels from their centres", () => {
    const reach = (kind) => Math.max(...OUTLINES[kind].flat().map(({ x, y }) => Math.hypot(x, y)));
    expect(["large", "medium", "small"].map(reach)).toEqual([36, 20, 10].map((px) => expect.closeTo(px)));
  });

  test("there are never more than 60", () => {
    const { state, put, run, until } = arena();
    for (let i = 0; i < 58; i++) put("small", 100, 500);
    put("large", 400, 150);
    run(1, FIRE);
    until("rock-broken");
    expect(state.rocks).toHaveLength(60);
  });

  test("grow faster with each level, up to 3 pixels a frame for large ones and 6 for small", () => {
    const speeds = (kind, options) => {
      const { state } = arena(options);
      return seeds(50).map(() => frameSpeed(addRock(state, kind, { x: 99, y: 99 }, 1)));
    };
    const top = (kind, level) => Math.max(...speeds(kind, { level }));
    expect(Math.min(...speeds("large", {}))).toBeGreaterThanOrEqual(1);
    expect(top("large", 1)).toBeLessThan(top("large", 2));
    expect(top("large", 50)).toSatisfy((fastest) => fastest > 2.7 && fastest <= 3);
    expect(top("small", 50)).toSatisfy((fastest) => fastest > 5.4 && fastest <= 6);
    expect(Math.max(...speeds("small", { level: 50, mode: "remix" }))).toBeGreaterThan(12);
  });
});

test("the demo has rocks and a UFO but no ship, and refills itself", () => {
  const { state, run } = table(rules, { seats: 0 });
  const events = run(1000);
  expect(state.ships).toEqual([]);
  expect(ofType(events, "foe-arrive")).not.toEqual([]);
  expect(ofType(events, "pulse")).toEqual([]);
  state.rocks = [];
  expect(ofType(run(122), "level-clear")).toEqual([]);
  expect(state.rocks.length).toBeGreaterThanOrEqual(4);
});
