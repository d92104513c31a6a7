import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { duel, FIRE, FRAME, put, speedOf } from "../testing/duel.ts";
import { HULLS } from "./hulls.ts";
import { SPEED_CEILING } from "./tuning.ts";

describe("the cannon", () => {
  test("holding fire shoots every 150 ms", () => {
    const { run } = duel();
    const ticks = Array.from({ length: 30 }, (_, tick) => tick).filter(
      () => ofType(run(1, FIRE), "fire").length,
    );
    expect(ticks).toEqual([0, 9, 18, 27]);
  });

  test("the cannon adds 3 px a frame to the ship's own motion, but no shot starts faster than 3", () => {
    const shot = (vx, vy, options = {}) => {
      const { state, run, yellow } = duel(options);
      put(yellow, 50, 40, vx, vy);
      run(1, FIRE);
      return state.bullets[0];
    };
    expect(shot(0, 0).x).toBeGreaterThan(50 + 11);
    expect(shot(0, 0).vx * FRAME).toBe(3);
    expect(shot(-0.5, 0).vx * FRAME).toBe(2);
    expect(speedOf(shot(1, 0.5)) * FRAME).toBeCloseTo(3, 9);
    expect(shot(1, 0, { speedCap: "thrust" }).vx * FRAME).toBe(5);
  });

  test("nor can gravity take it past 3", () => {
    const { run, bullet } = duel();
    const shot = bullet(0, 160, 220, 1.5, 0);
    run(60);
    expect(speedOf(shot) * FRAME).toBeCloseTo(3, 9);
  });

  test("a bullet lives 160 frames", () => {
    const { state, run } = duel();
    run(1, FIRE);
    run(160 * FRAME - 1);
    expect(state.bullets).toHaveLength(1);
    run(1);
    expect(state.bullets).toHaveLength(0);
  });

  test("with 10 bullets out, the cannon only clicks, and the rival's still fires", () => {
    const { run } = duel();
    const events = run(150, FIRE);
    expect(ofType(events, "fire")).toHaveLength(10);
    expect(ofType(events, "dry-fire").length).toBeGreaterThan(0);
    expect(ofType(run(1, FIRE, FIRE), "fire")).toMatchObject([{ seat: 1 }]);
  });

  test("dying does not reload", () => {
    const { state, run, yellow, crash } = duel();
    run(90, FIRE);
    crash(yellow);
    run(180);
    expect(yellow.alive).toBe(true);
    const events = run(20, FIRE);
    expect(state.bullets).toHaveLength(10);
    expect(ofType(events, "fire")).toEqual([]);
    expect(ofType(events, "dry-fire").length).toBeGreaterThan(0);
  });
});

describe("hits", () => {
  test("a hostile bullet takes one shield, which never comes back, and the fifth kills", () => {
    const { state, run, yellow, red, shoot } = duel({ gravity: 0 });
    for (const left of [4, 3, 2, 1]) {
      shoot(0, red);
      run(600);
      expect([red.shields, state.bullets.length]).toEqual([left, 0]);
    }
    shoot(0, red);
    run(1);
    expect(red).toMatchObject({ alive: false, defeats: 1, suicides: 0 });
    expect(yellow.kills).toBe(1);
  });

  test("two hits in one tick take one life", () => {
    const { yellow, red, shoot, kill } = duel();
    shoot(0, red);
    expect(ofType(kill(0, red), "life-lost")).toHaveLength(1);
    expect(yellow.kills).toBe(1);
  });

  test("a bullet shoves a light ship further than a heavy one", () => {
    const shove = (ship2) => {
      const { run, red, bullet } = duel({ ship2 });
      bullet(0, red.x - 25, red.y, 1.5, 0);
      run(20);
      return red.vx;
    };
    expect(shove("anvil")).toBeGreaterThan(0);
    expect(shove("wasp") * HULLS.wasp.mass).toBeCloseTo(shove("anvil") * HULLS.anvil.mass, 9);
  });

  test("your own bullet bounces off you", () => {
    const { run, yellow, bullet } = duel();
    const shot = bullet(0, yellow.x - 25, yellow.y, 1.5, 0);
    expect(ofType(run(20), "ricochet")).toHaveLength(1);
    expect(shot.vx).toBeLessThan(0);
    expect(yellow.shields).toBe(5);
  });

  test("your own bullet cannot hurt you after a respawn", () => {
    const { state, run, yellow, crash } = duel();
    run(1, FIRE);
    crash(yellow);
    run(250);
    const [shot] = state.bullets;
    put(yellow, 60, 400);
    Object.assign(shot, { x: 35, y: 400, vx: 1.5, vy: 0 });
    run(20);
    expect(shot.vx).toBeLessThan(0);
    expect(yellow).toMatchObject({ alive: true, shields: 5 });
  });

  test("bullets outlive their ship, and still score", () => {
    const { run, yellow, red, crash } = duel();
    put(red, 130, 40).shields = 1;
    run(1, FIRE);
    crash(yellow);
    run(60);
    expect(yellow).toMatchObject({ alive: false, kills: 1 });
  });

  test("a bullet that passes inside the hull's bounding circle but outside the hull misses", () => {
    const shieldsAfter = (offset, angle) => {
      const { run, red, bullet } = duel();
      put(red, 500, 30, 0, 0, angle);
      bullet(0, 470, 30 + offset, 1.5, 0);
      run(40);
      return red.shields;
    };
    expect(HULLS.dart.radius).toBeGreaterThan(12);
    expect(shieldsAfter(10.5, 0)).toBe(5);
    expect(shieldsAfter(9.5, 0)).toBe(4);
    expect(shieldsAfter(10.5, Math.PI / 2)).toBe(4);
  });
});

describe("at the highest speeds, nothing tunnels", () => {
  const FASTEST = { speedCap: "thrust", speed: 500, bulletSpeed: 600, gravity: 0 };
  const hulls = fc.constantFrom(...Object.keys(HULLS));
  const angles = fc.double({ min: -3, max: 3, noNaN: true });
  const leads = fc.double({ min: 60, max: 100, noNaN: true });
  const always = (body) => fc.assert(fc.property(hulls, angles, leads, body), { seed: 2, numRuns: 150 });

  test("a bullet through a ship that is coming the other way", async () => {
    await always((ship2, angle, lead) => {
      const { run, red, bullet } = duel({ ...FASTEST, ship2 });
      put(red, 400, 40, -SPEED_CEILING, 0, angle);
      bullet(0, 400 - lead, 40, SPEED_CEILING, 0);
      expect(ofType(run(4), "hit")).toHaveLength(1);
    });
  });

  test("a ship through a ship", async () => {
    await always((ship2, angle, lead) => {
      const { run, yellow, red } = duel({ ...FASTEST, ship2 });
      put(yellow, 300 - lead, 60, SPEED_CEILING, 0, -2 * angle);
      put(red, 300, 60, -SPEED_CEILING, 0, angle);
      expect(ofType(run(4), "ram")).toHaveLength(1);
    });
  });

  test("a ship or a bullet through the rim of a black hole", async () => {
    await always((ship1, angle, lead) => {
      const { run, yellow, bullet } = duel({ ...FASTEST, ship1, mode: "remix", arena: "hole" });
      put(yellow, 320 - lead, 220 - 16.9, SPEED_CEILING, 0, angle);
      bullet(1, 320 + lead, 220 + 18.4, -SPEED_CEILING, 0);
      const events = run(8);
      expect([ofType(events, "suicide").length, ofType(events, "absorbed").length]).toEqual([1, 1]);
    });
  });
});

test("a Spread volley that lands whole counts as one shot and one hit", () => {
  const { run, red, yellow } = duel({ powerUps: true });
  Object.assign(yellow, { power: "spread", powerUntil: 10_000 });
  put(red, yellow.x + 35, yellow.y);
  const events = [...run(1, FIRE), ...run(40)];
  expect(["fire", "hit", "pellet-hit"].map((type) => ofType(events, type).length)).toEqual([1, 1, 2]);
});
