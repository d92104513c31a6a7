import { expect, test } from "vitest";
import { kitOf, kits } from "../testing/kits.ts";
import { Attempt } from "./attempt.ts";
import { botTrials, TRIALS } from "./bot-trials.ts";

const firstVerdict = (game, level) => botTrials(game, level).find(Boolean);

test.each(kits)("the bot's time on $id's first level is what watching it shows", ({ game, art }) => {
  const [level] = art.builtIn();
  const { skill, cleared, typical } = firstVerdict(game, level);
  expect(skill).toBe("ace");
  expect(cleared).toBeGreaterThan(0);
  const watched = new Attempt(game, level, typical.seed, skill);
  for (let tick = 1; tick < typical.ticks; tick++) watched.step();
  expect(watched.outcome).toBeUndefined();
  watched.step();
  expect(watched.outcome).toBe("cleared");
});

test("a bot that loses is not said to have cleared the level", () => {
  const { game, art } = kitOf("vazpac");
  const idle = { ...game, bot: (_, seed) => game.bot("idle", seed) };
  expect(firstVerdict(idle, art.builtIn()[0])).toMatchObject({ cleared: 0, typical: { outcome: "lost" } });
});

test("a bot that gets nowhere gives up after five minutes", () => {
  const { game, art } = kitOf("vazbreak");
  const stuck = { ...game, bot: () => () => 0, rules: { ...game.rules, step() {} } };
  const verdicts = botTrials(stuck, art.builtIn()[0]).filter(Boolean).toArray();
  expect(verdicts.map(({ skill }) => skill)).toEqual(TRIALS.skills);
  expect(verdicts[0]).toMatchObject({ cleared: 0, typical: { ticks: 18_000, outcome: undefined } });
});

test("rewinding past the last block takes the clear back", () => {
  const { game, art } = kitOf("breach");
  const attempt = new Attempt(game, art.builtIn()[0], 1, "ace");
  while (!attempt.outcome) attempt.step();
  const { ticks } = attempt;
  attempt.step();
  attempt.rewind(2);
  expect([attempt.outcome, attempt.ticks]).toEqual([undefined, ticks - 2]);
});
