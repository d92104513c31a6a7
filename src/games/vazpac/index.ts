import { grouped } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { COLOUR } from "../../core/palette.ts";
import { achievements } from "./achievements.ts";
import { bot } from "./bot/index.ts";
import { controls } from "./controls.ts";
import type { Event } from "./rules/events.ts";
import { rules } from "./rules/index.ts";
import type { Options } from "./rules/options.ts";
import type { State } from "./rules/state.ts";
import { draw } from "./view/draw.ts";
import { react, stream } from "./view/react.ts";
import { loops, sounds } from "./view/sounds.ts";
import { SEATS } from "./view/vaz.ts";

const FIGURES = { pellet: "pellets", "ghost-eaten": "ghosts", "food-eaten": "foods" };

export const game: Game<State, Options, Event> = {
  rules,
  about: {
    title: "VazPac",
    tagline: "Nine ghosts, twenty snacks, one hungry fish",
    accent: COLOUR.gold,
    width: 800,
    height: 600,
    credit: "Designed by PhilVaz in 2003.",
    help: [
      "Eat every pellet, and keep away from the ghosts. Ask for a turn early: Vaz remembers it, and cuts the corner. Tunnels lead to the far side.",
      "A pill scares the ghosts white, and then you can eat them, each for twice as much as the last. They blink just before they recover.",
      "From level 3, a ghost in a ring of fire is about to turn demonic: fast, horned, and sure of the way. A pill scares it too, and so does a bullet, once you find a gun among the food.",
      "In Remix, the flame comes straight for you, the hat waits ahead, the cyclops closes in from the far side, and the droopy one loses its nerve. With two players, touch a caught partner or eat a pill to free them. A life is lost only when both are caught.",
    ],
    scoring: [
      { label: "Pellet", points: "5", colour: COLOUR.text },
      { label: "Pill", points: "25", colour: COLOUR.gold },
      { label: "Ghosts", points: "100, 200, 400…", colour: COLOUR.cyan },
      { label: "Food", points: "100 to 1,000", colour: COLOUR.red },
      { label: "Extra Vaz", points: "every 10,000", colour: COLOUR.green },
    ],
    seats: SEATS,
    particles: 250,
  },
  controls,
  bot,
  draw,
  react,
  stream,
  loops,
  sounds,
  figures: (tally) =>
    Object.entries(FIGURES).map(([type, label]) => ({ label, value: grouped(tally[type] ?? 0) })),
  achievements,
  twists: [
    { title: "Feast", options: { mode: "classic", level: 3, feast: true, lives: 3 } },
    { title: "Uncharted waters", options: { mode: "remix", mazes: "generated", lives: 3 } },
    { title: "Rush hour", options: { mode: "remix", ghosts: 9, lives: 3 } },
    { title: "The last Vaz", options: { mode: "classic", lives: 1 } },
    { title: "The deep end", options: { mode: "classic", level: 6 } },
  ],
};
