// Where a ghost at large goes next.
import { length, type Point } from "../../../core/geometry.ts";
import { chance, pick } from "../../../core/random.ts";
import { AREA, cellAt, centreOf, type Direction, DX, DY } from "./grid.ts";
import { cheapest, type Maze, onward } from "./maze.ts";
import type { Ghost, GhostColour, State, Vaz } from "./state.ts";
import { GHOST, HUNT, KEENNESS } from "./tuning.ts";

const CORNERS: Record<GhostColour, Point> = {
  red: { x: AREA.x + AREA.width, y: AREA.y },
  violet: { x: AREA.x, y: AREA.y },
  blue: { x: AREA.x + AREA.width, y: AREA.y + AREA.height },
  green: { x: AREA.x, y: AREA.y + AREA.height },
};

const apart = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

const ahead = (vaz: Vaz, distance: number): Point => ({
  x: vaz.x + DX[vaz.direction] * distance,
  y: vaz.y + DY[vaz.direction] * distance,
});

/** The nearest Vaz who is still free. */
export function preyOf(state: State, ghost: Ghost): Vaz | undefined {
  let prey: Vaz | undefined;
  for (const vaz of state.vazes) {
    if (!vaz.caught && (!prey || apart(ghost, vaz) < apart(ghost, prey))) prey = vaz;
  }
  return prey;
}

/** In Remix the ghosts take turns at scattering to their corners and chasing. */
export const scattering = (state: State, clock = state.clock): boolean =>
  state.options.mode === "remix" && clock % (HUNT.scatter + HUNT.chase) < HUNT.scatter;

/** The place that a ghost makes for, unless it is scared. */
export function targetOf(state: State, ghost: Ghost, prey: Vaz): Point {
  if (state.options.mode === "classic" || ghost.mood === "demonic") return prey;
  if (scattering(state)) return CORNERS[ghost.colour];
  switch (ghost.colour) {
    case "red":
      return prey;
    case "violet":
      return ahead(prey, HUNT.ambushLead);
    case "blue": {
      // The far side of Vaz from the first ghost, which is red.
      const pivot = ahead(prey, HUNT.pincerLead);
      const partner = state.ghosts[0]!;
      return { x: 2 * pivot.x - partner.x, y: 2 * pivot.y - partner.y };
    }
    case "green":
      return apart(ghost, prey) > HUNT.shyDistance ? prey : CORNERS.green;
  }
}

function keenness(state: State, { mood, colour }: Ghost): number {
  if (mood === "demonic") return 1;
  if (mood === "scared") return GHOST.flees;
  return state.options.mode === "remix" || colour === "violet" ? 1 - HUNT.whim : KEENNESS[colour];
}

export function hunt(state: State, maze: Maze, ghost: Ghost, cell: number): Direction {
  const ways = onward(maze.exits[cell]!, ghost.direction);
  if (ways.length === 1) return ways[0]!;
  const prey = preyOf(state, ghost);
  if (!prey || !chance(state.random, keenness(state, ghost))) return pick(state.random, ways);

  if (ghost.mood === "scared" || ghost.mood === "demonic") {
    const steps = maze.stepsTo(cellAt(prey));
    const sign = ghost.mood === "scared" ? -1 : 1;
    return cheapest(cell, ways, (next) => sign * steps[next]!);
  }
  // Only demons know the maze. The rest go as the crow flies, so walls and tunnels can fool them.
  const target = targetOf(state, ghost, prey);
  return cheapest(cell, ways, (next) => apart(centreOf(next), target));
}
