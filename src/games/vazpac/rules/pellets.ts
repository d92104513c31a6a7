import { withTile } from "../../../core/tiles.ts";
import { rescue } from "./contact.ts";
import type { Emit } from "./events.ts";
import { scare } from "./ghosts.ts";
import { cellAt, centreOf, within } from "./grid.ts";
import { type Maze, TILE } from "./maze.ts";
import { award } from "./score.ts";
import type { State } from "./state.ts";
import { POINTS, REACH } from "./tuning.ts";

export function eatPellets(state: State, maze: Maze, emit: Emit): void {
  for (const vaz of state.vazes) {
    const cell = cellAt(vaz);
    const tile = state.pellets[cell];
    if (vaz.caught || (tile !== TILE.pellet && tile !== TILE.pill)) continue;
    const { x, y } = centreOf(cell);
    if (!within(vaz, { x, y }, REACH.pellet)) continue;
    state.pellets = withTile(state.pellets, cell, TILE.lane);
    state.pelletsLeft--;
    if (tile === TILE.pellet) {
      emit({ type: "pellet", seat: vaz.seat, left: state.pelletsLeft, x, y });
      award(state, vaz, POINTS.pellet, emit);
      continue;
    }
    emit({ type: "pill", seat: vaz.seat, x, y });
    award(state, vaz, POINTS.pill, emit);
    state.chain = 0;
    for (const ghost of state.ghosts) scare(state, maze, ghost);
    for (const partner of state.vazes) if (partner.caught) rescue(vaz, partner, emit);
  }
}
