import type { Emit } from "./events.ts";
import { scare } from "./ghosts.ts";
import { cellAt, clockwise, pastCentre, shift, within } from "./grid.ts";
import { isLane, type Maze } from "./maze.ts";
import { type Bullet, FIRE, type State } from "./state.ts";
import { GUN, REACH } from "./tuning.ts";

export function fireGuns(state: State, emit: Emit): void {
  for (const vaz of state.vazes) {
    if (vaz.reload > 0) vaz.reload--;
    if (vaz.gun === 0) continue;
    vaz.gun--;
    if (!(vaz.held & FIRE) || vaz.reload > 0 || state.bullets.length >= GUN.most) continue;
    const { x, y, direction, seat } = vaz;
    const bullet = { x, y, direction, seat, left: GUN.flight };
    // Down the middle of the lane, even while he cuts a corner.
    const side = clockwise(direction);
    shift(bullet, side, -pastCentre(bullet, side));
    state.bullets.push(bullet);
    vaz.reload = GUN.reload;
    emit({ type: "shot", seat, x, y });
  }
}

/** Returns whether it flies on. */
function fly(state: State, maze: Maze, bullet: Bullet, emit: Emit): boolean {
  shift(bullet, bullet.direction, GUN.speed);
  bullet.left--;
  // It passes through the scared, so that they do not shield the dangerous.
  const ghost = state.ghosts.find(
    (ghost) => ghost.mood !== "scared" && ghost.mood !== "eyes" && within(bullet, ghost, REACH.bullet),
  );
  if (ghost) {
    scare(state, maze, ghost);
    const flown = (GUN.flight - bullet.left) * GUN.speed;
    emit({ type: "ghost-shot", seat: bullet.seat, flown, x: ghost.x, y: ghost.y });
    return false;
  }
  if (isLane(state.maze.tiles[cellAt(bullet)])) return bullet.left > 0;
  emit({ type: "bullet-burst", x: bullet.x, y: bullet.y });
  return false;
}

export function moveBullets(state: State, maze: Maze, emit: Emit): void {
  if (state.bullets.length > 0)
    state.bullets = state.bullets.filter((bullet) => fly(state, maze, bullet, emit));
}
