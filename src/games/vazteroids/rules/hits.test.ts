import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contains, turned } from "../../../core/geometry.ts";
import { ofType } from "../../../core/testing/events.ts";
import { arena, kinds } from "../testing/arena.ts";
import { FIRE } from "./input.ts";
import { outlineOf } from "./outlines.ts";
import { move } from "./space.ts";

describe("collisions", () => {
  test("a UFO's bullet breaks a rock, for no points", () => {
    const { state, ship, put, enemyShot, rocks, until } = arena();
    put("large", 200, 200);
    enemyShot(100, 200, 4, 0);
    until("smash");
    expect([kinds(rocks()), state.shots, ship.score]).toEqual([["medium", "medium"], [], 0]);
  });

  test("a rock wrecks the ship, and splits away from it", () => {
    const { state, put, rocks, until } = arena();
    put("large", 500, 300, { vx: -1 });
    until("life-lost");
    expect([state.lives, kinds(rocks())]).toEqual([4, ["medium", "medium"]]);
    for (const piece of rocks()) expect(piece.vx).toBeGreaterThan(0);
  });

  test("a UFO and the ship destroy each other", () => {
    const { state, park, enemyShot, until } = arena();
    enemyShot(100, 100, 0, 0);
    park("saucer", 340, 300).vx = 1.5;
    until("life-lost");
    expect([state.lives, state.foes]).toEqual([4, []]);
  });

  test("a UFO's bullet wrecks the ship", () => {
    const { state, enemyShot, until } = arena();
    enemyShot(300, 300, 4, 0);
    until("life-lost");
    expect([state.lives, state.shots]).toEqual([4, []]);
  });

  test("a rock and a UFO destroy each other, for no points", () => {
    const { state, ship, put, park, enemyShot, until } = arena();
    enemyShot(100, 100, 0, 0);
    park("scout", 200, 200);
    put("medium", 140, 200, { vx: 2 });
    expect(kinds(ofType(until("smash"), "smash"))).toEqual(["medium", "scout"]);
    expect([state.foes, ship.score]).toEqual([[], 0]);
  });

  test("a bullet stops at the first of two rocks in its way", () => {
    const { put, rocks, run } = arena();
    const far = put("small", 400, 199);
    put("small", 400, 200);
    run(1, FIRE);
    run(60);
    expect(rocks()).toEqual([far]);
  });
});

describe("fairness", () => {
  test("a rock on the seam collides on both sides", () => {
    for (const x of [45, 740]) {
      const { state, ship, put, run } = arena();
      ship.x = x;
      put("large", 770, 300);
      run(1);
      expect(state.lives).toBe(4);
    }
  });

  test("the ship is only as big as it is drawn: a shot may pass beside its nose", () => {
    const { state, enemyShot, run } = arena();
    enemyShot(408, 289, 0, -4);
    run(10);
    expect(state.lives).toBe(5);
  });

  test("a rock is only as big as it is drawn: a bullet may pass inside its widest reach", () => {
    const { ship, put, run } = arena();
    const rock = put("large", 400, 200, { shape: 2 });
    const left = Math.min(...outlineOf(rock).map(({ x }) => x));
    ship.x = 400 + left - 2.2;
    expect(400 - ship.x).toBeLessThan(rock.radius + 2);
    run(40, FIRE);
    expect(ship.score).toBe(0);
  });

  test("two things that swap places within a tick collide", () => {
    const { state, ship, put, run } = arena({ friction: false });
    ship.vx = 10;
    const rock = put("small", 440, 300, { vx: -70 });
    run(1);
    expect(ship.x - rock.x).toBe(40);
    expect(state.lives).toBe(4);
  });

  test("two hits in one tick cost one ship", () => {
    const { state, put, enemyShot, run } = arena();
    put("small", 385, 305);
    put("small", 415, 305);
    enemyShot(400, 285, 0, 1);
    expect(ofType(run(1), "life-lost")).toHaveLength(1);
    expect(state.lives).toBe(4);
  });

  test("a final crash that also clears the wave ends the game, and the standing stays", () => {
    const { state, ship, put, run } = arena({ lastRocks: true, ships: 1 });
    put("small", 400, 300);
    const events = [...run(1), ...run(600, FIRE)];
    expect([ofType(events, "game-over").length, ofType(events, "level-clear")]).toEqual([1, []]);
    expect([state.over, state.level, state.lives, ship.score]).toEqual([true, 1, 0, 50]);
  });

  test("a bullet that lands after game over scores nothing", () => {
    const { state, ship, put, enemyShot, run, until } = arena({ ships: 1 });
    put("small", 400, 100);
    run(1, FIRE);
    enemyShot(400, 300, 0, 0);
    until("game-over");
    until("smash");
    expect([state.over, ship.score]).toEqual([true, 0]);
  });

  test("none of 10,000 bullets at top speed tunnels through a small rock, even at a seam", async () => {
    const unit = fc.integer({ min: 0, max: 9999 }).map((n) => n / 10_000);
    const encounter = fc.tuple(unit, unit, unit, unit, unit, unit, unit, unit, fc.nat(4));
    const { state, ship, put, run } = arena({ friction: false });
    let aimed = 0;
    await fc.assert(
      fc.property(encounter, ([x, y, heading, course, turn, across, along, when, shape]) => {
        const [sin, cos] = [Math.sin(2 * Math.PI * heading), Math.cos(2 * Math.PI * heading)];
        Object.assign(state, { bullets: [], rocks: state.rocks.slice(0, 1), rocksHit: 0 });
        Object.assign(ship, { x: 25 + 750 * x, y: 25 + 550 * y, vx: 10 * sin, vy: -10 * cos });
        Object.assign(ship, { angle: 2 * Math.PI * heading, phase: "flying", reloads: 0 });
        run(1, FIRE);
        Object.assign(ship, { phase: "wrecked", since: 1e9 });
        const [bullet] = state.bullets;
        expect(Math.hypot(bullet.vx, bullet.vy)).toBeCloseTo(16);

        // Some point inside the rock is set to meet the bullet between two ticks.
        const [vx, vy] = [3 * Math.sin(7 * course), 3 * Math.cos(7 * course)];
        const rock = put("small", 0, 0, { shape, angle: 7 * turn, vx, vy });
        const outline = turned(outlineOf(rock), rock.angle);
        let [spotX, spotY] = [20 * across - 10, 20 * along - 10];
        while (!contains(outline, spotX, spotY)) [spotX, spotY] = [0.9 * spotX, 0.9 * spotY];
        const ticks = 2 + when;
        rock.x = bullet.x + (bullet.vx - vx) * ticks - spotX;
        rock.y = bullet.y + (bullet.vy - vy) * ticks - spotY;
        move(rock, 0);
        aimed++;
        run(3);
        return state.rocksHit === 1 && state.bullets.length === 0;
      }),
      { seed: 1, numRuns: 10_000 },
    );
    expect(aimed).toBe(10_000);
  });
});
