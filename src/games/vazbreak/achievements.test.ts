import { expect, test } from "vitest";
import { achievements } from "./achievements.ts";
import { court, wallText } from "./testing/court.ts";

const REMIX = { mode: "remix" };

/** Does something so many times, and returns the events of the last. */
const times = (count, act) => Array.from({ length: count }, (_, i) => act(i)).at(-1);

function clearAfter(options, prepare = (_game) => {}) {
  const game = court(options);
  prepare(game);
  return [game, game.clear()];
}

function knocks(count, options) {
  const game = court(options, { 5: "g".repeat(15), 9: "g".repeat(15) });
  return [game, times(count, (i) => game.knock(i % 15, i < 15 ? 5 : 9))];
}

function returns(offsets) {
  const game = court();
  return [game, times(offsets.length, (i) => game.bounce(offsets[i]))];
}

const missOnce = (game) => game.miss() && game.until("serve");
const balls = (count) => (game) => game.give("multi") && game.give("multi") && game.state.balls.splice(count);
const wait = (ticks) => (game) => game.park() ?? game.run(ticks);

function campaignFrom(level) {
  const game = court({ ...REMIX, level });
  times(32 - level, () => game.clear() && game.until("level-start"));
  return [game, game.clear()];
}

/** For each: a feat that earns it, and a near miss. */
const FEATS = {
  "clean-sheet": [() => clearAfter({}), () => clearAfter({}, missOnce)],
  "over-the-top": [() => knocks(20, { mode: "classic" }), () => knocks(19, { mode: "classic" })],
  fingertips: [() => returns([35, -35, 35, 35, -35]), () => returns([35, 35, 5, 35, 35, 35, 35])],
  "full-tilt": [
    () => clearAfter({ difficulty: "hard", level: 3 }),
    () => clearAfter({ difficulty: "hard", level: 2 }),
  ],
  "chain-reaction": [() => knocks(28), () => knocks(24)],
  juggler: [() => clearAfter(REMIX, balls(5)), () => clearAfter(REMIX, balls(4))],
  demolition: [() => clearAfter(REMIX, wait(1199)), () => clearAfter(REMIX, wait(1200))],
  "bare-hands": [() => clearAfter(REMIX), () => clearAfter(REMIX, (game) => game.give("wide"))],
  "last-wall": [() => campaignFrom(1), () => campaignFrom(2)],
};

const earns = ({ earned }, [{ state }, events]) => events.some((event) => earned(event, state, {}, 0));

test.each(achievements)("$title: $goal", (achievement) => {
  expect(FEATS[achievement.id].map((feat) => earns(achievement, feat()))).toEqual([true, false]);
});

test("clearing your own wall, or one with a pick-up always on, earns nothing", () => {
  for (const options of [{ ...REMIX, custom: wallText({ 3: "g" }) }, { always: "wide" }])
    expect(achievements.filter((achievement) => earns(achievement, clearAfter(options)))).toEqual([]);
});
