import { describe, expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { duel, FIRE, fromPlanet, put, speedOf, THRUST } from "../testing/duel.ts";
import { pickupPlace } from "./pickups.ts";
import { POWERS } from "./state.ts";

/** Yellow flies into a power-up, and is put back in its corner. */
function holding(power, options = {}) {
  const match = duel({ powerUps: true, ...options });
  const take = () => {
    const start = { phase: 0, since: match.state.tick };
    const { x, y } = pickupPlace(match.state, start, match.state.tick);
    match.state.pickups = [{ x, y, power, ...start }];
    put(match.yellow, x, y);
    expect(ofType(match.run(1), "power-up")).toMatchObject([{ seat: 0, power }]);
    put(match.yellow, 50, 40);
  };
  take();
  return { ...match, take };
}

test("Classic has no power-ups", () => {
  expect(ofType(duel().run(3600), "pickup-appeared")).toEqual([]);
});

test("every kind turns up, two at most at a time, drifting round the planet", () => {
  const { state, run } = duel({ powerUps: true });
  const seen = new Set();
  for (let second = 0; second < 400; second++) {
    for (const { power } of ofType(run(60), "pickup-appeared")) seen.add(power);
    expect(state.pickups.length).toBeLessThanOrEqual(2);
    for (const pickup of state.pickups) expect(fromPlanet(pickup)).toBeCloseTo(140, 6);
  }
  expect(seen).toEqual(new Set(POWERS));
});

test("one that nobody takes is gone after 20 s", () => {
  const { state, run } = duel({ powerUps: true });
  run(240);
  const [pickup] = state.pickups;
  expect([1199, 1].map((ticks) => (run(ticks), state.pickups.includes(pickup)))).toEqual([true, false]);
});

test("a power-up lasts 10 s, or until the ship is lost", () => {
  const { run, yellow, take, crash } = holding("spread");
  run(599);
  expect(yellow.power).toBe("spread");
  run(1);
  expect(yellow.power).toBeNull();
  take();
  crash(yellow);
  expect(yellow.power).toBeNull();
});

test("Shield gives three shields, up to two more than full", () => {
  const { yellow, take } = holding("shield");
  expect(yellow.shields).toBe(7);
  yellow.shields = 1;
  take();
  expect(yellow.shields).toBe(4);
});

test("Spread fires a fan of three for the price of one", () => {
  const { state, run } = holding("spread");
  run(1, FIRE);
  expect(state.bullets.map((bullet) => Math.round((bullet.course * 180) / Math.PI))).toEqual([0, -13, 13]);
  expect(ofType(run(100, FIRE), "fire")).toHaveLength(9);
});

test("Boost doubles thrust and raises top speed", () => {
  const { run, yellow, red } = holding("boost");
  put(yellow, 20, 20);
  put(red, 20, 420);
  run(20, THRUST, THRUST);
  expect(speedOf(yellow)).toBeCloseTo(2 * speedOf(red), 9);
  run(220, THRUST, THRUST);
  expect(speedOf(yellow)).toBeCloseTo(1.35 * speedOf(red), 9);
});

test("a Homing shot finds a ship that a plain one misses", () => {
  const [homing, plain] = [holding("homing"), duel()].map(({ run, red }) => {
    put(red, 150, 75);
    run(1, FIRE);
    run(90);
    return red.shields;
  });
  expect([homing, plain]).toEqual([4, 5]);
});

test("a Homing shot ignores an ally", () => {
  const { state, run, yellow, red } = duel({ mode: "remix", arena: "planet", teams: true }, 4);
  Object.assign(yellow, { power: "homing", powerUntil: 600 });
  put(red, 150, 75);
  run(1, FIRE);
  run(10);
  expect(state.bullets[0].vy).toBe(0);
});

test.each([
  ["lance", 1],
  ["spread", 2],
])("with %s, %i of a shot's bullets last half as long", (power, brief) => {
  const { state, run } = holding(power);
  run(1, FIRE);
  expect(state.bullets.filter(({ until }) => until === state.tick + 160)).toHaveLength(brief);
});

test("a Lance shot flies straight past the planet, more than twice as fast", () => {
  const { state, run, yellow } = holding("lance");
  put(yellow, 100, 170);
  run(1, FIRE);
  run(100);
  expect(state.bullets[0]).toMatchObject({ y: 170, vy: 0 });
  expect(state.bullets[0].vx).toBeCloseTo(3.3, 9);
});

describe("Mine", () => {
  function mined() {
    const match = holding("mine");
    match.run(1, FIRE);
    match.state.bullets = [];
    return match;
  }

  test("firing drops one a second, and only the last five stay", () => {
    const { state, run } = holding("mine");
    expect(ofType(run(480, FIRE), "mine-laid")).toHaveLength(8);
    expect(state.mines).toHaveLength(5);
  });

  test("it spares its owner, and is gone after 18 s", () => {
    const { state, run, yellow } = mined();
    run(1079);
    expect([state.mines.length, yellow.shields]).toEqual([1, 5]);
    run(1);
    expect(state.mines).toEqual([]);
  });

  test("once armed, it takes two shields from a rival that comes near, and throws it back", () => {
    const { state, run, yellow, red } = mined();
    put(yellow, 50, 300);
    put(red, 72, 40);
    run(35);
    expect(red.shields).toBe(5);
    run(1);
    expect([red.shields, state.mines.length]).toEqual([3, 0]);
    expect(red.vx).toBeGreaterThan(0.5);
  });

  test("a ship that has just warped in does not set it off", () => {
    const { state, run, yellow, red } = mined();
    put(yellow, 50, 300);
    put(red, 72, 40).since = state.tick;
    expect([60, 1].map((ticks) => ofType(run(ticks), "mine-burst").length)).toEqual([0, 1]);
  });

  test("a rival can shoot it away", () => {
    const { state, run, yellow, bullet } = mined();
    put(yellow, 50, 300);
    bullet(1, 80, 40, -1.5, 0);
    expect(ofType(run(20), "mine-burst")).toHaveLength(1);
    expect([state.mines, state.bullets]).toEqual([[], []]);
  });
});
