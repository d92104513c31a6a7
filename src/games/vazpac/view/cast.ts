// Everything that moves in the maze, drawn between two ticks.
import type { Frame } from "../../../core/game.ts";
import { clamp, nearest, type Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { TAU } from "../../../core/trig.ts";
import { AREA, CELL, DX, DY, LEFT, RIGHT, within } from "../rules/grid.ts";
import { type Ghost, type State, type Vaz } from "../rules/state.ts";
import { DEMON, GHOST, GUN, PHASE_TICKS, REACH, VAZ } from "../rules/tuning.ts";
import { drawFood } from "./foods.ts";
import { drawGhost, type GhostPose, GHOSTS, SWISH_FRAMES } from "./ghosts.ts";
import { drawBones, drawVaz, facing, MOUTH_FRAMES, SEATS } from "./vaz.ts";

/** Three blinks a second. */
const BLINK_TICKS = 10;
/** How long the ghosts linger over their catch, and when Vaz turns to bones. */
export const DEATH = { gloat: 30, bones: 60 } as const;
const FOOD_FADE_TICKS = 90;

export function blended(before: Point | undefined, now: Point, blend: number): Point {
  if (!before || !within(before, now, CELL / 2)) return now;
  return {
    x: now.x - (1 - blend) * nearest(now.x - before.x, AREA.width),
    y: now.y - (1 - blend) * nearest(now.y - before.y, AREA.height),
  };
}

/** Paints at a place, and in a tunnel at both of its ends. */
function throughTunnels(pen: Pen, { x, y }: Point, paint: (x: number, y: number) => void): void {
  const beyond = (offset: number, span: number): number =>
    offset < CELL / 2 ? span : offset > span - CELL / 2 ? -span : 0;
  const dx = beyond(x - AREA.x, AREA.width);
  const dy = beyond(y - AREA.y, AREA.height);
  if (dx === 0 && dy === 0) return paint(x, y);
  pen.clip(AREA, () => {
    paint(x, y);
    paint(x + dx, y + dy);
  });
}

function lookOf(pen: Pen, { mood, moodLeft }: Ghost): GhostPose["look"] {
  if (mood === "flaring") return "normal";
  if (mood !== "scared" || moodLeft > GHOST.blink) return mood;
  return pen.calm || Math.ceil(moodLeft / BLINK_TICKS) % 2 === 0 ? "blinking" : "scared";
}

function drawHaunt(pen: Pen, x: number, y: number, ghost: Ghost, time: number): void {
  const { colour, direction, mood } = ghost;
  const pose = { colour, direction, look: lookOf(pen, ghost), swish: Math.floor(time / 6) % SWISH_FRAMES };
  const bob = pen.calm ? 0 : 1.2 * Math.sin(time / 9);
  drawGhost(pen, x, y + bob, pose);
  if (mood !== "flaring") return;
  // The demon shows through as a ring of fire closes in.
  const left = ghost.moodLeft / DEMON.warning;
  pen.fade(1 - left, () => drawGhost(pen, x, y + bob, { ...pose, look: "demonic" }));
  pen.circle(x, y, 20 + 36 * left, { stroke: COLOUR.orange, width: 3, glow: 1, dash: [3, 9] });
}

function drawDying(pen: Pen, x: number, y: number, { seat, direction }: Vaz, time: number): void {
  const flip = direction === LEFT ? -1 : 1;
  if (time < DEATH.bones) {
    const roll = clamp((time - DEATH.gloat / 2) / DEATH.gloat, 0, 1);
    const puff = 1 + 0.5 * roll;
    const fish = (): void => drawVaz(pen, 0, 0, RIGHT, { seat, mouth: 3, eye: "out" });
    return pen.at(x, y, flip * roll * TAU, fish, flip * puff);
  }
  const sunk = (time - DEATH.bones) / (PHASE_TICKS.dying - DEATH.bones);
  pen.fade(3 * (1 - sunk), () =>
    pen.at(
      x + 4 * Math.sin(9 * sunk),
      y + 14 * sunk,
      0.4 * Math.sin(9 * sunk),
      () => drawBones(pen),
      flip * 1.2,
    ),
  );
}

function drawHero(pen: Pen, x: number, y: number, vaz: Vaz, state: State, blend: number): void {
  const { seat, direction, fit } = vaz;
  const { colour } = SEATS[seat]!;
  const time = state.clock + blend;
  if (state.phase === "dying") return drawDying(pen, x, y, vaz, time);
  if (state.phase === "clear") {
    const loop = pen.calm ? 0 : -TAU * clamp(time / 50, 0, 1);
    return pen.at(x, y, loop, () => drawVaz(pen, 0, 0, direction, { seat, mouth: 3, eye: "shut" }), 1.2);
  }
  if (vaz.caught) {
    pen.fade(0.7, () => drawVaz(pen, x, y, direction, { seat, mouth: 2, eye: "out" }));
    pen.circle(x, y, 21, { fill: `${COLOUR.cyan}22`, stroke: COLOUR.cyan, glow: 1 });
    if (vaz.sealed === 0)
      pen.text("HELP!", x, y + (y < 60 ? 32 : -32), { size: 12, colour, align: "center" });
    return;
  }
  const mouth = fit ? 3 : (1 + (vaz.strokes >> 1)) % MOUTH_FRAMES;
  drawVaz(pen, x, y, direction, { seat, mouth, eye: fit ? "shut" : "open" });
  if (vaz.gun > 0)
    facing(pen, x, y, direction, () => pen.at(4, 13, 0, () => drawFood(pen, 0, 0, "raygun"), 0.7));
  if (vaz.shield > 0)
    pen.arc(x, y, 21, 0, (TAU * vaz.shield) / VAZ.shield, { stroke: COLOUR.white, glow: 1 });
  if (vaz.memory > 0 && vaz.wanted !== direction) {
    // The turn that he has in mind.
    facing(pen, x, y, vaz.wanted, () => pen.path("M23-4L27 0L23 4", { stroke: colour, alpha: 0.8 }));
  }
}

function drawNames(pen: Pen, vazes: Vaz[], names: readonly string[]): void {
  for (const { x, y, seat } of vazes) {
    const lettering = { size: 13, colour: SEATS[seat]!.colour, align: seat ? "left" : "right" } as const;
    pen.text(names[seat] ?? "", x + (seat ? 26 : -26), y - 14, lettering);
  }
}

function drawHitShapes(pen: Pen, { vazes, ghosts, foods, bullets }: State): void {
  const ring = (things: Point[], radius: number): void => {
    for (const { x, y } of things) pen.circle(x, y, radius, { stroke: COLOUR.white, width: 1 });
  };
  const body = REACH.ghost / 2;
  ring([...vazes, ...ghosts], body);
  ring(foods, REACH.food - body);
  ring(bullets, REACH.bullet - body);
}

export function drawCast(pen: Pen, { before, now, blend, names }: Frame<State>): void {
  const { phase, clock } = now;
  if (phase === "over") return pen.effects();
  const presence = phase === "dying" ? 2 - (2 * clock) / DEATH.gloat : phase === "clear" ? 1 - clock / 15 : 1;

  pen.fade(presence, () => {
    for (const [index, food] of now.foods.entries()) {
      pen.fade(0.3 + food.left / FOOD_FADE_TICKS, () =>
        throughTunnels(pen, blended(before.foods[index], food, blend), (x, y) =>
          drawFood(pen, x, y, food.kind),
        ),
      );
    }
    for (const { x, y, direction, left } of now.bullets) {
      const back = phase === "play" ? (1 - blend) * GUN.speed : 0;
      facing(pen, x - back * DX[direction], y - back * DY[direction], direction, () =>
        pen.line(-8, 0, 3, 0, { stroke: COLOUR.cyan, width: 4, glow: 1.5, alpha: 0.3 + left / 5 }),
      );
    }
  });
  pen.effects();
  for (const vaz of now.vazes) {
    throughTunnels(pen, blended(before.vazes[vaz.seat], vaz, blend), (x, y) =>
      drawHero(pen, x, y, vaz, now, blend),
    );
  }
  pen.fade(presence, () => {
    for (const [index, ghost] of now.ghosts.entries()) {
      const place = blended(before.ghosts[index], ghost, blend);
      if (ghost.mood === "eyes" && !pen.calm)
        pen.trail(index, place.x, place.y - 3, { colour: GHOSTS[ghost.colour].shade, width: 9, ticks: 6 });
      throughTunnels(pen, place, (x, y) => drawHaunt(pen, x, y, ghost, now.tick + blend + 7 * index));
    }
  });
  if (phase === "ready" && now.vazes.length > 1) drawNames(pen, now.vazes, names);
  if (pen.debug) drawHitShapes(pen, now);
}
