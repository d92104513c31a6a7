import type { Achievement } from "../../core/game.ts";
import { seconds } from "../../core/time.ts";
import { LEVEL_COUNT } from "./levels/index.ts";
import type { Event } from "./rules/events.ts";
import { againstClock, type State } from "./rules/state.ts";
import { TIME_ATTACK } from "./rules/tuning.ts";

const cleared = (event: Event): boolean => event.type === "level-clear";

const feats: Achievement<State, Event>[] = [
  {
    id: "unscathed",
    title: "Unscathed",
    goal: "Clear level 10 or a later one without losing a ball.",
    earned: (event, state) => cleared(event) && state.clean && state.level >= 10,
  },
  {
    id: "chain-reaction",
    title: "Chain reaction",
    goal: "Break 20 blocks with one ball between touches of the paddle.",
    earned: (event) => event.type === "block-break" && event.chain >= 20,
  },
  {
    id: "boomerang",
    title: "Boomerang",
    goal: "Break a level's last block with a ball that is curving home.",
    earned: (event, state) => event.type === "block-break" && event.homing && state.blocksLeft === 0,
  },
  {
    id: "matador",
    title: "Matador",
    goal: "Let 5 bad items pass through the paddle's open side in one run.",
    earned: (event, _, tally) => event.type === "item-dodged" && tally["item-dodged"]! >= 5,
  },
  {
    id: "juggler",
    title: "Juggler",
    goal: "Have 7 balls in play at once.",
    earned: (event, state) => event.type === "item-caught" && state.balls.length >= 7,
  },
  {
    id: "purist",
    title: "Purist",
    goal: "Clear level 3 or a later one with Pure on.",
    earned: (event, state) => cleared(event) && state.options.pure && state.level >= 3,
  },
  {
    id: "smash-and-grab",
    title: "Smash and grab",
    goal: "Finish all five levels of a time attack in under 3 minutes.",
    earned: (event, state, tally) =>
      cleared(event) &&
      againstClock(state.options) &&
      tally["level-clear"] === TIME_ATTACK.levels &&
      state.clock < seconds(180),
  },
  {
    id: "inside-out",
    title: "Inside out",
    goal: "Clear every level of the campaign in one run.",
    earned: (event, _, tally) => cleared(event) && tally["level-clear"] === LEVEL_COUNT,
  },
];

/** None counts on a player's own level, which could be built to give it away. */
export const achievements = feats.map((feat): Achievement<State, Event> => ({
  ...feat,
  earned: (event, state, tally, seat) => !state.custom && feat.earned(event, state, tally, seat),
}));
