import * as fc from "fast-check";
import { expect, test } from "vitest";
import { arena, at, KEY, put } from "../testing/arena.ts";
import { referee } from "../testing/referee.ts";
import { DOWN, LEFT, RIGHT, UP } from "./grid.ts";

/** Vaz heading left, `before` px short of the crossroads at column 7. */
function approaching(before) {
  const game = arena();
  game.vaz.x = at(7, 13).x + before;
  return game;
}

test("Vaz moves 3 px a tick, and on by himself until a wall stops him", () => {
  const { vaz, run } = arena();
  run(10);
  expect(vaz).toMatchObject(at(11, 13));
  run(200);
  expect(vaz).toMatchObject(at(5, 13));
});

test("reversing is instant, anywhere in a lane", () => {
  const { vaz, run } = arena();
  run(15);
  const { x } = vaz;
  run(1, KEY.right);
  expect(vaz).toMatchObject({ x: x + 3, direction: RIGHT });
});

test("a turn that is held is taken at the next opening, however far off", () => {
  const { vaz, run } = approaching(100);
  run(60, KEY.up);
  expect(vaz).toMatchObject({ x: at(7, 13).x, direction: UP });
});

test("a tap is remembered for 250 ms, and no longer", () => {
  for (const [before, direction] of [
    [12 + 15 * 3, DOWN],
    [12 + 16 * 3, LEFT],
  ]) {
    const { vaz, run } = approaching(before);
    run(1, KEY.down);
    run(25);
    expect(vaz.direction).toBe(direction);
  }
});

test.each([12, 7, 0, -5, -12])("a turn asked for %i px short of a junction is taken at once", (before) => {
  const { vaz, run } = approaching(before);
  run(1, KEY.down);
  expect(vaz).toMatchObject({ y: at(7, 13).y + 3, direction: DOWN });
  run(4);
  expect(vaz.x).toBe(at(7, 13).x);
});

test("a turn asked for 13 px late is missed", () => {
  const { vaz, run } = approaching(-13);
  run(1, KEY.up);
  expect(vaz.direction).toBe(LEFT);
});

test("asking for a wall does not slow him", () => {
  const { vaz, run } = approaching(100);
  run(10, KEY.down);
  expect(vaz.x).toBe(at(7, 13).x + 70);
});

test("a tap counts while the old direction is still held", () => {
  const { vaz, run } = approaching(54);
  run(1, KEY.left);
  run(1, KEY.left | KEY.down);
  run(25, KEY.left);
  expect(vaz).toMatchObject({ x: at(7, 13).x, direction: DOWN });
});

test("with two keys held he takes whichever way is open", () => {
  const { vaz, run } = approaching(30);
  run(1, KEY.left);
  run(200, KEY.left | KEY.up);
  expect(vaz.y).toBeLessThan(at(7, 7).y);
});

test('a direction tapped during "Ready!" is taken when he moves', () => {
  const { state, vaz, run } = arena();
  Object.assign(state, { phase: "ready", clock: 0 });
  run(1, KEY.right);
  run(121);
  expect(vaz.direction).toBe(RIGHT);
});

test("tunnels lead to the far side, across and down", () => {
  const across = arena();
  put(across.vaz, 1, 9, LEFT);
  across.run(30);
  expect(across.vaz).toMatchObject(at(23, 9));
  const down = arena({ level: 3 });
  put(down.vaz, 5, 17, DOWN);
  down.run(30);
  expect(down.vaz).toMatchObject(at(5, 1));
});

test("whatever is pressed, he never enters a wall or stops in an open lane", async () => {
  const presses = fc.array(fc.tuple(fc.nat(31), fc.integer({ min: 1, max: 14 })), {
    minLength: 100,
    maxLength: 150,
  });
  await fc.assert(
    fc.property(presses, fc.integer({ min: 1, max: 11 }), (inputs, level) => {
      const { state, run } = arena({ mode: "remix", level });
      const watch = referee();
      for (const [input, ticks] of inputs) {
        for (let i = 0; i < ticks; i++) {
          run(1, input);
          watch(state);
        }
      }
      expect(state.progress.ticks).toBeGreaterThan(99);
    }),
    { seed: 1, numRuns: 40 },
  );
});
