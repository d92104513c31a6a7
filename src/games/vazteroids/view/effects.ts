import type { Effects } from "../../../core/effects.ts";
import { grouped } from "../../../core/format.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Sound } from "../../../core/sound.ts";
import type { Event, Wreck } from "../rules/events.ts";
import type { FoeKind, State } from "../rules/state.ts";
import { isSolid } from "../rules/targets.ts";
import { CENTRE, TARGETS } from "../rules/tuning.ts";
import { HOSTILE, TINT } from "./colours.ts";
import { sounds } from "./sounds.ts";

/** Sparks' angles start from the right, and headings from straight up. */
const AHEAD = -Math.PI / 2;
const ASTERN = Math.PI / 2;

/** Each weapon changes the voice of the gun. */
const GUN_PITCH = { spread: 0.75, pierce: 1.6, rapid: 1.2, homing: 0.6 };

const ARRIVALS: Partial<Record<FoeKind, Sound>> = { comet: sounds.cometWarning, mothership: sounds.alarm };
const ATTACKS: Partial<Record<FoeKind, Sound>> = { comet: sounds.cometRush, mothership: sounds.volley };

/** `size` is about the radius of what blew up. */
function explode(
  effects: Effects,
  { x, y, vx, vy }: Omit<Wreck, "kind">,
  colour: string,
  size: number,
): void {
  const scatter = size / 3;
  effects.sparks(x, y, colour, {
    count: 10 + 2 * size,
    speed: 2.8 + size / 10,
    life: 26 + size / 2,
    vx,
    vy,
    scatter,
  });
  effects.sparks(x, y, colour, {
    count: size / 2,
    speed: 1 + size / 20,
    life: 70,
    size: 2.4,
    vx,
    vy,
    scatter,
  });
  effects.sparks(x, y, COLOUR.white, { count: 3 + size / 2, speed: 4 + size / 9, life: 15 });
  effects.ring(x, y, colour, 14 + 1.8 * size);
  if (size < TARGETS.medium.radius) return;
  effects.flash(x, y, colour, Math.min(200, 3.3 * size));
  effects.shake(Math.min(11, size / 12));
}

function wreck(effects: Effects, event: Wreck): void {
  const { kind, x } = event;
  const size = { plate: 14, volatile: 40, mothership: 140, scout: 26, comet: 30 }[kind as string];
  explode(effects, event, TINT[kind], size ?? TARGETS[kind].radius);
  effects.sound(sounds[kind], { x });
}

function announce(event: Exclude<Event, { x: number }>, effects: Effects): void {
  switch (event.type) {
    case "start":
    case "wave":
      return effects.sound(sounds[event.type]);
    case "level-clear":
      return effects.sound(sounds.levelClear);
    case "game-over":
      return effects.sound(sounds.gameOver);
    case "pulse":
      return effects.sound(sounds.pulse, { pitch: event.high ? 1.12 : 1 });
    case "extra-ship":
      effects.label(690, 560, COLOUR.green, "EXTRA SHIP");
      return effects.sound(sounds.extraShip, { x: CENTRE.x });
  }
}

export function react(event: Event, effects: Effects): void {
  if (!("x" in event)) return announce(event, effects);
  const { x, y } = event;
  const play = (sound: Sound, pitch = 1): void => effects.sound(sound, { x, pitch });
  const burst = (colour: string, radius: number): void => {
    effects.ring(x, y, colour, radius);
    effects.sparks(x, y, colour, { count: radius / 2, speed: radius / 14, life: 24 });
  };
  switch (event.type) {
    case "fire":
      effects.sparks(x, y, COLOUR.gold, {
        count: 4,
        speed: 4,
        life: 9,
        angle: event.angle + AHEAD,
        spread: 0.9,
      });
      return play(
        sounds.fire,
        event.weapons.reduce((pitch, weapon) => pitch * GUN_PITCH[weapon], 1),
      );
    case "rock-broken":
    case "foe-downed":
      effects.label(
        x,
        y,
        event.type === "foe-downed" ? COLOUR.gold : COLOUR.dim,
        `+${grouped(event.points)}`,
      );
      return wreck(effects, event);
    case "smash":
      return wreck(effects, event);
    case "dent":
      effects.sparks(x, y, COLOUR.gold, { count: 12, speed: 3.5, life: 16 });
      return play(sounds.dent, event.kind === "mothership" ? 0.4 : event.kind === "plate" ? 1.4 : 1);
    case "chain":
      return effects.label(x, y + 24, TINT.volatile, `CHAIN OF ${event.broken}`);
    case "life-lost":
      explode(effects, { x, y, vx: 0, vy: 0 }, COLOUR.orange, 60);
      effects.shake(8);
      effects.rumble(event.seat, 1);
      return play(sounds.lifeLost);
    case "ship-ready":
      effects.ring(x, y, COLOUR.text, 52);
      return play(sounds.shipReady);
    case "jump":
      burst(COLOUR.green, 70);
      return play(sounds.jump);
    case "shield-knock":
      burst(TINT.charge, 44);
      effects.shake(2);
      effects.rumble(event.seat, 0.4);
      return play(sounds.knock);
    case "multiplier-up":
      effects.label(x + 34, y + 8, COLOUR.gold, `x${event.multiplier}`);
      return play(sounds.multiplier, 0.75 + event.multiplier / 8);
    case "multiplier-down":
      effects.label(x + 34, y + 8, COLOUR.dim, `DOWN TO x${event.multiplier}`);
      return play(sounds.multiplier, 0.4);
    case "foe-arrive":
      effects.ring(x, y, TINT[event.kind], 3 * TARGETS[event.kind].radius);
      return play(ARRIVALS[event.kind] ?? sounds.warpIn);
    case "foe-leave":
      for (const angle of [AHEAD, ASTERN])
        effects.sparks(x, y, TINT[event.kind], {
          count: 20,
          speed: 9,
          life: 20,
          angle,
          spread: 0.1,
          scatter: 5,
        });
      return play(sounds.warpOut);
    case "foe-fire":
      effects.ring(x, y, HOSTILE, TARGETS[event.kind].radius + 8);
      return play(ATTACKS[event.kind] ?? sounds.ufoFire);
    case "drop":
      effects.ring(x, y, TINT[event.kind], 36);
      return play(sounds.drop);
    case "pick-up":
      burst(TINT[event.kind], 64);
      if (event.kind === "bomb") effects.shake(6);
      effects.label(x, y - 22, TINT[event.kind], event.kind.toUpperCase());
      effects.rumble(event.seat, 0.3);
      return play(sounds[event.kind]);
  }
}

export function stream(state: State, effects: Effects): void {
  for (const { thrusting, x, y, vx, vy, angle } of state.ships) {
    if (!thrusting) continue;
    const exhaust = {
      count: 2,
      speed: 5,
      life: 24,
      angle: angle + ASTERN,
      spread: 0.5,
      vx: vx / 2,
      vy: vy / 2,
      scatter: 2,
    };
    for (const colour of [COLOUR.orange, COLOUR.gold])
      effects.sparks(x - 14 * Math.sin(angle), y + 14 * Math.cos(angle), colour, exhaust);
  }
  for (const foe of state.foes) {
    const count = foe.kind === "comet" ? 5 : foe.kind === "seeker" ? 1 : 0;
    if (count && isSolid(state, foe))
      effects.sparks(foe.x, foe.y, TINT[foe.kind], {
        count,
        speed: count / 3,
        life: 26,
        size: 1.6,
        scatter: 2 * count,
      });
  }
  for (const { homing, x, y } of state.bullets)
    if (homing) effects.sparks(x, y, TINT.homing, { count: 1, speed: 0.2, life: 14, size: 1.4 });
}
