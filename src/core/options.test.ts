import { expect, test } from "vitest";
import { readOptions } from "./options.ts";
import { boardOf, readSetup } from "./rules.ts";

const fields = {
  preset: {
    kind: "choice",
    label: "",
    default: "slow",
    choices: [
      { value: "slow", label: "" },
      { value: "quick", label: "", sets: { shields: 2 } },
    ],
  },
  shields: { kind: "number", label: "", default: 5, min: 1, max: 9, step: 1 },
  halo: { kind: "toggle", label: "", default: true, cosmetic: true },
};
const rules = {
  id: "duel",
  fields,
  seats: () => ({ min: 1, max: 2 }),
  boards: [{ id: "quick", label: "", options: { preset: "quick" } }],
};

test("a preset gives defaults, and what is asked for wins over it", () => {
  expect(readOptions(fields, { preset: "quick" }).shields).toBe(2);
  expect(readOptions(fields, { shields: "7", preset: "quick" }).shields).toBe(7);
});

test("letter case and stray spaces do not matter", () => {
  expect(readOptions(fields, { " Preset": "QUICK ", HALO: "Off" })).toEqual({
    preset: "quick",
    shields: 2,
    halo: false,
  });
});

test.each([
  [{ shields: 10 }, "shields must be a whole number from 1 to 9"],
  [{ shields: "2.5" }, "whole number"],
  [{ shields: "" }, "whole number"],
  [{ preset: "fast" }, "one of slow, quick"],
  [{ halo: "maybe" }, "on or off"],
  [{ constructor: 1 }, "The options are preset, shields, halo."],
])("%j is refused with what is allowed", (given, message) => {
  expect(() => readOptions(fields, given)).toThrow(message);
});

test("a run is on a board whatever it looks like, but not with other rules or more seats", () => {
  const board = (options, seats = 1) =>
    boardOf(rules, readSetup(rules, { seed: 1, seats, options: { preset: "quick", ...options } }))?.id;
  expect([board({}), board({ halo: false }), board({ shields: 9 }), board({}, 2)]).toEqual([
    "quick",
    "quick",
    undefined,
    undefined,
  ]);
});

test.each([{ seed: -1 }, { seed: 2 ** 32 }, { seed: NaN }, { seed: 1, seats: 3 }, { seed: 1, seats: 0 }])(
  "the setup %j is refused",
  (given) => {
    expect(() => readSetup(rules, given)).toThrow(/seed|seats/);
  },
);
