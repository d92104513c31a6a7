// The sights and sounds that answer events.
import type { Effects } from "../../../core/effects.ts";
import { grouped } from "../../../core/format.ts";
import { COLOUR } from "../../../core/palette.ts";
import { possessed } from "../rules/demons.ts";
import type { Event } from "../rules/events.ts";
import { AREA, DX, DY } from "../rules/grid.ts";
import { courseOf, COURSES, FOOD_KINDS } from "../rules/menu.ts";
import type { State } from "../rules/state.ts";
import { POINTS } from "../rules/tuning.ts";
import { DEATH } from "./cast.ts";
import { foodColour } from "./foods.ts";
import { GHOSTS } from "./ghosts.ts";
import { sounds } from "./sounds.ts";
import { SEATS } from "./vaz.ts";
import { PELLET_COLOUR } from "./walls.ts";

const ANNOUNCEMENTS = {
  "game-start": sounds.start,
  "level-start": sounds.level,
  "level-clear": sounds.clear,
  "life-lost": sounds.death,
  "game-over": sounds.gameOver,
  go: sounds.go,
  scatter: sounds.scatter,
  chase: sounds.chase,
};

/** So that words start clear of Vaz. */
const LABEL_LIFT = 18;

export function react(event: Event, effects: Effects): void {
  if (event.type === "scene-bar") return effects.sound(sounds[`scene ${event.scene} ${event.bar}`]!);
  if (!("x" in event)) return effects.sound(ANNOUNCEMENTS[event.type]);
  const { x, y } = event;
  const burst = (colour: string, count: number, radius: number): void => {
    effects.sparks(x, y, colour, { count, speed: radius / 14, size: 3 });
    effects.ring(x, y, colour, radius);
  };
  const say = (colour: string, text: string): void => effects.label(x, y - LABEL_LIFT, colour, text);
  switch (event.type) {
    case "pellet":
      effects.sound(sounds.chomp, { x, pitch: event.left % 2 ? 1 : 1.26 });
      return effects.sparks(x, y, PELLET_COLOUR, { count: 3, speed: 1.4, life: 16, size: 2 });
    case "pill":
      effects.sound(sounds.pill, { x });
      burst(COLOUR.white, 24, 110);
      effects.flash(x, y, COLOUR.gold, 70);
      effects.rumble(event.seat, 0.3);
      return say(PELLET_COLOUR, String(POINTS.pill));
    case "ghost-eaten":
      effects.sound(sounds.ghostEaten, { x, pitch: 1 + 0.1 * Math.min(event.chain - 1, 8) });
      burst(GHOSTS[event.colour].tint, 28, 48);
      effects.shake(2);
      effects.rumble(event.seat, 0.4);
      return say(COLOUR.cyan, grouped(event.points));
    case "ghost-back":
      effects.sound(sounds.ghostBack, { x, pitch: GHOSTS[event.colour].voice });
      return burst(GHOSTS[event.colour].tint, 8, 26);
    case "caught":
      effects.sound(sounds.caught, { x });
      burst(COLOUR.red, 24, 70);
      effects.shake(7);
      return effects.rumble(event.seat, 1);
    case "rescue":
      effects.sound(sounds.rescue, { x });
      burst(COLOUR.cyan, 20, 50);
      return say(COLOUR.cyan, "FREE!");
    case "extra-life":
      effects.sound(sounds.extraLife);
      burst(COLOUR.green, 24, 80);
      return effects.label(x, y - 2 * LABEL_LIFT, COLOUR.green, "EXTRA VAZ");
    case "food-comes":
    case "food-goes":
      effects.sound(event.type === "food-comes" ? sounds.foodComes : sounds.foodGoes, { x });
      return burst(foodColour(event.kind), 12, 26);
    case "food-eaten": {
      const course = courseOf(event.kind);
      // Each food has its own note, higher for the dearer ones.
      const pitch = 2 ** (FOOD_KINDS.indexOf(event.kind) / 12 - 1);
      effects.sound(course === COURSES.gun ? sounds.gunFound : sounds.food, { x, pitch });
      burst(foodColour(event.kind), 16, 34);
      return say(foodColour(event.kind), (course === COURSES.gun ? "GUN " : "") + grouped(course.points));
    }
    case "sneeze":
    case "retch":
      effects.sound(sounds[event.type], { x });
      return effects.label(
        x,
        y + 2 * LABEL_LIFT,
        COLOUR.text,
        event.type === "sneeze" ? "ACHOO!" : "BLEURGH!",
      );
    case "shot":
      return effects.sound(sounds.shot, { x });
    case "bullet-burst":
      effects.sound(sounds.burst, { x });
      return effects.sparks(x, y, COLOUR.cyan, { count: 8, speed: 2.5, life: 18 });
    case "ghost-shot":
      effects.sound(sounds.ghostShot, { x });
      return burst(COLOUR.cyan, 16, 36);
    case "flare":
      effects.sound(sounds.flare, { x });
      return effects.flash(x, y, COLOUR.orange, 60);
    case "demon":
      effects.sound(sounds.demon, { x });
      effects.shake(3);
      return burst(COLOUR.orange, 24, 64);
  }
}

const CONFETTI = [COLOUR.gold, COLOUR.cyan, COLOUR.green, COLOUR.violet, COLOUR.red];

export function stream({ phase, clock, vazes, ghosts }: State, effects: Effects): void {
  if (phase === "clear" && clock % 8 === 1 && clock < 80) {
    const [x, y] = [AREA.x + 60 + ((clock * 173) % 630), 60 + ((clock * 97) % 420)];
    effects.sparks(x, y, CONFETTI[clock % CONFETTI.length]!, {
      count: 30,
      speed: 4,
      size: 4,
      fall: 0.05,
      life: 50,
    });
  }
  for (const { x, y, seat, direction, fit } of vazes) {
    if (phase === "dying" && clock === DEATH.bones)
      effects.sparks(x, y, SEATS[seat]!.colour, { count: 60, speed: 5, size: 3, life: 50 });
    if (phase !== "play" || !fit) continue;
    const [mouthX, mouthY, angle] = [
      x + 14 * DX[direction],
      y + 14 * DY[direction],
      (direction * Math.PI) / 2,
    ];
    if (fit.kind === "sneeze")
      effects.sparks(mouthX, mouthY, "#d8f8ff", { count: 3, speed: 9, angle, spread: 0.7, life: 20 });
    else
      effects.sparks(mouthX, mouthY, "#a8f03e", {
        count: 2,
        speed: 6,
        angle,
        spread: 0.5,
        size: 4,
        fall: 0.12,
        life: 28,
      });
  }
  if (phase !== "play" || clock % 3) return;
  for (const ghost of ghosts) {
    if (possessed(ghost))
      effects.sparks(ghost.x, ghost.y, COLOUR.orange, {
        count: 2,
        speed: 0.6,
        vy: -0.7,
        size: 2.5,
        scatter: 11,
        life: 26,
      });
  }
}
