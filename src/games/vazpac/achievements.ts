import type { Achievement } from "../../core/game.ts";
import { seconds } from "../../core/time.ts";
import type { Event } from "./rules/events.ts";
import { CELL } from "./rules/grid.ts";
import { courseOf, COURSES } from "./rules/menu.ts";
import type { State } from "./rules/state.ts";
import { GHOST } from "./rules/tuning.ts";

/** A player's own maze could be a single pellet. */
const cleared = (event: Event, state: State): boolean => event.type === "level-clear" && !state.custom;

export const achievements: readonly Achievement<State, Event>[] = [
  {
    id: "six-pack",
    title: "Six-pack",
    goal: "Eat six ghosts in one chain.",
    earned: (event) => event.type === "ghost-eaten" && event.chain >= 6,
  },
  {
    id: "exorcist",
    title: "Exorcist",
    goal: "Scare a demon, and eat it.",
    earned: (event) => event.type === "ghost-eaten" && event.humbled,
  },
  {
    id: "last-orders",
    title: "Last orders",
    goal: "Eat a ghost in the last quarter of a second of its scare.",
    earned: (event) => event.type === "ghost-eaten" && event.scareLeft <= seconds(0.25),
  },
  {
    id: "long-shot",
    title: "Long shot",
    goal: "Hit a ghost with a bullet that has flown five cells.",
    earned: (event) => event.type === "ghost-shot" && event.flown >= 5 * CELL,
  },
  {
    id: "tasting-menu",
    title: "Tasting menu",
    goal: "In one game, eat a fruit, a vegetable, a gun, a flower, a bug and a sweet.",
    earned: (event, { tasted }) =>
      event.type === "food-eaten" && new Set(tasted.map(courseOf)).size === Object.keys(COURSES).length,
  },
  {
    id: "fast-food",
    title: "Fast food",
    goal: "Clear a level in under 50 seconds, on your own.",
    earned: (event, state) =>
      cleared(event, state) && state.vazes.length === 1 && state.progress.ticks < seconds(50),
  },
  {
    id: "live-and-let-haunt",
    title: "Live and let haunt",
    goal: "Clear level 3 or later without eating a ghost.",
    earned: (event, state) => cleared(event, state) && state.level >= 3 && state.progress.ghostsEaten === 0,
  },
  {
    id: "cloud-nine",
    title: "Cloud nine",
    goal: "Clear a level of nine ghosts, from level 6 on, without losing a life.",
    earned: (event, state) =>
      cleared(event, state) &&
      state.level >= 6 &&
      state.ghosts.length === GHOST.most &&
      state.progress.deaths === 0,
  },
  {
    id: "lifeguard",
    title: "Lifeguard",
    goal: "Free your partner three times in one game.",
    earned: (event, _state, tally) => event.type === "rescue" && (tally.rescue ?? 0) >= 3,
  },
];
