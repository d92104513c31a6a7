import { clamp } from "../../../core/geometry.ts";
import type { Inputs } from "../../../core/rules.ts";
import {
  cellAt,
  centreOf,
  clockwise,
  type Direction,
  LEFT,
  opposite,
  pastCentre,
  RIGHT,
  shift,
  travel,
} from "./grid.ts";
import type { Maze } from "./maze.ts";
import { ALL_BUTTONS, type State, steering, type Vaz } from "./state.ts";
import { VAZ } from "./tuning.ts";

/** Enough to carry him out of a junction's turn window. */
const COMMIT_TICKS = Math.ceil(VAZ.turnWindow / VAZ.speed) + 2;

export function newVaz(maze: Maze, seat: number, score: number, held: number): Vaz {
  const ways = maze.exits[maze.start]!;
  const facing = seat === 0 ? LEFT : RIGHT;
  const direction = ways.includes(facing) ? facing : ways.at(-seat)!;
  return {
    ...centreOf(maze.start),
    direction,
    seat,
    score,
    held,
    pressed: 0,
    wanted: direction,
    memory: 0,
    strokes: 0,
    gun: 0,
    reload: 0,
    fit: null,
    caught: false,
    sealed: 0,
    shield: 0,
  };
}

/** One of the directions in `buttons`. Of two, the turn, since he goes straight on without being asked. */
function directionIn(buttons: number, heading: Direction): Direction | undefined {
  if (buttons === 0) return undefined;
  const side = clockwise(heading);
  return [side, opposite(side), opposite(heading), heading].find((way) => buttons & steering(way));
}

/** A new press comes first, then the wish that he already has, then any key still held. */
export function readInputs(state: State, inputs: Inputs): void {
  for (const vaz of state.vazes) {
    const buttons = inputs[vaz.seat]! & ALL_BUTTONS;
    vaz.pressed = buttons & ~vaz.held;
    vaz.held = buttons;
    // A way chosen during "Ready!" keeps until he can move.
    if (vaz.memory > 0 && state.phase === "play") vaz.memory--;
    const wish =
      directionIn(vaz.pressed, vaz.direction) ??
      (buttons & steering(vaz.wanted) ? vaz.wanted : undefined) ??
      (vaz.memory === 0 ? directionIn(buttons, vaz.direction) : undefined);
    if (wish === undefined) continue;
    vaz.wanted = wish;
    vaz.memory = VAZ.memory + 1;
  }
}

function canGo(vaz: Vaz, ways: readonly Direction[], way: Direction): boolean {
  const past = pastCentre(vaz, vaz.direction);
  if (way === opposite(vaz.direction)) return past > 0 || ways.includes(way);
  return ways.includes(way) && Math.abs(past) <= VAZ.turnWindow;
}

function steer(vaz: Vaz, ways: readonly Direction[]): void {
  if (vaz.memory > 0 && vaz.wanted !== vaz.direction && canGo(vaz, ways, vaz.wanted)) {
    vaz.direction = vaz.wanted;
    // Or a key still held from before would turn him back at this same junction.
    vaz.memory = Math.max(vaz.memory, COMMIT_TICKS);
  }
}

export function moveVazes(state: State, maze: Maze): void {
  // At a wall he takes any open way that is held, so two keys at once carry him up a staircase.
  const wayOn = (vaz: Vaz, cell: number): Direction | undefined => {
    const ways = maze.exits[cell]!;
    return ways.includes(vaz.direction) ? vaz.direction : ways.find((way) => vaz.held & steering(way));
  };
  for (const vaz of state.vazes) {
    if (vaz.sealed > 0) vaz.sealed--;
    if (vaz.caught) continue;
    const { x, y } = vaz;
    steer(vaz, maze.exits[cellAt(vaz)]!);
    travel(vaz, VAZ.speed, wayOn);
    // A turn taken off-centre cuts the corner: he slides into the new lane as he goes.
    const side = clockwise(vaz.direction);
    shift(vaz, side, clamp(-pastCentre(vaz, side), -VAZ.speed, VAZ.speed));
    if (vaz.x !== x || vaz.y !== y) vaz.strokes++;
    if (vaz.shield > 0) vaz.shield--;
    if (vaz.fit && --vaz.fit.left === 0) vaz.fit = null;
  }
}
