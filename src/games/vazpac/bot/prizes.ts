// What a bot would like to reach.
import { speedOf } from "../rules/ghosts.ts";
import { CELL, cellAt, CELLS, neighbour } from "../rules/grid.ts";
import { type Maze, TILE } from "../rules/maze.ts";
import { courseOf, COURSES } from "../rules/menu.ts";
import type { State, Vaz } from "../rules/state.ts";
import { VAZ } from "../rules/tuning.ts";

const WORTH = {
  pellet: 1,
  straggler: 0.5,
  sparePill: 0.05,
  pillPerGhost: 0.8,
  food: 1,
  gun: 2,
  ghost: 1.5,
  partner: 20,
} as const;
/** In cells. A pill is worth taking for the ghosts this near. */
const PILL_RANGE = 7;

/** By cell. `greed` scales whatever does not help to clear the level. */
export function prizesFor(state: State, maze: Maze, vaz: Vaz, greed: number): Float32Array {
  const prizes = new Float32Array(CELLS);
  const steps = maze.stepsTo(cellAt(vaz));
  let pursuers = 0;
  for (const ghost of state.ghosts) {
    const cell = cellAt(ghost);
    if (ghost.mood === "scared") {
      const chase = (steps[cell]! * CELL) / (VAZ.speed - speedOf(state, ghost) / 2);
      if (chase < ghost.moodLeft) prizes[cell]! += greed * WORTH.ghost;
    } else if (ghost.mood !== "eyes" && steps[cell]! <= PILL_RANGE)
      pursuers += ghost.mood === "normal" ? 1 : 3;
  }
  for (const cell of maze.lanes) {
    const tile = state.pellets[cell];
    if (tile === TILE.pellet) {
      // Finishing a row now saves coming back for it.
      const company = maze.exits[cell]!.filter((way) => state.pellets[neighbour(cell, way)] === TILE.pellet);
      prizes[cell]! += WORTH.pellet + WORTH.straggler * Math.max(0, 2 - company.length);
    }
    if (tile === TILE.pill) prizes[cell]! += WORTH.sparePill + WORTH.pillPerGhost * pursuers;
  }
  for (const food of state.foods)
    prizes[cellAt(food)]! += courseOf(food.kind) === COURSES.gun ? WORTH.gun : greed * WORTH.food;
  for (const partner of state.vazes) if (partner.caught) prizes[cellAt(partner)]! += WORTH.partner;
  return prizes;
}
