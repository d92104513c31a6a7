import type { Effects } from "../../../core/effects.ts";
import { COLOUR } from "../../../core/palette.ts";
import { type Blow, isCurveBall, type MatchEvent } from "../rules/events.ts";
import { HULLS } from "../rules/hulls.ts";
import type { State } from "../rules/state.ts";
import { colourOf } from "./livery.ts";
import { POWER_LOOKS } from "./powers.ts";
import { damageOf } from "./ships.ts";
import { sounds } from "./sounds.ts";
import { ROCK_COLOUR } from "./worlds.ts";

const CANNON_PITCH = { dart: 1, wasp: 1.3, anvil: 0.72, heron: 0.55 } as const;
const JINGLES = {
  "match-start": sounds.start,
  "match-point": sounds.matchPoint,
  "match-over": sounds.end,
  countdown: sounds.countdown,
} as const;
const SMOKE = "#565a78";
/** The share of its shields that a ship has lost when it starts to smoke. */
const SMOKING = 0.5;

function praise(kill: Blow): string {
  if (kill.by === "ram") return "RAMMED";
  if (kill.by === "mine") return "TRAPPED";
  return kill.bounced ? "BANK SHOT" : isCurveBall(kill) ? "CURVE BALL" : "KILL";
}

export function react(event: MatchEvent, effects: Effects): void {
  if (event.type === "win") return effects.rumble(event.seat, 0.4);
  if (!("x" in event)) return effects.sound(JINGLES[event.type]);
  const { x, y } = event;
  const colour = "power" in event ? POWER_LOOKS[event.power].colour : colourOf(event.seat);
  const play = (name: keyof typeof sounds, pitch = 1): void => effects.sound(sounds[name], { x, pitch });
  const burst = (tint: string, count: number, speed: number, life: number): void =>
    effects.sparks(x, y, tint, { count, speed, life });

  switch (event.type) {
    case "fire":
      play(event.kind, CANNON_PITCH[event.hull]);
      return effects.sparks(x, y, colour, {
        count: 4,
        speed: 2.6,
        life: 10,
        angle: event.angle,
        spread: 0.9,
      });
    case "dry-fire":
      play("dry");
      return effects.ring(x, y, COLOUR.dim, 17);
    case "bounce":
      play("bounce");
      effects.rumble(event.seat, 0.15);
      return effects.ring(x, y, COLOUR.violet, 26);
    case "ricochet":
      play("ricochet");
      return burst(colour, 3, 1.2, 14);
    case "absorbed":
      play("absorbed");
      return burst(colour, 6, 1, 22);
    case "hit":
    case "pellet-hit":
      effects.flash(x, y, COLOUR.cyan, 22);
      return burst(colour, 10, 2.6, 22);
    case "shield-lost":
      play("hit", 0.85 + 0.9 / (event.left + 1));
      if (event.left === 1) play("lastShield");
      effects.sparks(x, y, colour, {
        count: 9,
        speed: 3.2,
        life: 28,
        angle: event.from + Math.PI,
        spread: 1.3,
      });
      effects.shake(2);
      return effects.rumble(event.seat, 0.45);
    case "ram":
      play("ram");
      burst(COLOUR.white, 18, 4.5, 22);
      burst(COLOUR.orange, 26, 3.2, 38);
      effects.ring(x, y, COLOUR.white, 38);
      return effects.shake(5);
    case "life-lost":
      play("explosion");
      effects.sparks(x, y, colour, { count: 64, speed: 4.6, life: 58, vx: event.vx / 2, vy: event.vy / 2 });
      effects.sparks(x, y, COLOUR.orange, { count: 26, speed: 2, life: 80, size: 2, scatter: 5 });
      burst(COLOUR.white, 22, 7, 22);
      effects.flash(x, y, colour, 80);
      effects.ring(x, y, colour, 85);
      effects.shake(8);
      return effects.rumble(event.seat, 1);
    case "kill":
      play("kill");
      return effects.label(x, y - 22, colour, praise(event));
    case "suicide":
      play("suicide");
      return effects.label(x, y - 22, COLOUR.text, "CRASHED");
    case "warp-in":
      play("warp");
      effects.flash(x, y, colour, 44);
      return burst(colour, 20, 2.4, 30);
    case "skim":
    case "orbit":
      play(event.type);
      return effects.label(x, y - 22, colour, event.type === "skim" ? "CLOSE SHAVE" : "FULL ORBIT");
    case "rock-chipped":
      play("chip");
      return burst(ROCK_COLOUR, 7, 1.8, 22);
    case "rock-broken":
      play("shatter");
      effects.ring(x, y, ROCK_COLOUR, 26);
      return effects.sparks(x, y, ROCK_COLOUR, { count: 24, speed: 1.8, life: 50, size: 2.2, scatter: 7 });
    case "mine-laid":
      play("mineLaid");
      return effects.ring(x, y, colour, 18);
    case "mine-burst":
      play("mineBurst");
      burst(colour, 30, 4, 28);
      effects.flash(x, y, COLOUR.orange, 44);
      effects.ring(x, y, COLOUR.white, 44);
      return effects.shake(4);
    case "pickup-appeared":
      play("appear");
      return effects.ring(x, y, colour, 34);
    case "power-up":
      play(`${event.power}Up`);
      burst(colour, 18, 2.4, 30);
      effects.ring(x, y, colour, 40);
      return effects.label(x, y - 18, colour, event.power.toUpperCase());
  }
}

/** Exhaust, which gravity leaves alone, and the smoke of a failing ship. */
export function stream(state: State, effects: Effects): void {
  for (const ship of state.ships) {
    if (!ship.alive) continue;
    const { x, y, vx, vy, angle, burn } = ship;
    if (burn !== 0) {
      const nozzle = burn > 0 ? HULLS[ship.hull].tail - 4 : HULLS[ship.hull].nose;
      const colour = ship.power === "boost" ? COLOUR.cyan : COLOUR.orange;
      effects.sparks(x + nozzle * Math.cos(angle), y + nozzle * Math.sin(angle), colour, {
        count: burn > 0 ? 2 : 1,
        speed: burn > 0 ? 3 : 2,
        life: 20,
        angle: burn > 0 ? angle + Math.PI : angle,
        spread: 0.5,
        vx,
        vy,
      });
    }
    if (damageOf(state, ship) < SMOKING) continue;
    if (state.tick % 2 === 0)
      effects.sparks(x, y, SMOKE, { count: 1, speed: 0.45, life: 60, size: 3, scatter: 4 });
    if (ship.shields === 1 && state.tick % 7 === 0)
      effects.sparks(x, y, COLOUR.orange, { count: 2, speed: 1.8, life: 18, vx, vy });
  }
}
