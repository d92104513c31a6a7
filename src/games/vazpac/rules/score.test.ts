import { expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { arena, at } from "../testing/arena.ts";

function eatGhost({ vaz, run, free }, index) {
  free(index, vaz, { mood: "scared", moodLeft: 300, direction: vaz.direction });
  return ofType(run(1), "ghost-eaten")[0].points;
}

/** One ghost stays scared in jail, so that the chain goes on. */
function chainOfTwo() {
  const game = arena();
  game.feed("o");
  eatGhost(game, 0);
  eatGhost(game, 0);
  return game;
}

test.each([
  ["pellet", ".", 5],
  ["pill", "o", 25],
])("a %s is worth its points, and counts as left to eat", (_name, tile, points) => {
  const { state, vaz, feed } = arena();
  const left = state.pelletsLeft;
  expect(left).toBe(state.pellets.match(/[.o]/g).length);
  feed(tile);
  expect([vaz.score, state.pelletsLeft]).toEqual([points, left - 1]);
});

test("ghosts are worth 100, doubling with each, up to 25,600", () => {
  const game = arena();
  game.feed("o");
  const points = Array.from({ length: 11 }, () => eatGhost(game, 0));
  expect(points).toEqual([100, 200, 400, 800, 1600, 3200, 6400, 12_800, 25_600, 25_600, 25_600]);
});

test.each([
  ["nothing", 400, () => {}],
  ["a new pill", 100, (game) => game.feed("o")],
  ["the end of the scare", 100, (game) => ((game.vaz.shield = 600), game.run(600))],
  ["a new level", 100, (game) => (game.finishLevel(), game.run(120))],
  ["a death", 100, (game) => (game.free(1, game.vaz, { mood: "normal" }), game.run(241))],
])("after two ghosts and %s, the next is worth %i", (_what, points, happen) => {
  const game = chainOfTwo();
  happen(game);
  expect(eatGhost({ ...game, vaz: game.state.vazes[0] }, 0)).toBe(points);
});

test("there is an extra Vaz at each 10,000 points, but one a level at most", () => {
  const { state, run, finishLevel } = arena();
  const cross = (score) => {
    state.vazes[0].score = score - 5;
    run(10);
    return state.lives;
  };
  expect(cross(9995)).toBe(5);
  expect(cross(10_000)).toBe(6);
  expect(cross(20_000)).toBe(6);
  finishLevel();
  run(120);
  expect(cross(30_000)).toBe(7);
});

test("the fastest demon cannot swap places with Vaz, from any distance", () => {
  for (let gap = 18; gap < 40; gap++) {
    const { vaz, run, free } = arena({ level: 20, difficulty: "hard", mode: "remix", mazes: "generated" });
    free(0, { x: vaz.x - gap, y: vaz.y }, { mood: "demonic", moodLeft: 99, direction: 0 });
    expect(ofType(run(4), "life-lost")).toHaveLength(1);
  }
});

test("a ghost is met across a tunnel's mouth", () => {
  const { vaz, run, free } = arena();
  Object.assign(vaz, { x: 35, y: at(0, 9).y });
  free(0, { x: 768, y: vaz.y }, { direction: 0 });
  expect(ofType(run(1), "life-lost")).toHaveLength(1);
});

test("being caught by a pair in the same tick is a single death", () => {
  const { state, vaz, run, free } = arena();
  free(0, vaz);
  free(1, vaz);
  run(100);
  expect(state.lives).toBe(4);
});
