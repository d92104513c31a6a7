import { expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { arena, at, KEY, put, safari } from "../testing/arena.ts";
import { LEFT, RIGHT } from "./grid.ts";
import { FOOD_KINDS } from "./menu.ts";
import { FIRE } from "./state.ts";

const worth = (kind) => {
  const { vaz, serve } = arena();
  serve(kind);
  return vaz.score;
};

/** How many kinds of each worth a level serves. */
function served(level) {
  const { state, run } = arena({ level });
  const kinds = new Set();
  for (let i = 0; i < 300; i++) {
    Object.assign(state, { foods: [], untilFood: 1 });
    kinds.add(ofType(run(1), "food-comes")[0].kind);
  }
  const counts = {};
  for (const points of [...kinds].map(worth)) counts[points] = (counts[points] ?? 0) + 1;
  return counts;
}

test("there are 20 foods: 6 fruits on levels 1 and 2, vegetables and guns from 3, and the rest from 6", () => {
  expect(new Set(FOOD_KINDS).size).toBe(20);
  expect(served(2)).toEqual({ 100: 6 });
  expect(served(3)).toEqual({ 300: 5, 500: 2 });
  expect(served(6)).toEqual({ 300: 5, 500: 2, 700: 5, 1000: 2 });
});

test("food comes every 4 to 9 s", () => {
  const { run } = safari();
  const ticks = Array.from({ length: 6000 }, (_, tick) =>
    ofType(run(1), "food-comes")[0] ? tick : [],
  ).flat();
  const gaps = ticks.slice(1).map((tick, index) => (tick - ticks[index]) / 60);
  expect(gaps.length).toBeGreaterThan(10);
  expect(gaps.filter((gap) => gap < 4 || gap > 9)).toEqual([]);
});

test("food wanders for 1,000 to 2,999 ticks, and there are 20 at most", () => {
  const { state, run } = safari({ feast: true });
  const lives = [];
  let most = 0;
  let gone = 0;
  for (let i = 0; i < 5000; i++) {
    const events = run(1);
    if (ofType(events, "food-comes").length > 0) lives.push(state.foods.at(-1).left);
    gone += ofType(events, "food-goes").length;
    most = Math.max(most, state.foods.length);
  }
  expect(lives.filter((ticks) => ticks < 1000 || ticks > 2999)).toEqual([]);
  expect(most).toBe(20);
  expect(gone).toBeGreaterThan(5);
  const [food] = state.foods;
  const { x, y } = food;
  run(1);
  expect(Math.abs(food.x - x) + Math.abs(food.y - y)).toBe(1);
});

test.each([
  ["daisy", "sneeze"],
  ["tulip", "sneeze"],
  ["sunflower", "sneeze"],
  ["ladybird", "retch"],
  ["caterpillar", "retch"],
])("a %s makes Vaz %s, and he can still steer", (kind, fit) => {
  const { vaz, run, serve } = arena();
  expect(ofType(serve(kind), fit)).toHaveLength(1);
  run(1, KEY.right);
  expect(vaz).toMatchObject({ direction: RIGHT, fit: { kind: fit } });
  run(60);
  expect(vaz.fit).toBeNull();
});

test.each(["raygun", "blaster"])("a %s fires every 6 ticks, for 1,000 ticks", (kind) => {
  const { run, serve } = arena();
  expect(ofType(run(10, FIRE), "shot")).toEqual([]);
  serve(kind);
  expect(ofType(run(2000, FIRE), "shot")).toHaveLength(Math.ceil(1000 / 6));
});

test("a bullet flies 9 px a tick for 20 ticks", () => {
  const { state, vaz, run } = arena();
  Object.assign(put(vaz, 18, 13, LEFT), { gun: 99 });
  run(1, FIRE);
  run(18);
  expect(state.bullets[0].x).toBe(at(18, 13).x - 3 - 19 * 9);
  expect(ofType(run(1), "bullet-burst")).toEqual([]);
  expect(state.bullets).toEqual([]);
});

test("a bullet bursts on a wall, and spares the ghost behind it", () => {
  const { vaz, run, free } = arena();
  Object.assign(put(vaz, 6, 13, LEFT), { gun: 99 });
  const ghost = free(0, at(3, 13));
  expect(ofType([...run(1, FIRE), ...run(20)], "bullet-burst")).toHaveLength(1);
  expect(ghost.mood).toBe("normal");
});

test("a bullet passes through a scared ghost to the one behind it", () => {
  const { state, vaz, run, free } = arena();
  vaz.gun = 99;
  free(0, at(10, 13), { mood: "scared", moodLeft: 300 });
  free(1, at(8, 13), { direction: RIGHT });
  run(1, FIRE);
  run(12);
  expect(state.ghosts[1].mood).toBe("scared");
});

test("from level 3 the first food of every life is a gun", () => {
  const { state, run } = arena({ level: 3 });
  for (let life = 0; life < 4; life++) {
    state.untilFood = 1;
    expect(ofType(run(1), "food-comes")[0].kind).toMatch(/raygun|blaster/);
    state.vazes[0].caught = true;
    run(241);
  }
});

test("there are 5 bullets at most", () => {
  const { state, run } = arena({ mode: "remix", level: 2 }, { seats: 2 });
  for (const vaz of state.vazes) Object.assign(put(vaz, 12, 1), { gun: 99 });
  run(15, FIRE, FIRE);
  expect(state.bullets).toHaveLength(5);
});

test.each(["normal", "demonic"])("a hit scares one %s ghost, which can then be eaten", (mood) => {
  const { state, vaz, run, free } = arena();
  vaz.gun = 99;
  free(0, at(9, 13), { direction: RIGHT, mood, moodLeft: 300 });
  expect(ofType(run(9, FIRE), "ghost-shot")).toHaveLength(1);
  expect(state.ghosts.map((ghost) => ghost.mood)).toEqual(["scared", "normal", "normal"]);
  expect(ofType(run(30), "ghost-eaten")).toHaveLength(1);
});
