import type { Achievement } from "../../core/game.ts";
import { seconds } from "../../core/time.ts";
import type { Event } from "./rules/events.ts";
import { armed } from "./rules/gun.ts";
import { speedOf } from "./rules/space.ts";
import { type State, WEAPONS } from "./rules/state.ts";
import { SHIP } from "./rules/tuning.ts";

export const achievements: Achievement<State, Event>[] = [
  {
    id: "sharpshooter",
    title: "Sharpshooter",
    goal: "Clear a wave with at least 20 shots, 9 in 10 of them on target.",
    earned(event, state, _tally, seat) {
      const { fired, landed } = state.ships[seat]!.record;
      return event.type === "level-clear" && fired >= 20 && landed >= 0.9 * fired;
    },
  },
  {
    id: "turret",
    title: "Turret",
    goal: "Clear level 3 or later without moving or losing a ship.",
    earned(event, state, _tally, seat) {
      const { moved, lost, landed } = state.ships[seat]!.record;
      return event.type === "level-clear" && event.level >= 3 && !moved && lost === 0 && landed > 0;
    },
  },
  {
    id: "untouched",
    title: "Not a scratch",
    goal: "Clear five waves with your first ship.",
    earned: (event, _state, tally) =>
      event.type === "level-clear" && tally["level-clear"] === 5 && !tally["life-lost"],
  },
  {
    id: "quick-draw",
    title: "Quick draw",
    goal: "Down a small UFO within two seconds of its coming.",
    earned: (event) => event.type === "foe-downed" && event.kind === "scout" && event.age <= seconds(2),
  },
  {
    id: "round-the-back",
    title: "Round the back",
    goal: "Down a small UFO with a shot that has wrapped round the field.",
    earned: (event) => event.type === "foe-downed" && event.kind === "scout" && event.wrapped,
  },
  {
    id: "full-tilt",
    title: "Full tilt",
    goal: "Shoot a small rock while flying at top speed.",
    earned(event, state, _tally, seat) {
      const ship = state.ships[seat]!;
      const flatOut = ship.phase === "flying" && speedOf(ship) >= 0.95 * SHIP.topSpeed;
      return event.type === "rock-broken" && event.kind === "small" && flatOut;
    },
  },
  {
    id: "chain-reaction",
    title: "Chain reaction",
    goal: "In Remix, break six things with one volatile rock.",
    earned: (event) => event.type === "chain" && event.broken >= 6,
  },
  {
    id: "arsenal",
    title: "Arsenal",
    goal: "In Remix, carry three weapons at once.",
    earned: (event, state, _tally, seat) =>
      event.type === "pick-up" &&
      WEAPONS.filter((weapon) => armed(state, state.ships[seat]!, weapon)).length >= 3,
  },
  {
    id: "giant-killer",
    title: "Giant killer",
    goal: "In Remix, down a mothership without losing a ship on its level.",
    earned: (event, state, _tally, seat) =>
      event.type === "foe-downed" && event.kind === "mothership" && state.ships[seat]!.record.lost === 0,
  },
];
