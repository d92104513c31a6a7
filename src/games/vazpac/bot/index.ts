// At each cell a bot looks down every way out, as far as it could get ahead of the ghosts.
// It wants a way that leaves room to run, and among those the one with the best prize nearest.
import type { Bot, Skill } from "../../../core/game.ts";
import { between, chance, type Random, seeded } from "../../../core/random.ts";
import {
  CELL,
  cellAt,
  CELLS,
  type Direction,
  neighbour,
  opposite,
  pastCentre,
  within,
} from "../rules/grid.ts";
import { type Maze, mazeOf, TILE } from "../rules/maze.ts";
import { FIRE, type State, steering, type Vaz } from "../rules/state.ts";
import { VAZ } from "../rules/tuning.ts";
import { dangerFrom } from "./danger.ts";
import { prizesFor } from "./prizes.ts";

interface Habits {
  /** How far off it notices a ghost, in px. */
  sight: number;
  /** How many cells of open road it wants ahead. */
  room: number;
  /** How near to a cell's centre it gets before it turns, in px. Early cuts the corner; earlier than 9 misses its pellet. */
  cornering: number;
  /** How often it passes a cell without a thought. */
  lapse: number;
  greed: number;
}

const HABITS: Record<Exclude<Skill, "idle">, Habits> = {
  novice: { sight: 100, room: 3, cornering: 0, lapse: 0.3, greed: 0.4 },
  regular: { sight: 150, room: 4, cornering: 3, lapse: 0.18, greed: 0.7 },
  expert: { sight: 200, room: 6, cornering: 6, lapse: 0.1, greed: 1 },
  ace: { sight: 300, room: 7, cornering: 9, lapse: 0, greed: 1 },
};

const TICKS_A_CELL = CELL / VAZ.speed;
/** How much sooner than a ghost it means to be on any cell, in ticks. */
const MARGIN = 3;
/** What a prize keeps of its pull for each cell of distance. */
const FADE = 0.82;
/** Against dithering: what a prize behind keeps of its pull. */
const RELUCTANCE = 0.6;

/** Or it would circle in safety for ever: it settles for a cell less room after this many ticks with no pellet. */
const PATIENCE = 60;
const LEAST_ROOM = 3;
/** What a way keeps of its pull when it would use up a pill with no ghost about. */
const THRIFT = 0.2;

interface Outlook {
  /** In cells, with a fraction for how close the first one is. */
  room: number;
  pull: number;
}

const seen = new Uint8Array(CELLS);

function lookDown(
  state: State,
  maze: Maze,
  vaz: Vaz,
  way: Direction,
  danger: Float32Array,
  prizes: Float32Array,
): Outlook {
  const here = cellAt(vaz);
  const first = neighbour(here, way);
  seen.fill(0);
  seen[here] = seen[first] = 1;
  let ticks = (CELL - pastCentre(vaz, way)) / VAZ.speed;
  const outlook = { room: Math.min(0, danger[first]! - ticks - MARGIN) / TICKS_A_CELL, pull: 0 };
  let refuge = false;
  let weight = 1;
  for (let wave = [first]; wave.length > 0; ticks += TICKS_A_CELL, weight *= FADE) {
    const safe = wave.filter((cell) => ticks + MARGIN <= danger[cell]!);
    if (safe.length > 0) outlook.room++;
    wave = [];
    for (const cell of safe) {
      outlook.pull = Math.max(outlook.pull, weight * prizes[cell]!);
      refuge ||= state.pellets[cell] === TILE.pill;
      for (const exit of maze.exits[cell]!) {
        const next = neighbour(cell, exit);
        if (!seen[next]) wave.push(next);
        seen[next] = 1;
      }
    }
  }
  if (state.pellets[first] === TILE.pill && prizes[first]! < 1) outlook.pull *= THRIFT;
  if (refuge) outlook.room = Infinity;
  return outlook;
}

/** `hunger` is the ticks since the last pellet went. */
function chooseWay(state: State, vaz: Vaz, habits: Habits, hunger: number, random: Random): Direction {
  const maze = mazeOf(state.maze.tiles);
  const noticed = state.ghosts.filter((ghost) => within(vaz, ghost, habits.sight));
  const danger = dangerFrom(state, maze, noticed);
  const prizes = prizesFor(state, maze, vaz, habits.greed);
  const enoughRoom = Math.max(LEAST_ROOM, habits.room - Math.floor(hunger / PATIENCE));
  let best = { way: vaz.direction, room: -Infinity, pull: 0 };
  for (const way of maze.exits[cellAt(vaz)]!) {
    const outlook = lookDown(state, maze, vaz, way, danger, prizes);
    const room = Math.min(enoughRoom, outlook.room);
    const pull =
      (outlook.pull + 1e-9) * between(random, 0.9, 1) * (way === opposite(vaz.direction) ? RELUCTANCE : 1);
    if (room > best.room || (room === best.room && pull > best.pull)) best = { way, room, pull };
  }
  return best.way;
}

export function bot(skill: Skill, seed: number): Bot<State> {
  if (skill === "idle") return () => 0;
  const habits = HABITS[skill];
  const random = seeded(seed);
  let last = { cell: -1, tick: 0 };
  let meal = { left: 0, tick: 0 };
  let input = 0;
  return (state, seat) => {
    const vaz = state.vazes[seat]!;
    if (state.phase !== "play" || vaz.caught) return 0;
    if (state.pelletsLeft !== meal.left || state.clock === 0)
      meal = { left: state.pelletsLeft, tick: state.tick };
    const cell = cellAt(vaz);
    const due = cell !== last.cell || Math.abs(state.tick - last.tick) > TICKS_A_CELL;
    if (due && Math.abs(pastCentre(vaz, vaz.direction)) <= habits.cornering) {
      last = { cell, tick: state.tick };
      const way = chance(random, habits.lapse)
        ? vaz.direction
        : chooseWay(state, vaz, habits, state.tick - meal.tick, random);
      const threatened = state.ghosts.some(
        (ghost) => ghost.mood !== "scared" && within(vaz, ghost, habits.sight),
      );
      input = steering(way) | (vaz.gun > 0 && threatened ? FIRE : 0);
    }
    return input;
  };
}
