import { expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { seeds } from "../../../core/testing/play.ts";
import { arena, frameSpeed, kinds } from "../testing/arena.ts";
import { FIRE } from "./input.ts";
import { distance } from "./space.ts";

function visit(options, rocksHit = 0) {
  const game = arena(options);
  Object.assign(game.state, { rocksHit, nextUfo: 0, lives: 1000 });
  game.until("foe-arrive");
  return { ...game, ufo: game.state.foes[0] };
}

/** How far from the ship, in degrees, a UFO's first shots go. */
const aimErrors = (kind, level) =>
  seeds(200).map((seed) => {
    const { state, park, run } = arena({ seed, level });
    park(kind, 200, 300);
    run(1);
    return Math.abs((Math.atan2(state.shots[0].vy, state.shots[0].vx) * 180) / Math.PI);
  });

test.each([
  ["saucer", 100],
  ["scout", 500],
])("the %s is worth %i", (kind, points) => {
  const { state, ship, park, run, until } = arena();
  park(kind, 400, 200);
  run(1, FIRE);
  until("foe-downed");
  expect([ship.score, state.foes]).toEqual([points, []]);
});

test("the small UFO can come only once 20 rocks are hit", () => {
  const visitors = (rocksHit) => new Set(seeds(30).map((seed) => visit({ seed }, rocksHit).ufo.kind));
  expect(visitors(19)).toEqual(new Set(["saucer"]));
  expect(visitors(20)).toEqual(new Set(["saucer", "scout"]));
});

test("each rock that breaks counts towards those 20", () => {
  const { state, put, until } = arena();
  put("large", 400, 200);
  until("rock-broken", FIRE);
  expect(state.rocksHit).toBe(1);
});

test("the large UFO fires at random", () => {
  const errors = aimErrors("saucer", 9);
  expect(errors.filter((error) => error > 90).length).toBeGreaterThan(75);
  expect(errors.filter((error) => error < 90).length).toBeGreaterThan(75);
});

test.each([
  [1, 22.5],
  [9, 11.25],
  [30, 11.25],
])("on level %i the small UFO aims within %f degrees", (level, most) => {
  const worst = Math.max(...aimErrors("scout", level));
  expect(worst).toBeLessThanOrEqual(most);
  expect(worst).toBeGreaterThan(0.9 * most);
});

test("its next shot comes as soon as its last is gone, and no sooner", () => {
  const { state, ship, park, run } = arena();
  ship.phase = "wrecked";
  ship.since = 1e9;
  park("saucer", 200, 300);
  const fired = [];
  for (let tick = 0; tick < 200; tick++) {
    if (ofType(run(1), "foe-fire").length) fired.push(tick);
    expect(state.shots.length).toBeLessThanOrEqual(1);
  }
  expect(fired).toEqual([0, 90, 180]);
});

test("there is one at a time, which bounces off the sides at 3 pixels a frame until it leaves by chance", () => {
  const stays = [];
  let bounces = 0;
  for (const seed of seeds(12)) {
    const { state, ship, ufo, run } = visit({ seed });
    Object.assign(ship, { phase: "wrecked", since: 1e9 });
    let jump = 0;
    let most = 0;
    while (state.foes.length > 0) {
      const { x, y, vx } = ufo;
      run(1);
      most = Math.max(most, state.foes.length);
      jump = Math.max(jump, Math.hypot(ufo.x - x, ufo.y - y));
      if (vx * ufo.vx < 0) bounces++;
    }
    expect([most, frameSpeed(ufo), 2 * jump]).toEqual([1, expect.closeTo(3), expect.closeTo(3)]);
    stays.push(state.tick);
  }
  expect(bounces).toBeGreaterThan(3);
  expect(Math.max(...stays)).toBeGreaterThan(2 * Math.min(...stays));
});

test("a second never comes while the first is here", () => {
  const { state, park, run } = arena();
  park("saucer", 200, 200);
  state.nextUfo = 0;
  expect(ofType(run(10), "foe-arrive")).toEqual([]);
});

test("it never appears on top of a ship that waits at the side", () => {
  for (const seed of seeds(20)) {
    const { state, ship, until } = arena({ seed });
    [ship.x, state.nextUfo] = [30, 0];
    until("foe-arrive");
    expect(distance(ship, state.foes[0])).toBeGreaterThan(170);
  }
});

test("it is seen to leave, and the next comes 8 to 15 seconds later", () => {
  for (const seed of seeds(8)) {
    const { state, until } = visit({ seed });
    Object.assign(state.ships[0], { phase: "wrecked", since: 1e9 });
    expect(kinds(ofType(until("foe-leave"), "foe-leave"))).toEqual(["saucer"]);
    const left = state.tick;
    until("foe-arrive");
    expect((state.tick - left) / 60).toSatisfy((wait) => wait >= 8 && wait <= 15);
  }
});
