import { grouped, percent } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { COLOUR } from "../../core/palette.ts";
import { achievements } from "./achievements.ts";
import { bot } from "./bot.ts";
import { controls } from "./controls.ts";
import type { Event } from "./rules/events.ts";
import { rules } from "./rules/index.ts";
import type { Options } from "./rules/options.ts";
import type { State } from "./rules/state.ts";
import { FIELD, LAST_BLOCKS, POINTS } from "./rules/tuning.ts";
import { draw } from "./view/draw.ts";
import { react, stream } from "./view/react.ts";
import { loops, sounds } from "./view/sounds.ts";

export const game: Game<State, Options, Event> = {
  rules,
  about: {
    title: "Breach",
    tagline: "Breakout, inside out",
    accent: COLOUR.cyan,
    width: FIELD.width,
    height: FIELD.height,
    credit: "Designed by Donny in 2012.",
    help: [
      "Turn the paddle about the centre and break every block. The ball leaves the outer face the way that the paddle points, and curves home after a wall or a solid block.",
      `It flies straight on through hollow blocks, so look at what is behind them: spikes cost a ball. With ${LAST_BLOCKS} blocks left, the spikes draw in.`,
      "A broken block may let an item float in towards you. Catch the round ones, and turn your open side to the barbed ones.",
      "Each block is worth more than the last until the ball touches the paddle again. Clear a level without a loss to win a ball.",
    ],
    scoring: [
      { label: "Soft block", points: `${POINTS.soft} × chain`, colour: COLOUR.cyan },
      { label: "Hard block", points: `${POINTS.hard} × chain`, colour: COLOUR.violet },
      { label: "Each second under 2:30", points: `${POINTS.second}`, colour: COLOUR.gold },
    ],
  },
  controls,
  bot,
  draw,
  react,
  stream,
  loops,
  sounds,
  figures({
    "block-break": blocks = 0,
    "paddle-hit": touches = 0,
    "item-caught": caught = 0,
    "item-freed": freed = 0,
  }) {
    return [
      { label: "blocks", value: grouped(blocks) },
      { label: "blocks a touch", value: touches ? (blocks / touches).toFixed(1) : "–" },
      { label: "items caught", value: percent(caught, freed) },
    ];
  },
  achievements,
  twists: [
    { title: "Item shower", options: { items: "shower", level: 7 } },
    { title: "A sliver of a paddle", options: { arc: 110, level: 4 } },
    { title: "Overdrive", options: { difficulty: "easy", speed: 180 } },
    { title: "Pure physics", options: { difficulty: "easy", pure: true, speed: 150, items: "shower" } },
    { title: "Bare-handed sprint", options: { mode: "time-attack", items: "none", level: 9 } },
  ],
};
