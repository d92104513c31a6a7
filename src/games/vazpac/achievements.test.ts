import { expect, test } from "vitest";
import { achievements } from "./achievements.ts";
import { RIGHT } from "./rules/grid.ts";
import { FIRE } from "./rules/state.ts";
import { arena, at, put } from "./testing/arena.ts";

const eatGhost = ({ vaz, free, run }, moodLeft = 300) => {
  free(0, vaz, { mood: "scared", moodLeft });
  return run(1);
};

function clear({ state, feed }, progress = {}) {
  Object.assign(state.progress, progress);
  state.pelletsLeft = 1;
  return feed(".");
}

/** For each: the game to set up, what to do in it, an amount that earns it, and one that falls just short. */
const FEATS = {
  "six-pack": [
    {},
    (game, count) => [game.feed("o"), ...Array.from({ length: count }, () => eatGhost(game))],
    6,
    5,
  ],
  exorcist: [
    {},
    (game, mood) => [game.free(0, at(1, 1), { mood, moodLeft: 99 }) && game.feed("o"), eatGhost(game)],
    "demonic",
    "normal",
  ],
  "last-orders": [{}, eatGhost, 16, 17],
  "long-shot": [
    {},
    ({ vaz, free, run }, column) => {
      Object.assign(put(vaz, 19, 13), { gun: 99 });
      free(0, at(column, 13), { direction: RIGHT });
      return [run(1, FIRE), run(19)];
    },
    13,
    15,
  ],
  "tasting-menu": [
    {},
    (game, last) => ["melon", "corn", "raygun", "tulip", "ladybird", last].map(game.serve),
    "cake",
    "grapes",
  ],
  "fast-food": [{}, (game, ticks) => clear(game, { ticks }), 2990, 3000],
  "live-and-let-haunt": [
    { level: 3 },
    (game, eats) => [eats ? eatGhost(game) : [], clear(game)],
    false,
    true,
  ],
  "cloud-nine": [{ level: 6 }, (game, deaths) => clear(game, { deaths }), 0, 1],
  lifeguard: [
    { mode: "remix" },
    ({ state, feed }, count) =>
      Array.from({ length: count }, () => Object.assign(state.vazes[1], { caught: true }) && feed("o")),
    3,
    2,
  ],
};

test.each(achievements)("$title: $goal", (achievement) => {
  const [options, act, enough, short] = FEATS[achievement.id];
  const earns = (amount) => {
    const game = arena(options, { seats: options.mode ? 2 : 1 });
    const tally = {};
    return act(game, amount)
      .flat()
      .some((event) => {
        tally[event.type] = (tally[event.type] ?? 0) + 1;
        return achievement.earned(event, game.state, tally, 0);
      });
  };
  expect([earns(enough), earns(short)]).toEqual([true, false]);
});
