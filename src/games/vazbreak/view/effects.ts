import type { Effects } from "../../../core/effects.ts";
import { pitchOf } from "../../../core/jingles.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Event } from "../rules/events.ts";
import { PICKUPS } from "../rules/pickup-kinds.ts";
import { has, type State } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";
import { colourOf } from "./blocks.ts";
import { COMBO_Y } from "./hud.ts";
import { PICKUP_LOOKS } from "./pickups.ts";
import { soundOf, sounds } from "./sounds.ts";

const UP = -Math.PI / 2;
/** The row that sounds the home note: the lowest of the classic wall. */
const HOME_ROW = 12;
const HIGHEST_STEP = 13;
/** Of blocks that go in heaps, only some show their points, or the figures would bury each other. */
const LABEL_EVERY = 7;
const FIREWORKS = [COLOUR.red, COLOUR.gold, COLOUR.green, COLOUR.cyan, COLOUR.violet];

function shatter(event: Extract<Event, { type: "block-broken" }>, effects: Effects): void {
  const { x, y, tile, row, points, combo, outright } = event;
  const colour = colourOf(tile);
  const sound = soundOf(tile);
  const step = Math.min(HIGHEST_STEP, HOME_ROW - row + Math.floor(combo / 2));
  effects.sound(sound, { x, pitch: sound === sounds.block ? pitchOf(step) : 1 });
  effects.sparks(x, y, colour, {
    count: outright ? 8 : 12,
    speed: 2.6,
    size: 5,
    fall: 0.14,
    scatter: 16,
    life: 46,
  });
  effects.sparks(x, y, colour, { count: outright ? 7 : 18, speed: 7, life: 26, scatter: 8 });
  if (outright && combo % LABEL_EVERY !== 1) return;
  effects.flash(x, y, colour, 72);
  if (points) effects.label(x, y, COLOUR.white, `+${points}`);
}

function celebrate(effects: Effects): void {
  effects.sound(sounds.clear);
  for (const [index, colour] of FIREWORKS.entries()) {
    const [x, y] = [140 + index * 130, index % 2 ? 150 : 250];
    effects.sparks(x, y, colour, { count: 70, speed: 6, life: 80, fall: 0.04 });
    effects.sparks(x, y, colour, { count: 36, speed: 4, life: 100, fall: 0.06, size: 5 });
    effects.ring(x, y, colour, 100);
  }
}

export function react(event: Event, effects: Effects): void {
  const { x, y } = "x" in event ? event : { x: FIELD.middle, y: 0 };
  const play = (sound: keyof typeof sounds): void => effects.sound(sounds[sound], { x });
  switch (event.type) {
    case "level-start":
      return play("start");
    case "level-clear":
      return celebrate(effects);
    case "game-over":
      return play("over");
    case "victory":
      return play("victory");
    case "block-broken":
      return shatter(event, effects);
    case "serve":
      play("serve");
      return effects.ring(x, y, COLOUR.cyan, 28);
    case "paddle-hit":
      play("paddle");
      effects.rumble(0, 0.2);
      return effects.sparks(x, y, COLOUR.cyan, { count: 12, speed: 4, angle: UP, spread: 2.6, life: 20 });
    case "wall-hit":
      play("wall");
      effects.ring(x, y, COLOUR.dim, 18);
      return effects.sparks(x, y, COLOUR.white, { count: 6, speed: 3, life: 16 });
    case "floor-hit":
      play("bounce");
      return effects.ring(x, y, COLOUR.blue, 36);
    case "block-hurt":
    case "block-held":
      effects.sound(soundOf(event.tile), { x, pitch: 1.1 });
      effects.ring(x, y, colourOf(event.tile), 20);
      return effects.sparks(x, y, COLOUR.text, { count: 8, speed: 3.5, life: 18 });
    case "speed-up":
      play("faster");
      return effects.ring(x, y, COLOUR.white, 56);
    case "combo":
      effects.sound(sounds.combo, { pitch: pitchOf(event.multiplier - 2) });
      return effects.ring(x, COMBO_Y, COLOUR.gold, 56);
    case "blast":
      play("explosion");
      effects.shake(3);
      effects.ring(x, y, COLOUR.orange, 78);
      return effects.sparks(x, y, COLOUR.gold, { count: 22, speed: 8, life: 26 });
    case "strike":
      play("strike");
      effects.shake(2);
      return effects.ring(x, y, COLOUR.gold, 50);
    case "sprout":
      play("sprout");
      return effects.ring(x, y, colourOf("%"), 24);
    case "unlock":
      return effects.sparks(x, y, COLOUR.gold, { count: 8, speed: 2.5, size: 3, fall: 0.1, scatter: 16 });
    case "laser":
      return play("shot");
    case "pickup": {
      const { colour } = PICKUP_LOOKS[event.kind];
      play(event.kind);
      effects.label(x, y - 24, colour, PICKUPS[event.kind].name.toUpperCase());
      effects.ring(x, y, colour, 54);
      return effects.sparks(x, y, colour, { count: 20, speed: 5, angle: UP, spread: 2.2 });
    }
    case "ball-lost":
      play("drain");
      return effects.sparks(x, y, COLOUR.red, { count: 14, speed: 5, angle: UP, spread: 1.2 });
    case "life-lost":
      play("miss");
      effects.shake(8);
      effects.rumble(0, 0.8);
      effects.flash(x, y, COLOUR.red, 130);
      return effects.sparks(x, y, COLOUR.red, {
        count: 70,
        speed: 9,
        angle: UP,
        spread: 2,
        life: 55,
        fall: 0.1,
      });
  }
}

export function stream(state: State, effects: Effects): void {
  if (!has(state, "fire")) return;
  for (const { x, y } of state.balls) {
    const colour = state.tick % 2 ? COLOUR.orange : COLOUR.gold;
    effects.sparks(x, y, colour, { count: 1, speed: 1, size: 4, scatter: 6, life: 24, fall: -0.05 });
  }
}
