import { describe, expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import { arena, frameSpeed } from "../testing/arena.ts";
import { FIRE, HYPERSPACE, LEFT, RAISE_SHIELD, RIGHT, THRUST } from "./input.ts";
import { rules } from "./step.ts";

const STEP = Math.PI / 16;
const heading = (ship) => ship.angle / STEP;

describe("turning", () => {
  test("there are 32 headings: 0 is up, 8 right, 16 down and 24 left", () => {
    const { ship, run } = arena();
    const seen = [];
    for (let taps = 0; taps < 32; taps++) {
      expect(heading(ship)).toBeCloseTo(taps);
      Object.assign(ship, { vx: 0, vy: 0 });
      run(1, THRUST);
      if (taps % 8 === 0) seen.push([ship.vx, ship.vy].map((part) => Math.round(part / 0.1875) + 0));
      run(1, RIGHT);
    }
    expect(ship.angle).toBe(0);
    expect(seen).toEqual([
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ]);
  });

  test("a tap of a tenth of a second is one step, and holding turns one step a frame", () => {
    const { ship, run } = arena();
    run(6, LEFT);
    expect(heading(ship)).toBeCloseTo(31);
    run(2, LEFT);
    run(20, LEFT);
    expect(heading(ship)).toBeCloseTo(20);
  });

  test("smooth turning starts with a degree and gathers speed", () => {
    const { ship, run } = arena({ mode: "remix" });
    run(1, RIGHT);
    expect(ship.angle).toBeCloseTo(Math.PI / 180);
    run(20, RIGHT);
    const before = ship.angle;
    run(1, RIGHT);
    expect(ship.angle - before).toBeCloseTo((5.5 * Math.PI) / 180);
  });
});

describe("flight", () => {
  test("thrust adds 0.75 pixels a frame each frame", () => {
    const { ship, run } = arena();
    run(8, THRUST);
    expect(frameSpeed(ship)).toBeCloseTo(3);
  });

  test.each([0, 4, 11])("top speed is 20 on heading %i", (steps) => {
    const { ship, run } = arena();
    ship.angle = steps * STEP;
    run(120, THRUST);
    expect(frameSpeed(ship)).toBeCloseTo(20);
  });

  test("a coasting ship slows by 0.1 a frame, to a dead stop", () => {
    const { ship, run } = arena();
    run(8, THRUST);
    run(20);
    expect(frameSpeed(ship)).toBeCloseTo(2);
    run(41);
    expect(frameSpeed(ship)).toBe(0);
  });

  test("without friction it coasts for ever", () => {
    const { ship, run } = arena({ friction: false });
    run(8, THRUST);
    run(300);
    expect(frameSpeed(ship)).toBeCloseTo(3);
  });

  test.each([
    [{ x: 774, vx: 2 }, { x: 26 }],
    [{ x: 26, vx: -2 }, { x: 774 }],
    [{ y: 574, vy: 2 }, { y: 26 }],
    [{ y: 26, vy: -2 }, { y: 574 }],
  ])("the field wraps at x 25 and 775 and y 25 and 575: %j", (from, to) => {
    const { ship, run } = arena({ friction: false });
    Object.assign(ship, from);
    run(1);
    expect(ship).toMatchObject(to);
  });
});

describe("bullets", () => {
  test("fly along the heading at 12 pixels a frame, for 36 frames", () => {
    const { state, ship, run } = arena();
    ship.angle = 8 * STEP;
    run(1, FIRE);
    expect(state.bullets[0].vx * 2).toBeCloseTo(12);
    expect(state.bullets[0].vy).toBeCloseTo(0);
    run(70);
    expect(state.bullets).toHaveLength(1);
    run(1);
    expect(state.bullets).toHaveLength(0);
  });

  test("holding fire repeats every 5 frames, with at most 5 in flight", () => {
    const { run } = arena();
    const fired = Array.from({ length: 80 }, (_, tick) => (ofType(run(1, FIRE), "fire").length ? tick : []));
    expect(fired.flat()).toEqual([0, 10, 20, 30, 40, 72]);
  });

  test("a press just before the gun is ready still fires, once", () => {
    const { run } = arena();
    const events = [run(1, FIRE), run(4), run(1, FIRE), run(40)].flat();
    expect(ofType(events, "fire")).toHaveLength(2);
  });

  test("take on the ship's forward speed, but not its speed astern", () => {
    for (const [vy, expected] of [
      [-10, 32],
      [10, 12],
    ]) {
      const { state, ship, run } = arena({ friction: false });
      ship.vy = vy;
      run(1, FIRE);
      expect(frameSpeed(state.bullets[0])).toBeCloseTo(expected);
    }
  });
});

describe("ships", () => {
  test("a game starts on level 1 with 5 ships and no score", () => {
    expect(rules.standing(table(rules).state)).toEqual({
      scores: [0],
      level: 1,
      lives: 5,
      over: false,
      winners: [],
    });
  });

  test("every 5,000 points bring an extra ship", () => {
    const { state, ship, put, run } = arena();
    const livesAfter = (score) => {
      ship.score = score - 50;
      put("small", 400, 250);
      run(1, FIRE);
      run(12);
      return state.lives;
    };
    expect([4995, 5000, 5050, 9995, 10_020].map(livesAfter)).toEqual([5, 6, 6, 6, 7]);
  });

  test("a new ship fades in at the centre, at rest and pointing up, and keeps its score", () => {
    const { state, ship, put, run, until } = arena();
    Object.assign(ship, { x: 100, y: 400, angle: STEP, vx: 3 });
    put("small", 100, 400);
    until("life-lost");
    run(60);
    expect(ship).toMatchObject({ phase: "arriving", x: 400, y: 300, vx: 0, vy: 0, angle: 0, score: 50 });
    run(90);
    expect([ship.phase, state.lives]).toEqual(["flying", 4]);
  });

  test("while it fades in it can turn, but cannot be harmed, move or fire", () => {
    const { state, ship, put, enemyShot, run } = arena();
    ship.phase = "arriving";
    put("large", 400, 300);
    enemyShot(400, 300, 0, 0);
    run(1, RIGHT);
    expect(ofType(run(60, THRUST | FIRE), "fire")).toEqual([]);
    expect([state.lives, ship.x, ship.y, heading(ship)]).toEqual([5, 400, 300, 1]);
  });

  test("it waits for a rock that is on course for it to pass", () => {
    const { state, ship, put, run, until } = arena();
    ship.phase = "arriving";
    const rock = put("medium", 160, 300, { vx: 2 });
    until("ship-ready");
    expect(rock.x).toBeGreaterThan(450);
    run(60);
    expect(state.lives).toBe(5);
  });

  test("after 3 more seconds, what is still in the way is swept aside for no points", () => {
    const { state, ship, put, rocks, until } = arena();
    ship.phase = "arriving";
    put("large", 410, 300);
    until("ship-ready");
    expect([state.tick, state.lives, ship.score, rocks()]).toEqual([90 + 180, 5, 0, []]);
  });

  test("so is an enemy's bullet", () => {
    const { state, ship, enemyShot, until } = arena();
    ship.phase = "arriving";
    enemyShot(400, 300, 0, 0);
    state.shots[0].life = 1000;
    until("ship-ready");
    expect([state.lives, state.shots]).toEqual([5, []]);
  });

  test("Classic has no shield and no hyperspace", () => {
    const { state, put, run } = arena();
    put("small", 400, 300);
    expect(ofType(run(1, RAISE_SHIELD | HYPERSPACE), "jump")).toEqual([]);
    expect(state.lives).toBe(4);
  });
});
