import { expect, test } from "vitest";
import { achievements } from "./achievements.ts";
import { SERVE_BUTTON } from "./rules/input.ts";
import { court } from "./testing/court.ts";

/** Whether an achievement is earned in the next 3 s of an arranged court. */
function earns(id, setup, arrange = () => {}, tally = {}) {
  const arranged = court(setup);
  arrange(arranged);
  const feat = achievements.find((each) => each.id === id);
  return Array.from({ length: 180 }).some(() => {
    const events = arranged.run(1, SERVE_BUTTON);
    for (const { type } of events) tally[type] = (tally[type] ?? 0) + 1;
    return events.some((event) => feat.earned(event, arranged.state, tally, 0));
  });
}

const lastBlock = (options = {}) => ({ spare: 0, blocks: [[18, 12, "c"]], options });
const set =
  (values) =>
  ({ state }) =>
    Object.assign(state, values);
const drifting = (count, kind, bearing) =>
  set({ items: Array.from({ length: count }, () => ({ kind, bearing, distance: 60 })) });

test("Unscathed needs level 10 and no loss", () => {
  expect(earns("unscathed", lastBlock({ level: 10 }))).toBe(true);
  expect(earns("unscathed", lastBlock({ level: 9 }))).toBe(false);
  expect(earns("unscathed", lastBlock({ level: 10 }), set({ clean: false }))).toBe(false);
});

test("Chain reaction needs a chain of 20", () => {
  const from = (chain) => earns("chain-reaction", lastBlock(), ({ launch }) => launch(0, 100, 0, { chain }));
  expect([from(18), from(19)]).toEqual([false, true]);
});

test("Boomerang needs the last block to fall on the way home", () => {
  expect(earns("boomerang", lastBlock(), ({ launch }) => launch(0, 250, 0))).toBe(true);
  expect(earns("boomerang", lastBlock())).toBe(false);
});

test("Matador needs five bad items dodged", () => {
  expect(earns("matador", {}, drifting(5, "rush", Math.PI))).toBe(true);
  expect(earns("matador", {}, drifting(4, "rush", Math.PI))).toBe(false);
  expect(earns("matador", {}, drifting(5, "slow", Math.PI))).toBe(false);
});

test("Juggler needs more than one Multiball", () => {
  expect([1, 2].map((count) => earns("juggler", {}, drifting(count, "multiball", 0)))).toEqual([false, true]);
});

test("Purist needs Pure and a level with spikes", () => {
  const tried = [{ pure: true, level: 3 }, { pure: true, level: 2 }, { level: 3 }];
  expect(tried.map((options) => earns("purist", lastBlock(options)))).toEqual([true, false, false]);
});

test("Smash and grab needs all five levels in under 3 minutes", () => {
  const after = (levels, seconds) =>
    earns("smash-and-grab", lastBlock({ mode: "time-attack" }), set({ clock: seconds * 60 }), {
      "level-clear": levels,
    });
  expect([after(4, 179), after(4, 180), after(3, 100)]).toEqual([true, false, false]);
});

test("Inside out needs all 30 levels in one run", () => {
  const after = (levels) =>
    earns("inside-out", lastBlock({ level: 30 }), undefined, { "level-clear": levels });
  expect([after(29), after(0)]).toEqual([true, false]);
});

test("nothing is earned on a player's own level", () => {
  expect(earns("unscathed", lastBlock({ level: 10 }), set({ custom: true }))).toBe(false);
});
