import type { Achievement } from "../../core/game.ts";
import { isCurveBall, type MatchEvent } from "./rules/events.ts";
import type { State } from "./rules/state.ts";

export const achievements: Achievement<State, MatchEvent>[] = [
  {
    id: "curve-ball",
    title: "Curve ball",
    goal: "Destroy a ship with a shot that gravity has bent by 45 degrees.",
    earned: (event) => event.type === "kill" && isCurveBall(event),
  },
  {
    id: "bank-shot",
    title: "Off the cushion",
    goal: "Destroy a ship with a shot that has bounced.",
    earned: (event) => event.type === "kill" && event.bounced === true,
  },
  {
    id: "full-orbit",
    title: "Kepler",
    goal: "Coast once round a planet without touching the thrusters.",
    earned: (event) => event.type === "orbit",
  },
  {
    id: "close-shave",
    title: "Close shave",
    goal: "Skim a planet's surface and fly on.",
    earned: (event) => event.type === "skim",
  },
  {
    id: "battering-ram",
    title: "Battering ram",
    goal: "Destroy a ship by ramming it, and live.",
    earned: (event, state, _, seat) =>
      event.type === "kill" && event.by === "ram" && state.ships[seat]!.alive,
  },
  {
    id: "last-word",
    title: "The last word",
    goal: "Shoot a ship down after your own has been destroyed.",
    earned: (event, state, _, seat) =>
      event.type === "kill" && event.by !== "ram" && event.by !== "mine" && !state.ships[seat]!.alive,
  },
  {
    id: "trapper",
    title: "Trapper",
    goal: "Destroy a ship with a mine.",
    earned: (event) => event.type === "kill" && event.by === "mine",
  },
  {
    id: "flawless",
    title: "Clean sheet",
    goal: "Win a match with at least 5 kills, and never lose a ship.",
    earned: (event, _, tally) => event.type === "win" && (tally.kill ?? 0) >= 5 && !tally["life-lost"],
  },
];
