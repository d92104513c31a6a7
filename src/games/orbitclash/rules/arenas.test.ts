import { describe, expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { duel, fromPlanet, put, speedOf } from "../testing/duel.ts";
import { ARENAS } from "./arenas.ts";
import { pickupPlace } from "./pickups.ts";

const inArena = (arena, options = {}) => duel({ mode: "remix", arena, powerUps: false, ...options });

test("twin planets' pulls cancel midway, and either one kills", () => {
  const { state, run, yellow, red } = inArena("twins");
  put(yellow, 320, 220);
  put(red, 360, 220);
  run(30);
  expect(speedOf(yellow)).toBeCloseTo(0, 9);
  expect(red.vx).toBeGreaterThan(0.1);
  for (const ship of state.ships) put(ship, state.wells[ship.seat].x, 220);
  expect(ofType(run(1), "suicide")).toHaveLength(2);
});

test("the moon goes round in 18 s, pulls, and runs down a ship in its way", () => {
  const { state, run, yellow } = inArena("moon");
  const [, moon] = state.wells;
  const start = { x: moon.x, y: moon.y };
  run(9 * 60);
  expect(moon.y).toBeCloseTo(440 - start.y, 6);
  run(9 * 60);
  expect(moon.y).toBeCloseTo(start.y, 6);

  put(yellow, 320, moon.y - 50);
  expect(fromPlanet(yellow)).toBeGreaterThan(state.wells[0].reach);
  run(1);
  expect(yellow.vy).toBeGreaterThan(0);
  put(yellow, moon.x + 40, moon.y);
  expect(ofType(run(20), "suicide")).toHaveLength(1);
});

test("the black hole lets a shot pass where a planet would stop it, and turns it through more than a right angle", () => {
  const pass = (arena) => {
    const { run, bullet } = inArena(arena);
    const shot = bullet(0, 130, 220 - 58, 2.6, 0);
    return { shot, absorbed: ofType(run(100), "absorbed").length };
  };
  expect(pass("planet").absorbed).toBe(1);
  expect(pass("hole").absorbed).toBe(0);
  expect(pass("hole").shot.vx).toBeLessThan(0);
});

describe("the rock belt", () => {
  test("a rock stops three bullets, breaks, and grows back after 12 s", () => {
    const { state, run, shoot } = inArena("belt");
    const [rock] = state.rocks;
    const types = [1, 2, 3].map(() => {
      shoot(0, rock);
      return run(1).at(-1).type;
    });
    expect(types).toEqual(["rock-chipped", "rock-chipped", "rock-broken"]);
    expect(state.bullets).toEqual([]);
    run(719);
    expect(rock.strength).toBe(0);
    run(1);
    expect(rock.strength).toBe(3);
  });

  test("a rock never grows back on a ship", () => {
    const { state, run, yellow } = inArena("belt");
    const [rock] = state.rocks;
    Object.assign(rock, { strength: 0, since: -720 });
    put(yellow, rock.x, rock.y);
    run(5);
    expect(rock.strength).toBe(0);
  });

  test.each([
    [5, { shields: 4, suicides: 0 }],
    [1, { alive: false, suicides: 1 }],
  ])("a ship with %i shields bounces off a rock, shatters it and loses one", (shields, after) => {
    const { state, run, yellow } = inArena("belt", { gravity: 0, shields });
    const [rock] = state.rocks;
    put(yellow, rock.x + rock.radius + 16, rock.y, -2, rock.vy, Math.PI);
    run(8);
    expect(rock.strength).toBe(0);
    expect(yellow.vx).toBeGreaterThan(0);
    expect(yellow).toMatchObject(after);
  });
});

test.each(Object.keys(ARENAS))("in %s, power-ups drift clear of everything solid", (arena) => {
  const { state } = inArena(arena);
  const solids = [...state.wells, ...state.rocks];
  for (let tick = 0; tick < 1440; tick += 5) {
    const place = pickupPlace(state, { phase: 0, since: 0 }, tick);
    const gaps = solids.map(
      ({ x, y, radius, spin, orbit }) =>
        (spin ? Math.abs(fromPlanet(place) - orbit) : Math.hypot(place.x - x, place.y - y)) - radius,
    );
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  }
});
