import { expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { seeds, table } from "../../../core/testing/play.ts";
import { arena, at, put } from "../testing/arena.ts";
import { cellAt, DOWN, LEFT, RIGHT, UP } from "./grid.ts";
import { hunt } from "./hunting.ts";
import { rules } from "./index.ts";
import { mazeOf } from "./maze.ts";

/** How far a ghost goes in a tick, along the bottom row. */
function pace(options, more = {}) {
  const { run, free } = arena(options);
  const ghost = free(0, at(1, 17), { direction: RIGHT, ...more });
  ghost.x += 1;
  run(1);
  return ghost.x - at(1, 17).x - 1;
}

test.each([
  [1, 3, 1],
  [2, 3, 1],
  [3, 6, 2],
  [5, 6, 2],
  [6, 9, 3],
  [30, 9, 3],
])("level %i has %i ghosts at %i px a tick, blue, green and red in equal numbers", (level, count, speed) => {
  const { ghosts } = arena({ level }).state;
  for (const colour of ["blue", "green", "red"])
    expect(ghosts.filter((ghost) => ghost.colour === colour)).toHaveLength(count / 3);
  expect(pace({ level })).toBe(speed);
});

test("ghosts are slower on Easy and quicker on Hard", () => {
  expect(["easy", "normal", "hard"].map((difficulty) => pace({ level: 3, difficulty }))).toEqual([
    1.5, 2, 2.5,
  ]);
});

test("each ghost is held for 10 to 309 ticks before it comes out", () => {
  const stays = seeds(60).flatMap((seed) =>
    table(rules, { seed, options: { level: 6 } }).state.ghosts.map((ghost) => ghost.sentence),
  );
  expect(Math.min(...stays)).toBeGreaterThanOrEqual(10);
  expect(Math.max(...stays)).toBeLessThanOrEqual(309);
  expect(Math.max(...stays) - Math.min(...stays)).toBeGreaterThan(290);

  const { state, run } = arena({ level: 3 });
  const tileUnder = (ghost) => state.maze.tiles[cellAt(ghost)];
  state.ghosts[0].sentence = 200;
  run(199);
  expect(state.ghosts.map(tileUnder).join("")).toBe("jjjjjj");
  run(110);
  expect(state.ghosts.map(tileUnder).join("")).toMatch(/^[._]jjjjj$/);
});

/** How often each way is taken by a ghost that comes down to the crossroads at (7, 13), with Vaz to its right. */
function choices(look) {
  const { state, free } = arena();
  const ghost = free(0, at(7, 13), { direction: DOWN, ...look });
  const ways = seeds(4000).map(() => hunt(state, mazeOf(state.maze.tiles), ghost, cellAt(ghost)));
  return (way) => ways.filter((taken) => taken === way).length / ways.length;
}

test.each([
  ["red", 0.9],
  ["green", 0.8],
  ["blue", 0.7],
])("at a junction %s heads for Vaz %f of the time, and otherwise any way but back", (colour, keenness) => {
  const share = choices({ colour });
  expect(Math.abs(share(RIGHT) - (keenness + (1 - keenness) / 3))).toBeLessThan(0.02);
  expect(share(UP)).toBe(0);
});

test("a demon always chases, and a scared ghost mostly flees", () => {
  expect(choices({ mood: "demonic" })(RIGHT)).toBe(1);
  expect(choices({ mood: "scared" })(RIGHT)).toBeLessThan(0.1);
});

test.each([
  [1, 600],
  [4, 450],
  [9, 200],
  [20, 200],
])("on level %i a pill scares every ghost for %i ticks", (level, ticks) => {
  const { state, run, feed } = arena({ level });
  feed("o");
  state.pellets = state.pellets.replaceAll("o", "_");
  run(ticks - 2);
  expect(state.ghosts.every((ghost) => ghost.mood === "scared")).toBe(true);
  run(1);
  expect(state.ghosts.every((ghost) => ghost.mood === "normal")).toBe(true);
});

test("a scared ghost turns round, and goes at half speed", () => {
  const { free, feed } = arena();
  const ghost = free(0, { ...at(3, 17), x: at(3, 17).x + 5 }, { direction: RIGHT });
  feed("o");
  expect(ghost.direction).toBe(LEFT);
  expect(pace({ level: 3 }, { mood: "scared", moodLeft: 99 })).toBe(1);
});

test("eyes race straight home at 10 px a tick, harm nobody, and are the same ghost again", () => {
  const { state, vaz, run, free } = arena();
  put(vaz, 7, 11, DOWN);
  // Up 6, right 5, and down 2 through the door.
  const ghost = free(1, at(7, 13), { mood: "eyes" });
  expect(ofType(run(13 * 3), "caught")).toEqual([]);
  expect(ghost).toMatchObject({ ...at(12, 9), mood: "eyes" });
  run(1);
  expect(ghost).toMatchObject({ mood: "normal", colour: "green" });
  expect(state.lives).toBe(5);
});

test.each([
  [{ level: 3 }, 3],
  [{ level: 6 }, 3.5],
  [{ level: 20 }, 4.5],
  [{ level: 20, difficulty: "hard" }, 6],
])("with %o a demon goes at %f px a tick", (options, speed) =>
  expect(pace(options, { mood: "demonic", moodLeft: 99 })).toBe(speed),
);

test("a ghost that has been eaten serves 10 to 309 ticks in jail again", () => {
  const { run, free } = arena();
  const ghost = free(0, at(12, 9), { mood: "eyes" });
  expect(ofType(run(1), "ghost-back")).toHaveLength(1);
  expect(ghost.sentence).toSatisfy((ticks) => ticks >= 10 && ticks <= 309);
});

test("a pill does nothing to eyes", () => {
  const { free, feed } = arena();
  const ghost = free(0, at(1, 1), { mood: "eyes" });
  feed("o");
  expect(ghost.mood).toBe("eyes");
});

test.each([
  ["easy", 900],
  ["hard", 450],
])("on %s the first level's scare lasts %i ticks", (difficulty, ticks) => {
  const { state, feed } = arena({ difficulty });
  feed("o");
  expect(state.ghosts[0].moodLeft + 1).toBe(ticks);
});
