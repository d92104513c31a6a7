import { expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { play, seeds } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { arena, at, safari } from "../testing/arena.ts";

function watchDemons(level) {
  const { state, run } = safari({ level });
  const spells = [];
  let most = 0;
  for (let i = 0; i < 12_000; i++) {
    const born = ofType(run(1), "demon")[0];
    const demons = state.ghosts.filter((ghost) => ghost.mood === "demonic");
    if (born) spells.push(demons.find(({ x, y }) => x === born.x && y === born.y).moodLeft);
    most = Math.max(most, demons.length);
  }
  return { most, spells };
}

test("there are no demons before level 3, then one at a time, and from level 6 several", () => {
  expect(watchDemons(2).most).toBe(0);
  expect(watchDemons(5).most).toBe(1);
  expect(watchDemons(6).most).toBeGreaterThan(1);
});

test("there are never more than three", () => {
  const { state, run, free } = arena({ level: 6 });
  for (const index of state.ghosts.keys()) free(index, at(1, 1));
  const flares = seeds(9).flatMap(() => ((state.untilDemon = 1), ofType(run(1), "flare")));
  expect(flares).toHaveLength(3);
});

test("a ghost is demonic for 100 to 599 ticks", () => {
  const { spells } = watchDemons(6);
  expect(spells.length).toBeGreaterThan(10);
  expect(spells.filter((ticks) => ticks < 100 || ticks > 599)).toEqual([]);
});

test("a flare warns of a demon more than a second ahead", () => {
  const { state, run, free } = arena({ level: 3 });
  free(0, at(1, 1));
  state.untilDemon = 1;
  expect(ofType(run(1), "flare")).toHaveLength(1);
  expect(ofType(run(74), "demon")).toHaveLength(0);
  expect(ofType(run(1), "demon")).toHaveLength(1);
});

test("a pill scares a demon, which is an ordinary ghost afterwards", () => {
  const { run, free, feed } = arena({ level: 3 });
  const ghost = free(0, at(1, 1), { mood: "demonic", moodLeft: 599 });
  feed("o");
  expect(ghost.mood).toBe("scared");
  run(499);
  expect(ghost.mood).toBe("normal");
});

test("keeping every ghost scared does not keep the demon away", () => {
  const { state, run, free } = arena({ level: 3 });
  free(0, at(1, 1), { mood: "scared", moodLeft: 500 });
  state.pelletsLeft = 80;
  expect(ofType(run(80), "demon")).toHaveLength(1);
});

test("every level from 3 shows a demon and offers a gun", () => {
  for (const level of seeds(6).map((n) => n + 2)) {
    const { events, count } = play(game, ["ace"], { seed: level, options: { level }, levels: 1 });
    expect(count("demon")).toBeGreaterThan(0);
    expect(ofType(events, "food-comes")[0].kind).toMatch(/raygun|blaster/);
  }
});
