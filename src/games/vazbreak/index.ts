import { grouped, percent } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { COLOUR } from "../../core/palette.ts";
import { achievements } from "./achievements.ts";
import { bot } from "./bot.ts";
import { controls } from "./controls.ts";
import { BLOCKS } from "./rules/block-kinds.ts";
import type { Event } from "./rules/events.ts";
import type { Options } from "./rules/options.ts";
import { rules } from "./rules/rules.ts";
import type { State } from "./rules/state.ts";
import { CLEAR_BONUS, FIELD } from "./rules/tuning.ts";
import { colourOf } from "./view/blocks.ts";
import { draw } from "./view/draw.ts";
import { react, stream } from "./view/effects.ts";
import { loops, sounds } from "./view/sounds.ts";

export const game: Game<State, Options, Event> = {
  rules,
  about: {
    title: "VazBreak",
    tagline: "Bring down the wall",
    accent: COLOUR.blue,
    width: FIELD.width,
    height: FIELD.height,
    credit: "Designed by PhilVaz in 2003, after LaMothe's Freakout.",
    help: [
      "Keep the ball up and break every block. The nearer the paddle's tip it lands, the wider it flies.",
      "Blocks with one notch speed the ball up, and those with two speed it up more. Dig a tunnel, and the ball does your work from above.",
      "In Remix, round pick-ups help and spiked ones hurt. Every 4 blocks between returns raise your multiplier, and when few are left, each return throws lightning.",
    ],
    scoring: [
      ...["g", "b", "r"].map((tile) => ({
        label: BLOCKS[tile]!.label,
        points: `${BLOCKS[tile]!.points}`,
        colour: colourOf(tile),
      })),
      { label: "Wall cleared", points: `${CLEAR_BONUS}`, colour: COLOUR.white },
    ],
  },
  controls,
  bot,
  draw,
  react,
  stream,
  loops,
  sounds,
  figures: ({
    "block-broken": blocks = 0,
    "paddle-hit": hits = 0,
    "ball-lost": lost = 0,
    "level-clear": walls = 0,
  }) => [
    { label: "blocks", value: grouped(blocks) },
    { label: "walls", value: grouped(walls) },
    { label: "returned", value: percent(hits, hits + lost) },
  ],
  achievements,
  twists: [
    { title: "Lights Out", options: { mode: "remix", always: "fog", level: 3, walls: 3 } },
    { title: "Gunner", options: { mode: "remix", always: "laser", difficulty: "hard", level: 13, walls: 4 } },
    { title: "Wildfire", options: { mode: "remix", always: "fire", paddles: 1, level: 22, walls: 6 } },
    { title: "Trick Shots", options: { mode: "remix", always: "sight", level: 17, walls: 3 } },
    { title: "Wrecking Ball", options: { mode: "classic", always: "blast", difficulty: "hard", walls: 4 } },
  ],
};
