import * as fc from "fast-check";
import { expect, test } from "vitest";
import { printLevel } from "../../../core/level-text.ts";
import { readSetup } from "../../../core/rules.ts";
import { ofType } from "../../../core/testing/events.ts";
import { play, seeds, table } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { art } from "../level-art.ts";
import { arena, at, KEY } from "../testing/arena.ts";
import { referee } from "../testing/referee.ts";
import { rules } from "./index.ts";
import { FIRE } from "./state.ts";

test('nothing moves or collides during the 2 s of "Ready!" and "Go!"', () => {
  const { state, run } = table(rules);
  Object.assign(state.ghosts[0], at(12, 13));
  const places = () => [...state.vazes, ...state.ghosts].map(({ x, y }) => [x, y]);
  const before = places();
  expect(run(120, KEY.left).map((event) => event.type)).toEqual(["game-start", "go"]);
  expect(places()).toEqual(before);
  expect(ofType(run(1), "life-lost")).toHaveLength(1);
});

test("a death costs one of 5 lives and resets everyone, but leaves the pellets as they are", () => {
  const { state, vaz, run, free, serve } = arena();
  serve("raygun");
  run(30, FIRE);
  state.foods.push({ ...at(1, 1), direction: 0, kind: "melon", left: 999 });
  free(0, { x: vaz.x + 9, y: vaz.y });
  run(1);
  expect(state.bullets).not.toEqual([]);
  const { pellets } = state;
  run(120);
  expect(state).toMatchObject({ phase: "ready", lives: 4, pellets, foods: [], bullets: [] });
  expect(state.vazes[0]).toMatchObject({ ...at(12, 13), gun: 0, score: vaz.score });
  expect(state.ghosts[0].y).toBe(at(12, 9).y);
  expect(pellets).not.toBe(state.maze.tiles);
});

test.each(["classic", "remix"])("hands off loses all five lives in %s", (mode) => {
  const { over, lives, count, winners } = play(game, ["idle"], { options: { mode } });
  expect([over, lives, count("life-lost"), count("game-over"), winners]).toEqual([true, 0, 5, 1, []]);
});

test("eating the last pellet brings the next level, full again", () => {
  const { state, run, feed } = arena();
  state.pelletsLeft = 1;
  expect(ofType(feed("."), "level-clear")).toHaveLength(1);
  run(120);
  expect(state).toMatchObject({ level: 2, phase: "ready", pellets: state.maze.tiles });
});

test("levels 1 to 9 are blue, blue, green, blue, green and then red; later ones are a random colour and maze", () => {
  const maze = (level, seed = 1) => table(rules, { seed, options: { level } }).state.maze;
  expect(seeds(9).map((level) => maze(level).hue)).toEqual([1, 1, 2, 1, 2, 3, 3, 3, 3]);
  expect(new Set(seeds(80).map((seed) => maze(10, seed).name + maze(10, seed).hue)).size).toBe(9);
});

test("levels 3 and 6, and each multiple of 5 from 10, open with an intermission, and the rest with a tune", () => {
  const scenes = {};
  for (const level of seeds(31)) {
    const { run, finishLevel } = arena({ level });
    const events = [...finishLevel(), ...run(1)];
    const [bar] = ofType(events, "scene-bar");
    if (bar) scenes[level + 1] = bar.scene;
    expect(ofType(events, "level-start")).toHaveLength(bar ? 0 : 1);
  }
  expect(scenes).toEqual({ 3: 0, 6: 1, 10: 2, 15: 0, 20: 1, 25: 2, 30: 0 });
});

test("an intermission ends by itself or at a key, but not at one held over from the maze", () => {
  const scene = () => {
    const game = arena({ level: 2 });
    game.finishLevel();
    return game;
  };
  const watched = scene();
  watched.run(539, KEY.left);
  expect(watched.state.phase).toBe("scene");
  watched.run(1);
  expect(watched.state.phase).toBe("ready");
  for (const key of [FIRE, KEY.up]) {
    const skipped = scene();
    skipped.run(40);
    skipped.run(1, key);
    expect(skipped.state.phase).toBe("ready");
  }
});

test("in the demo ghosts and food roam, with no Vaz and no siren", () => {
  const { state, run } = table(rules, { seats: 0 });
  run(1500);
  expect(state.vazes).toEqual([]);
  expect(state.foods.length).toBeGreaterThan(5);
  expect(state.ghosts.filter((ghost) => ghost.y !== at(12, 9).y).length).toBeGreaterThan(3);
  expect(game.loops(state)).toEqual([]);
});

test("clearing a player's own maze wins the run", () => {
  const custom = printLevel(rules.levels, art.blank());
  expect(play(game, ["ace"], { options: { custom } })).toMatchObject({ over: true, winners: [0], level: 1 });
});

test("in any mix of ghosts, demons, food and guns, nobody enters a wall, sticks, or passes through Vaz", async () => {
  const options = fc.record({
    mode: fc.constantFrom("classic", "remix"),
    difficulty: fc.constantFrom("easy", "normal", "hard"),
    level: fc.integer({ min: 1, max: 14 }),
    ghosts: fc.nat(9),
    feast: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.nat(), options, fc.boolean(), (seed, options, together) => {
      const seats = together && options.mode === "remix" ? 2 : 1;
      const state = rules.start(readSetup(rules, { seed, seats, options }));
      const bots = state.vazes.map((_, seat) => game.bot("regular", seed + seat));
      const watch = referee();
      for (let i = 0; i < 2500; i++) {
        rules.step(
          state,
          bots.map((bot, seat) => bot(state, seat)),
          () => {},
        );
        watch(state);
      }
      expect(state.pelletsLeft).toBe(state.pellets.match(/[.o]/g)?.length ?? 0);
    }),
    { seed: 1, numRuns: 16 },
  );
});
