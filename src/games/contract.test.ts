import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findGame } from "../core/game.ts";
import { readReplay, verify } from "../core/replay.ts";
import { readSetup } from "../core/rules.ts";
import { catalog } from "./catalog.ts";
import { CHECKS, record, setupsOf } from "./testing/contract.ts";

describe.each(Object.keys(catalog))("%s", (id) => {
  const demo = (game) => ({ ...readSetup(game.rules, { seed: 1 }), seats: 0 });
  let runs;

  test.each(Object.keys(CHECKS))("%s", async (name) => {
    const game = await findGame(catalog, id);
    runs ??= [...setupsOf(game), demo(game)].map((setup) => record(game, setup));
    for (const run of runs)
      expect(() => CHECKS[name](game, run), `${JSON.stringify(run.setup)}`).not.toThrow();
  });

  test("no default key does two things or is the shell's, and two people at one keyboard need no modifier", async () => {
    const actions = Object.values((await findGame(catalog, id)).controls.actions);
    const alone = actions.flatMap(({ keys }) => keys);
    const shared = actions.flatMap(({ sharedKeys = [] }) => sharedKeys.flat());
    for (const keys of [alone, shared]) {
      expect(keys).toEqual([...new Set(keys)]);
      expect(keys.filter((code) => /^(Key[PHRM]|Escape|Backspace|Tab|F\d+)$/.test(code))).toEqual([]);
    }
    expect(shared.filter((code) => /Shift|Control|Alt|Meta/.test(code))).toEqual([]);
  });

  test("its credit names the designer and the year", async () => {
    expect((await findGame(catalog, id)).about.credit).toMatch(/^Designed by [\w ]+ in \d{4}\b.*\.$/);
  });

  test("the demo never ends", async () => {
    const game = await findGame(catalog, id);
    const state = game.rules.start(demo(game));
    for (let tick = 0; tick < 20_000; tick++) game.rules.step(state, [], () => {});
    expect(game.rules.standing(state).over).toBe(false);
  });

  test("each mode has a golden replay, which still plays to the same end", async () => {
    const { rules } = await findGame(catalog, id);
    const folder = new URL(`./${id}/replays/`, import.meta.url);
    const replays = await Promise.all(
      readdirSync(folder).map((name) => readReplay(readFileSync(new URL(name, folder)))),
    );
    const current = replays.filter(({ revision, setup }) => revision === rules.revision(setup.options));
    for (const replay of current) verify(rules, replay);
    expect(new Set(current.map(({ setup }) => setup.options.mode))).toEqual(
      new Set(rules.fields.mode.choices.map(({ value }) => value)),
    );
  });
});

describe("a game broken on purpose fails the suite", () => {
  const [sameInputs, json, rollback, anyInputs, drawing] = Object.values(CHECKS);
  let hidden = 0;
  const withStep = (extra) => (game) => ({
    ...game,
    rules: {
      ...game.rules,
      step(state, inputs, emit) {
        game.rules.step(state, inputs, emit);
        extra(state, inputs);
      },
    },
  });
  const faults = [
    ["by chance", sameInputs, withStep((state) => (state.luck = Math.random()))],
    [
      "by leaning on key order",
      json,
      withStep((state) => (state.first = (state.first ?? 0) + Object.keys(state)[0].charCodeAt(0))),
    ],
    ["by keeping state outside", rollback, withStep((state) => (state.count = hidden++))],
    ["by dividing by an input", anyInputs, withStep((state, [input]) => (state.ratio = 1 / (input & 1)))],
    [
      "by drawing that writes",
      drawing,
      (game) => ({
        ...game,
        draw: (pen, frame) => game.draw(pen, { ...frame, now: Object.assign(frame.now, { seen: true }) }),
      }),
    ],
  ];

  test.each(faults)("%s", async (_name, check, spoil) => {
    const game = spoil(await findGame(catalog, Object.keys(catalog)[0]));
    const run = record(game, setupsOf(game)[0]);
    hidden = 0;
    expect(() => check(game, run)).toThrow();
  });
});
