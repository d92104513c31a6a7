import { expect, test } from "vitest";
import { readSetup } from "../../../core/rules.ts";
import { SKILLS } from "../../../core/game.ts";
import { median, play, seeds } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { REMIX_MAZES } from "../rules/mazes.ts";
import { referee } from "../testing/referee.ts";

const HOUR = 216_000;
const runs = (count, skills, options = {}, levels = Infinity) =>
  seeds(count).map((seed) => play(game, skills, { seed, options, ticks: HOUR, levels }));
const medianLevel = (games) => median(games.map(({ level }) => level));

test("over 200 games nobody enters a wall or stays stuck, eyes get home, and no ghost passes through Vaz", () => {
  const { rules } = game;
  for (const seed of seeds(200)) {
    const mode = seed % 5 < 3 ? "classic" : "remix";
    const options = { mode, difficulty: ["easy", "normal", "hard"][seed % 3], level: 1 + (seed % 11) };
    const state = rules.start(readSetup(rules, { seed, seats: seed % 5 === 4 ? 2 : 1, options }));
    const bots = state.vazes.map((_, seat) => game.bot(SKILLS[seed % 4], seed + seat));
    const watch = referee();
    while (state.phase !== "over" && state.tick < 18_000) {
      rules.step(
        state,
        bots.map((bot, seat) => bot(state, seat)),
        () => {},
      );
      watch(state);
    }
    expect(state.vazes[0].score).toBeGreaterThan(0);
  }
});

test("on Normal the median novice reaches level 2, and each skill gets further than the last", () => {
  const levels = SKILLS.map((skill) => medianLevel(runs(15, [skill])));
  console.log("Median level by skill:", levels);
  expect(levels[0]).toBeGreaterThanOrEqual(2);
  for (const index of [1, 2, 3]) expect(levels[index]).toBeGreaterThan(levels[index - 1]);
});

test("on Normal the ace clears level 6, with its nine ghosts, on at least half of the seeds", () => {
  const cleared = runs(40, ["ace"], {}, 6).filter(({ count }) => count("level-clear") === 6).length;
  console.log(`The ace cleared level 6 in ${cleared} of 40 games.`);
  expect(cleared).toBeGreaterThanOrEqual(20);
});

test.each(["classic", "remix"])("in %s, Easy is easier than Normal, and Hard harder", (mode) => {
  const [easy, normal, hard] = ["easy", "normal", "hard"].map((difficulty) =>
    medianLevel(runs(9, ["regular"], { mode, difficulty })),
  );
  console.log(`A regular's median level in ${mode}:`, { easy, normal, hard });
  expect(easy).toBeGreaterThan(normal);
  expect(normal).toBeGreaterThan(hard);
});

test.each(REMIX_MAZES.map(({ name }, index) => [name, index + 1]))(
  "the ace clears %s on nearly every seed",
  (name, level) => {
    const cleared = runs(20, ["ace"], { mode: "remix", level }, 1).filter(({ count }) =>
      count("level-clear"),
    );
    console.log(
      `${name}: ${cleared.length} of 20, in a median ${Math.round(median(cleared.map(({ ticks }) => ticks)) / 60)} s`,
    );
    expect(cleared.length).toBeGreaterThanOrEqual(17);
  },
);

test("two partners get further than one alone", () => {
  const [alone, together] = [["regular"], ["regular", "regular"]].map((skills) =>
    medianLevel(runs(9, skills, { mode: "remix" })),
  );
  expect(together).toBeGreaterThan(alone);
});

test.each([{ title: "Classic", options: {} }, ...game.twists])(
  "hands off loses every life: $title",
  ({ options }) => {
    for (const { over, lives } of runs(20, ["idle"], options)) expect([over, lives]).toEqual([true, 0]);
  },
);
