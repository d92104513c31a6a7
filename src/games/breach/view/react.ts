import type { Effects } from "../../../core/effects.ts";
import type { Point } from "../../../core/geometry.ts";
import { pitchOf } from "../../../core/jingles.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Event, Touch } from "../rules/events.ts";
import { isHard, type ItemKind } from "../rules/grid.ts";
import { isBad } from "../rules/items.ts";
import { ITEM_NAMES } from "../rules/level-format.ts";
import { bearingOf, pointAt } from "../rules/polar.ts";
import type { State } from "../rules/state.ts";
import { CENTRE } from "../rules/tuning.ts";
import { WALL_COLOUR } from "./arena.ts";
import { blockColour } from "./blocks.ts";
import { ITEM_LOOKS } from "./items.ts";
import { sounds } from "./sounds.ts";

/** A chain climbs a scale, for this many steps. */
const HIGHEST_STEP = 10;
/** A chain is called out at each multiple of this. */
const CHAIN_CALL = 5;
const NOTICE_Y = CENTRE.y - 78;
/** From the centre to the name of a caught item, which floats up clear of the paddle. */
const NAME_DISTANCE = 105;

function knock(effects: Effects, { x, y, heading }: Touch, colour: string, count: number): void {
  effects.sparks(x, y, colour, { count, speed: 4, life: 20, angle: heading, spread: 1.8 });
  effects.flash(x, y, colour, 30);
}

function shatter(effects: Effects, event: Extract<Event, { type: "block-break" }>): void {
  const { x, y, block, chain, heading } = event;
  const colour = blockColour(block);
  const hard = isHard(block);
  // A pulse breaks its blocks all at once, under its own sound.
  if (chain > 0)
    effects.sound(hard ? sounds.hard : sounds.soft, {
      x,
      pitch: pitchOf(Math.min(chain - 1, HIGHEST_STEP)),
    });
  const drift = { vx: Math.cos(heading), vy: Math.sin(heading), scatter: 9 };
  effects.sparks(x, y, colour, { count: hard ? 9 : 6, speed: 2, life: 42, size: hard ? 4.5 : 2.6, ...drift });
  effects.sparks(x, y, colour, { count: hard ? 16 : 9, speed: 5, life: 24, ...drift });
  effects.flash(x, y, colour, hard ? 44 : 30);
  if (hard) effects.shake(1.5);
  if (chain > 0 && chain % CHAIN_CALL === 0) {
    effects.label(x, y, COLOUR.gold, `x${chain}`);
    effects.ring(x, y, COLOUR.gold, 46);
  }
}

function caught(effects: Effects, { x, y }: Point, kind: ItemKind): void {
  const { colour } = ITEM_LOOKS[kind];
  effects.sound(sounds[kind]);
  const name = pointAt(bearingOf({ x, y }), NAME_DISTANCE);
  effects.label(name.x, name.y, colour, ITEM_NAMES[kind].toUpperCase());
  effects.sparks(x, y, colour, { count: 22, speed: 4 });
  effects.ring(CENTRE.x, CENTRE.y, colour, kind === "pulse" ? 260 : 90);
  if (kind === "pulse" || isBad(kind)) effects.shake(4);
  effects.rumble(0, 0.4);
}

function burst(effects: Effects, colour: string, radius: number, { x, y }: Point = CENTRE): void {
  effects.ring(x, y, colour, radius);
  effects.ring(x, y, COLOUR.white, radius / 2);
  effects.sparks(x, y, colour, { count: Math.round(radius / 2), speed: 3 + radius / 40, life: 50 });
}

export function react(event: Event, effects: Effects): void {
  switch (event.type) {
    case "serve":
      effects.sound(sounds.serve);
      return knock(effects, event, COLOUR.cyan, 10);
    case "paddle-hit":
      effects.sound(sounds[event.face], event);
      effects.rumble(0, 0.2);
      return knock(effects, event, event.face === "outer" ? COLOUR.cyan : COLOUR.dim, 12);
    case "wall-hit":
      effects.sound(sounds.wall, event);
      effects.ring(event.x, event.y, WALL_COLOUR, 24);
      return knock(effects, event, WALL_COLOUR, 8);
    case "nudge":
      effects.sound(sounds.nudge, event);
      effects.label(CENTRE.x, NOTICE_Y, COLOUR.green, "NUDGE");
      return burst(effects, COLOUR.green, 40, event);
    case "fire-out":
      effects.sound(sounds.fizzle, event);
      return burst(effects, COLOUR.orange, 50, event);
    case "block-break":
      return shatter(effects, event);
    case "blast":
      effects.sound(sounds.boom, event);
      effects.shake(2.5);
      return effects.ring(event.x, event.y, ITEM_LOOKS.blast.colour, 44);
    case "ball-spiked":
      effects.sound(sounds.spiked, event);
      effects.flash(event.x, event.y, COLOUR.red, 80);
      return burst(effects, COLOUR.red, 90, event);
    case "life-lost":
      effects.sound(sounds.lost);
      effects.label(CENTRE.x, NOTICE_Y, COLOUR.red, event.timed ? "+5 SECONDS" : "BALL LOST");
      effects.shake(8);
      return effects.rumble(0, 1);
    case "item-freed":
      effects.sound(sounds.freed, { x: event.x, pitch: isBad(event.kind) ? 0.3 : 1 });
      return effects.ring(event.x, event.y, ITEM_LOOKS[event.kind].colour, 28);
    case "item-caught":
      return caught(effects, event, event.kind);
    case "item-missed":
    case "item-dodged":
      effects.sound(event.type === "item-missed" ? sounds.missed : sounds.dodged);
      return effects.ring(event.x, event.y, ITEM_LOOKS[event.kind].colour, 22);
    case "power-over":
      effects.sound(sounds.spent);
      return effects.ring(CENTRE.x, CENTRE.y, COLOUR.dim, 44);
    case "spikes-in":
      effects.sound(sounds.spikesIn);
      return effects.label(CENTRE.x, CENTRE.y + 88, COLOUR.green, "SPIKES IN");
    case "spikes-out":
      effects.sound(sounds.spikesOut);
      return effects.label(CENTRE.x, CENTRE.y + 88, COLOUR.red, "SPIKES OUT");
    case "level-start":
      return effects.sound(event.first ? sounds.start : sounds.level);
    case "level-clear":
      effects.sound(event.last ? sounds.won : sounds.clear);
      effects.shake(5);
      return burst(effects, COLOUR.cyan, 400);
    case "game-over":
      return effects.sound(sounds.over);
  }
}

const FIREWORKS = { every: 9, until: 100, colours: [COLOUR.gold, COLOUR.violet, COLOUR.green, COLOUR.cyan] };

export function stream({ balls, powers, phase, tick, since }: State, effects: Effects): void {
  for (const { x, y } of powers.fire ? balls : [])
    effects.sparks(x, y, tick % 2 ? COLOUR.orange : COLOUR.gold, {
      count: 2,
      speed: 1.2,
      life: 26,
      size: 3,
      scatter: 4,
    });

  const shell = (tick - since) / FIREWORKS.every;
  if ((phase === "cleared" || phase === "won") && Number.isInteger(shell) && tick - since < FIREWORKS.until) {
    const { x, y } = pointAt(2.4 * shell, 120 + 8 * shell);
    effects.sparks(x, y, FIREWORKS.colours[shell % FIREWORKS.colours.length]!, {
      count: 44,
      speed: 4.5,
      life: 44,
    });
  }
}
