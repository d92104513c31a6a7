import { grouped, percent } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { COLOUR } from "../../core/palette.ts";
import { achievements } from "./achievements.ts";
import { bot } from "./bot/pilot.ts";
import { controls } from "./controls.ts";
import type { MatchEvent } from "./rules/events.ts";
import type { MatchOptions } from "./rules/options.ts";
import type { State } from "./rules/state.ts";
import { rules } from "./rules/step.ts";
import { FIELD } from "./rules/tuning.ts";
import { draw } from "./view/draw.ts";
import { react, stream } from "./view/effects.ts";
import { SEATS } from "./view/livery.ts";
import { loops, sounds } from "./view/sounds.ts";

export const game: Game<State, MatchOptions, MatchEvent> = {
  rules,
  about: {
    title: "OrbitClash",
    tagline: "A duel in a gravity well",
    accent: COLOUR.violet,
    width: FIELD.width,
    height: FIELD.height + FIELD.bar,
    credit: "Designed by Justin Weaver in 2011, after Spacewar.",
    help: [
      "Wear down your rival's shields with bullets, or ram, which costs you each a shield. Nothing slows you in space: to brake, turn round and thrust.",
      "Inside the halo, gravity bends ships and bullets alike, and the planet destroys whatever touches it. The dotted line shows where you are falling. If it ends in a cross, thrust sideways.",
      "Only so many of your bullets can fly at once, so misses leave you unarmed for a while. Your own just bounce off you.",
      "Fly into a power-up to take it. Shield adds three shields. For ten seconds, Spread fires a fan, Homing shots chase, Lance shots fly fast and straight, Boost doubles your thrust, and Mine drops mines as you fire.",
    ],
    scoring: [
      { label: "Destroy a rival", points: "1", colour: COLOUR.gold },
      { label: "A rival crashes", points: "1", colour: COLOUR.blue },
    ],
    seats: SEATS,
    particles: 900,
  },
  controls,
  bot,
  draw,
  react,
  stream,
  loops,
  sounds,
  figures: ({ kill = 0, defeat = 0, suicide = 0, hit = 0, fire = 0 }) => [
    { label: "Kills", value: grouped(kill) },
    { label: "Defeats", value: grouped(defeat) },
    { label: "Suicides", value: grouped(suicide) },
    { label: "Accuracy", value: percent(hit, fire) },
  ],
  achievements,
  twists: [],
};
