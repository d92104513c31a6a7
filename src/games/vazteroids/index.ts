import { grouped, percent } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { COLOUR } from "../../core/palette.ts";
import { achievements } from "./achievements.ts";
import { bot } from "./bot/pilot.ts";
import { controls } from "./controls.ts";
import type { Event } from "./rules/events.ts";
import type { Options } from "./rules/options.ts";
import type { Kind, State } from "./rules/state.ts";
import { rules } from "./rules/step.ts";
import { SCREEN, TARGETS } from "./rules/tuning.ts";
import { SEATS, TINT } from "./view/colours.ts";
import { draw } from "./view/draw.ts";
import { react, stream } from "./view/effects.ts";
import { loops, sounds } from "./view/sounds.ts";

const PRIZES: [Kind, string][] = [
  ["large", "Large rock"],
  ["medium", "Medium rock"],
  ["small", "Small rock"],
  ["saucer", "Large UFO"],
  ["scout", "Small UFO"],
];

export const game: Game<State, Options, Event> = {
  rules,
  about: {
    title: "Vazteroids",
    tagline: "Break the rocks. Mind the saucers.",
    accent: COLOUR.green,
    ...SCREEN,
    credit: "Designed by PhilVaz in 2003.",
    help: [
      "Shoot every rock to clear a level. Big ones split in two, and whatever leaves one edge comes back at the other. The small UFO aims at you.",
      "Remix adds a shield that drains, a hyperspace jump and pick-ups. Every five more hits than misses raise your multiplier, up to x5.",
      "In Remix, iron rocks take four hits and hold a pick-up. Orange rocks explode, so stay outside their ring. Leave a comet's lane, and shoot seekers before they reach you. The mothership is open between its plates.",
    ],
    scoring: [
      ...PRIZES.map(([kind, label]) => ({ label, points: `${TARGETS[kind].points}`, colour: TINT[kind] })),
      { label: "Extra ship in Classic", points: "every 5,000", colour: COLOUR.text },
    ],
    seats: SEATS,
    particles: 2000,
  },
  controls,
  bot,
  draw,
  react,
  stream,
  loops,
  sounds,
  figures: (tally) => [
    { label: "accuracy", value: percent(tally["on-target"] ?? 0, tally.fire ?? 0) },
    { label: "rocks", value: grouped(tally["rock-broken"] ?? 0) },
    { label: "enemies", value: grouped(tally["foe-downed"] ?? 0) },
  ],
  achievements,
  twists: [
    { title: "Black ice: no friction, three ships", options: { friction: false, ships: 3, level: 3 } },
    { title: "Last ship, fast rocks", options: { mode: "remix", ships: 1, pace: 140 } },
    { title: "A mothership on every level", options: { mode: "remix", mothership: 1, pickups: 15 } },
    { title: "Powder keg: triple hazards", options: { mode: "remix", hazards: 3, level: 3 } },
    {
      title: "Arms race: pick-ups rain, rocks fly",
      options: { mode: "remix", pickups: 30, pace: 190, level: 6 },
    },
  ],
};
