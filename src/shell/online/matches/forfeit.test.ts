import { expect, test } from "vitest";
import { readSetup } from "../../../core/rules.ts";
import { game as duel } from "../../../games/orbitclash/index.ts";
import { game as coop } from "../../../games/vazteroids/index.ts";
import { canForfeit, forfeited } from "./forfeit.ts";

test("leaving while ahead gives the match to the best of the others, unless it was already over", () => {
  expect(forfeited({ scores: [4, 1, 2], over: false }, 0)).toEqual({ over: true, winners: [2] });
  expect(forfeited({ scores: [5, 1], over: true }, 0)).toEqual({});
});

test("stopping an endless match, or a game played together, gives nothing up", () => {
  const can = ({ rules }, options) => canForfeit(rules, readSetup(rules, { seed: 1, seats: 2, options }));
  expect([
    can(duel, { ending: "points" }),
    can(duel, { ending: "endless" }),
    can(coop, { mode: "remix" }),
  ]).toEqual([true, false, false]);
});
