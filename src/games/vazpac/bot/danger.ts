// A bot's picture of the ghosts: how soon one could do harm on each cell.
import { speedOf } from "../rules/ghosts.ts";
import { CELL, cellAt, CELLS, neighbour, opposite, pastCentre } from "../rules/grid.ts";
import type { Maze } from "../rules/maze.ts";
import { demonSpeed, ghostSpeed } from "../rules/pace.ts";
import type { Ghost, State } from "../rules/state.ts";
import { REACH } from "../rules/tuning.ts";

/** In ticks. Nothing further off is worth a thought. */
const FORESIGHT = 240;

const seen = new Uint8Array(CELLS);

function markGhost(state: State, maze: Maze, ghost: Ghost, danger: Float32Array): void {
  const scared = ghost.mood === "scared";
  const harmless = Math.max(scared ? ghost.moodLeft : 0, ghost.sentence);
  if (harmless > FORESIGHT) return;
  const headStart = scared ? harmless * speedOf(state, ghost) : 0;
  const speed = scared || ghost.mood === "normal" ? ghostSpeed(state) : demonSpeed(state);

  const here = cellAt(ghost);
  const past = pastCentre(ghost, ghost.direction);
  const next = past > 0 ? neighbour(here, ghost.direction) : here;
  // Ghosts do not turn back, so the cell behind is a barrier to the search as well as to Vaz.
  const behind = past === 0 ? here : neighbour(next, opposite(ghost.direction));
  danger[behind] = Math.min(danger[behind]!, harmless);
  seen.fill(0);
  seen[behind] = seen[next] = 1;

  let distance = (past > 0 ? CELL - past : -past) - REACH.ghost;
  for (let wave = [next]; wave.length > 0; distance += CELL) {
    const ticks = harmless + Math.max(0, distance - headStart) / speed;
    if (ticks > FORESIGHT) return;
    const following: number[] = [];
    for (const cell of wave) {
      if (ticks < danger[cell]!) danger[cell] = ticks;
      for (const way of maze.ghostExits[cell]!) {
        const further = neighbour(cell, way);
        if (!seen[further]) following.push(further);
        seen[further] = 1;
      }
    }
    wave = following;
  }
}

export function dangerFrom(state: State, maze: Maze, ghosts: readonly Ghost[]): Float32Array {
  const danger = new Float32Array(CELLS).fill(Infinity);
  for (const ghost of ghosts) if (ghost.mood !== "eyes") markGhost(state, maze, ghost, danger);
  return danger;
}
