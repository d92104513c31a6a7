import type { Achievement } from "../../core/game.ts";
import { seconds } from "../../core/time.ts";
import type { Event } from "./rules/events.ts";
import type { Options } from "./rules/options.ts";
import type { State } from "./rules/state.ts";
import { COMBO } from "./rules/tuning.ts";

/** A player's own wall, or a pick-up that is always on, could give any of these away. */
const fair = ({ custom, options }: State, mode: Options["mode"]): boolean =>
  !custom && options.always === "none" && options.mode === mode;

const clears = (event: Event, state: State, mode: Options["mode"]): boolean =>
  event.type === "level-clear" && fair(state, mode);

export const achievements: Achievement<State, Event>[] = [
  {
    id: "clean-sheet",
    title: "Clean Sheet",
    goal: "Clear a Classic wall without a miss.",
    earned: (event, state) => clears(event, state, "classic") && state.round.misses === 0,
  },
  {
    id: "over-the-top",
    title: "Over the Top",
    goal: "Break 20 Classic blocks with one return.",
    earned: (event, state) => event.type === "block-broken" && fair(state, "classic") && state.combo >= 20,
  },
  {
    id: "fingertips",
    title: "Fingertips",
    goal: "Return 5 balls in a row with the tips of the paddle.",
    earned: (event, state) => event.type === "paddle-hit" && state.tips >= 5,
  },
  {
    id: "full-tilt",
    title: "Full Tilt",
    goal: "Clear level 3 of Classic on Hard.",
    earned: (event, state) =>
      clears(event, state, "classic") && state.options.difficulty === "hard" && state.round.level >= 3,
  },
  {
    id: "chain-reaction",
    title: "Chain Reaction",
    goal: `Raise a combo to x${COMBO.most}.`,
    earned: (event, state) =>
      event.type === "combo" && fair(state, "remix") && event.multiplier === COMBO.most,
  },
  {
    id: "juggler",
    title: "Juggler",
    goal: "Clear a Remix wall with 5 balls in play.",
    earned: (event, state) => event.type === "level-clear" && fair(state, "remix") && event.balls >= 5,
  },
  {
    id: "demolition",
    title: "Demolition",
    goal: "Clear a Remix wall in 20 seconds.",
    earned: (event, state) => clears(event, state, "remix") && state.tick - state.round.began <= seconds(20),
  },
  {
    id: "bare-hands",
    title: "Bare Hands",
    goal: "Clear a Remix wall without catching a pick-up.",
    earned: (event, state) => clears(event, state, "remix") && state.round.pickups === 0,
  },
  {
    id: "last-wall",
    title: "Nothing Left Standing",
    goal: "Play Remix from its first wall to its last.",
    earned: (event, state) =>
      event.type === "victory" &&
      fair(state, "remix") &&
      state.options.level === 1 &&
      state.options.walls === 0,
  },
];
