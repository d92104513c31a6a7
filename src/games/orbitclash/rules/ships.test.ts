import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import {
  duel,
  FIRE,
  FRAME,
  fromPlanet,
  LEFT,
  put,
  REVERSE,
  RIGHT,
  speedOf,
  THRUST,
} from "../testing/duel.ts";
import { HULLS } from "./hulls.ts";
import { rules } from "./step.ts";

describe("flying", () => {
  test("the Dart is 20 by 17", () => {
    const span = (axis) => {
      const all = HULLS.dart.outline.map((corner) => corner[axis]);
      return Math.max(...all) - Math.min(...all);
    };
    expect([span("x"), span("y")]).toEqual([20, 17]);
  });

  test("ships start at rest on opposite sides, outside the halo, with 5 shields", () => {
    const [yellow, red] = table(rules).state.ships;
    expect([yellow.x + red.x, yellow.y, red.y]).toEqual([640, 220, 220]);
    expect(yellow.x).toBeLessThan(320 - 176 - 12);
    for (const ship of [yellow, red]) expect(ship).toMatchObject({ shields: 5, vx: 0, vy: 0, alive: true });
  });

  test("full thrust from the start is a fly-by, not a crash", () => {
    for (const preset of ["classic", "quick"]) {
      const { state, run } = table(rules, { options: { preset } });
      while (state.ships[0].alive && state.ships[0].x < 400) run(1, THRUST);
      expect(state.ships[0].alive).toBe(true);
    }
  });

  test("a ship turns 200 degrees a second, either way", () => {
    const { run, yellow, red } = duel();
    run(30, LEFT, RIGHT);
    expect((yellow.angle * 180) / Math.PI).toBeCloseTo(-100);
    expect((red.angle * 180) / Math.PI).toBeCloseTo(100);
  });

  test("thrust adds 0.025 px a frame each frame, and reverse half that", () => {
    const { run, yellow, red } = duel();
    run(10 * FRAME, THRUST, REVERSE);
    expect(yellow.vx * FRAME).toBeCloseTo(0.25, 9);
    expect(red.vx * FRAME).toBeCloseTo(-0.125, 9);
  });

  test("a ship coasts without slowing", () => {
    const { run, yellow } = duel();
    put(yellow, 30, 20, 0.5, 0);
    run(600);
    expect(yellow).toMatchObject({ x: 330, y: 20, vx: 0.5, vy: 0 });
  });

  test("top speed is 2.5 px a frame", () => {
    const { run, yellow } = duel();
    put(yellow, 20, 20);
    run(300, THRUST);
    expect(speedOf(yellow) * FRAME).toBeCloseTo(2.5, 9);
  });

  test.each([
    [20, 30, -1, 0],
    [620, 400, 1, 0],
    [60, 20, 0, -1],
    [60, 420, 0, 1],
  ])("ships and bullets bounce off the edge near (%i, %i), above the info bar", (x, y, vx, vy) => {
    const { run, yellow, bullet } = duel();
    put(yellow, x, y, vx, vy);
    const shot = bullet(0, x + 30 * Math.abs(vy), y + 30 * Math.abs(vx), vx, vy);
    const events = run(25);
    for (const body of [yellow, shot]) expect([body.vx + vx, body.vy + vy]).toEqual([0, 0]);
    expect([ofType(events, "bounce").length, ofType(events, "ricochet").length]).toEqual([1, 1]);
  });

  test("with wrapping edges, ships come round the other side and shots hit across the seam", () => {
    const { run, yellow, red, bullet } = duel({ edges: "wrap" });
    put(yellow, 60, 435, 0, 1);
    put(red, 2, 200);
    bullet(0, 620, 200, 1.5, 0);
    run(10);
    expect([yellow.y, red.shields]).toEqual([5, 4]);
  });
});

describe("gravity", () => {
  test.each([60, 100, 175])(
    "%i px from the centre, ships and bullets fall at 325.248 / distance²",
    (distance) => {
      const { run, yellow, bullet } = duel();
      put(yellow, 320 - distance, 220);
      const shot = bullet(0, 320, 220 + distance, 0, 0);
      run(1);
      expect(yellow.vx * FRAME * FRAME).toBeCloseTo(325.248 / distance ** 2, 9);
      expect(shot.vy * FRAME * FRAME).toBeCloseTo(-325.248 / distance ** 2, 9);
    },
  );

  test("nothing falls from beyond 176 px", () => {
    const { run, yellow, bullet } = duel();
    put(yellow, 320 - 176.5, 220);
    const shot = bullet(0, 320 + 176.5, 220, 0, 0);
    run(60);
    expect([speedOf(yellow), speedOf(shot)]).toEqual([0, 0]);
  });

  test.each([
    ["classic", 60],
    ["classic", 110],
    ["classic", 170],
    ["quick", 70],
    ["slingshot", 90],
  ])("in %s, a circular orbit of %i px keeps its radius within 2%% over 20 turns", (preset, radius) => {
    const { state, run, yellow } = duel({ preset });
    const speed = Math.sqrt(state.wells[0].pull / radius);
    put(yellow, 320 + radius, 220, 0, speed);
    let worst = 0;
    let orbits = 0;
    for (let tick = 0; tick < (20.2 * 2 * Math.PI * radius) / speed; tick++) {
      orbits += ofType(run(1), "orbit").length;
      worst = Math.max(worst, Math.abs(fromPlanet(yellow) / radius - 1));
    }
    expect(orbits).toBe(20);
    expect(worst).toBeLessThan(0.02);
  });

  function flyBy(preset, speed, offset) {
    const { state, run, yellow } = duel({ preset });
    const { reach } = state.wells[0];
    put(yellow, 100, 220 - offset, speed, 0);
    let fastest = 0;
    while (fromPlanet(yellow) > reach) run(1);
    while (yellow.alive && fromPlanet(yellow) <= reach) {
      run(1);
      fastest = Math.max(fastest, speedOf(yellow));
    }
    expect(yellow.alive).toBe(true);
    return { fastest, leaving: speedOf(yellow) };
  }

  test.each(["quick", "party", "slingshot", "showdown"])(
    "in %s, a fly-by leaves as fast as it came",
    (preset) => {
      const { fastest, leaving } = flyBy(preset, 2.375, 115);
      expect(fastest).toBeGreaterThan(2.375 * 1.1);
      expect(Math.abs(leaving / 2.375 - 1)).toBeLessThan(0.01);
    },
  );

  test("Classic's hard cap eats a slingshot", () => {
    const { fastest, leaving } = flyBy("classic", 1.25, 115);
    expect(fastest).toBeCloseTo(1.25, 9);
    expect(leaving).toBeLessThan(1);
  });

  test("outside Classic, thrust adds nothing past top speed, but still brakes", () => {
    const { run, yellow } = duel({ preset: "quick" });
    put(yellow, 20, 20, 4, 0);
    run(10, THRUST);
    expect(yellow.vx).toBeCloseTo(4, 9);
    run(10, REVERSE);
    expect(yellow.vx).toBeLessThan(3.9);
  });
});

describe("the planet", () => {
  test("it destroys a ship whose hull comes within 41 px of (320, 220), whatever its shields", () => {
    const { run, yellow, red } = duel({ gravity: 0 });
    put(yellow, 320 - 41 - 11 - 0.1, 220);
    run(1);
    expect(yellow.alive).toBe(true);
    yellow.x += 0.2;
    expect(ofType(run(1), "suicide")).toMatchObject([{ seat: 0 }]);
    expect(yellow).toMatchObject({ alive: false, suicides: 1, defeats: 0 });
    expect(red.kills).toBe(0);
  });

  test("it swallows bullets, so a ship can hide behind it", () => {
    const { state, run, yellow, red } = duel();
    put(yellow, 120, 220);
    put(red, 520, 220);
    const events = [...run(1, FIRE), ...run(300)];
    expect([ofType(events, "absorbed").length, state.bullets.length, red.shields]).toEqual([1, 0, 5]);
  });
});

describe("respawning", () => {
  test("a ship warps back after 3 s with full shields, and is protected for 1 s", () => {
    const { run, red, kill, shoot } = duel();
    kill(0, red);
    run(179);
    expect(red.alive).toBe(false);
    expect(ofType(run(1), "warp-in")).toMatchObject([{ seat: 1 }]);
    run(59);
    shoot(0, red);
    run(1);
    expect(red.shields).toBe(5);
    run(1);
    expect(red.shields).toBe(4);
  });

  test("it comes back outside the halo, across the planet from its rival", async () => {
    const bearings = fc.double({ min: -Math.PI, max: Math.PI, noNaN: true });
    const property = fc.property(bearings, (bearing) => {
      const { run, yellow, red, kill } = duel();
      kill(0, red);
      put(yellow, 320 + 190 * Math.cos(bearing), 220 + 190 * Math.sin(bearing));
      run(180);
      expect(fromPlanet(red)).toBeGreaterThan(176 + 12);
      expect(Math.cos(Math.atan2(red.y - 220, red.x - 320) - bearing)).toBeLessThan(-0.99);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test.each(["planet", "twins", "moon", "hole", "belt"])(
    "in %s, four ships line up apart and outside the widest halo",
    (arena) => {
      const { ships, wells } = table(rules, {
        seats: 4,
        options: { mode: "remix", arena, reach: 240 },
      }).state;
      const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
      for (const ship of ships) {
        for (const well of wells) expect(apart(ship, well)).toBeGreaterThan(well.reach);
        for (const other of ships.slice(ship.seat + 1)) expect(apart(ship, other)).toBeGreaterThan(50);
      }
    },
  );
});

describe("the choice of ships", () => {
  test.each(["outline", "mass", "thrust", "turn", "muzzle"])("all four differ in %s", (trait) => {
    expect(new Set(Object.values(HULLS).map((hull) => hull[trait])).size).toBe(4);
  });

  test("a Wasp outruns, out-turns and out-fires an Anvil, which has more shields", () => {
    const { state, run, yellow: wasp, red: anvil } = duel({ ship1: "wasp", ship2: "anvil" });
    run(30, THRUST | RIGHT | FIRE, THRUST | RIGHT | FIRE);
    const fired = (seat) => state.bullets.filter((bullet) => bullet.seat === seat).length;
    expect(speedOf(wasp)).toBeGreaterThan(speedOf(anvil));
    expect(wasp.angle).toBeGreaterThan(anvil.angle);
    expect(fired(0)).toBeGreaterThan(fired(1));
    expect([wasp.shields, anvil.shields]).toEqual([4, 6]);
  });
});
