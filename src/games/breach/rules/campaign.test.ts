import { expect, test } from "vitest";
import { printLevel } from "../../../core/level-text.ts";
import { play, table } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { builtInLevels } from "../levels/index.ts";
import { court, inDegrees } from "../testing/court.ts";
import { rules } from "./index.ts";
import { SERVE_BUTTON } from "./input.ts";
import { levelFormat } from "./level-format.ts";

const LEVELS = builtInLevels();

const lastBlock = (options = {}) => court({ spare: 0, blocks: [[18, 12, "c"]], options });

test("the field is 640 by 480, for one player", () => {
  expect(game.about).toMatchObject({ width: 640, height: 480 });
  expect(() => table(rules, { seats: 2 })).toThrow("seats 1");
});

test.each([
  ["easy", 5, 4],
  ["normal", 3, 5],
  ["hard", 2, 6.25],
])(
  "%s gives %d balls that fly %d pixels a tick, and the game is over with the last",
  (difficulty, balls, speed) => {
    const { state, run } = court({ spiky: true, options: { difficulty } });
    run(2, SERVE_BUTTON);
    expect(state.balls[0].x).toBeCloseTo(320 + 58 + speed);
    expect(run(1000, SERVE_BUTTON).filter(({ type }) => type === "life-lost")).toHaveLength(balls);
    expect(rules.standing(state)).toMatchObject({ over: true, lives: 0, winners: [] });
  },
);

test("each mode has a board for each difficulty", () => {
  expect(rules.boards.map(({ id }) => id)).toEqual(
    ["classic", "time-attack"].flatMap((mode) =>
      ["easy", "normal", "hard"].map((grade) => `${mode}-${grade}`),
    ),
  );
});

test("clearing every block wins the level, pays 20 for each second under 2:30, and opens the next at its serve angle", () => {
  const { state, run, until } = lastBlock();
  state.levelTicks = 100 * 60;
  until("level-clear", SERVE_BUTTON);
  expect(state.score).toBe(10 + 20 * 49);
  run(200);
  expect(state).toMatchObject({ level: 2, name: "Compass", balls: [{ held: 0 }] });
  expect(inDegrees(state.paddle.facing) + 90).toBeCloseTo(LEVELS[1].settings.serve);
});

test("a level cleared without a loss wins a ball, up to 5", () => {
  const livesAfter = (difficulty, clean) => {
    const { state, until } = lastBlock({ difficulty });
    state.clean = clean;
    until("level-clear", SERVE_BUTTON);
    return state.lives;
  };
  expect([livesAfter("normal", true), livesAfter("normal", false), livesAfter("easy", true)]).toEqual([
    4, 3, 5,
  ]);
});

test("a level that takes over 2:30 pays no bonus, and costs nothing", () => {
  const { state, until } = lastBlock();
  state.levelTicks = 200 * 60;
  until("level-clear", SERVE_BUTTON);
  expect(state.score).toBe(10);
});

test("a ball lost on one level does not count against the next", () => {
  const { state, until } = lastBlock();
  state.clean = false;
  until("level-clear", SERVE_BUTTON);
  until("level-start");
  expect(state.clean).toBe(true);
});

test("a lost ball takes the items and their powers with it, and the level's clean record", () => {
  const { state, give, until } = court({ spiky: true, blocks: [[22, 12, "c", "s"]] });
  give("wide");
  until("life-lost", SERVE_BUTTON);
  expect([state.items, state.powers, state.clean]).toEqual([[], {}, false]);
});

test("clearing the last level wins the campaign", () => {
  const { state, until } = lastBlock({ level: LEVELS.length });
  until("level-clear", SERVE_BUTTON);
  expect(rules.standing(state)).toMatchObject({ over: true, winners: [0] });
});

test("a player's own level is played alone, and clearing it wins", () => {
  const custom = printLevel(levelFormat, { ...LEVELS[3], name: "Mine" });
  const run = play(game, ["ace"], { options: { custom } });
  expect(run).toMatchObject({ over: true, winners: [0], state: { name: "Mine" } });
  expect(run.count("level-clear")).toBe(1);
});

test("time attack is five levels, and its score is the time in hundredths", () => {
  const run = play(game, ["ace"], { options: { mode: "time-attack" } });
  expect(run).toMatchObject({ over: true, winners: [0], level: 5 });
  expect(run.scores).toEqual([Math.round(run.state.clock / 0.6)]);
  expect(rules.timed(run.timeline.setup.options)).toBe(true);
});

test("the clock starts with the serve, and spikes cost 5 s but end nothing", () => {
  const { state, run, until } = court({ spiky: true, options: { mode: "time-attack" } });
  run(300);
  const served = state.tick;
  until("life-lost", SERVE_BUTTON);
  expect(state.clock).toBe(state.tick - served + 300);
  run(3000, SERVE_BUTTON);
  expect(rules.standing(state).over).toBe(false);
});

test("a time attack that reaches 15 minutes is over, with the worst possible time", () => {
  const { state, run } = court({ spiky: true, options: { mode: "time-attack" } });
  run(20_000, SERVE_BUTTON);
  expect(rules.standing(state)).toMatchObject({ over: true, winners: [], scores: [90_000] });
});

test("a shower puts an item in about one block in four, and None in none", () => {
  const held = (items) =>
    table(rules, { options: { items, level: 30 } }).state.loot.replaceAll(".", "").length;
  expect(held("none")).toBe(0);
  expect(held("shower") / 216).toBeCloseTo(0.25, 1);
});

test("the demo breaks blocks and moves on to other levels", () => {
  const { run } = table(rules, { seats: 0 });
  expect(run(30_000).filter(({ type }) => type === "level-clear").length).toBeGreaterThan(0);
});
