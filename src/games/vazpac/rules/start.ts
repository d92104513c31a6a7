// Setting up a run, a level and a life.
import { playableLevel } from "../../../core/level-text.ts";
import { seeded, whole } from "../../../core/random.ts";
import type { Setup } from "../../../core/rules.ts";
import { foodGap } from "./food.ts";
import { newGhosts } from "./ghosts.ts";
import { CELL, shift } from "./grid.ts";
import { mazeFormat } from "./maze-format.ts";
import { cellsWith, mazeOf, TILE } from "./maze.ts";
import { mazeFor, mazeFrom } from "./mazes.ts";
import type { Options } from "./options.ts";
import { isDemo, type Phase, type State } from "./state.ts";
import { DEMON } from "./tuning.ts";
import { newVaz } from "./vaz.ts";

export function enter(state: State, phase: Phase): void {
  state.phase = phase;
  state.clock = 0;
}

export const freshLevel = (
  maze: State["maze"],
): Pick<State, "maze" | "pellets" | "pelletsLeft" | "progress"> => ({
  maze,
  pellets: maze.tiles,
  pelletsLeft: cellsWith(maze.tiles, TILE.pellet, TILE.pill).length,
  progress: { ticks: 0, deaths: 0, ghostsEaten: 0, demons: 0, extraLife: false },
});

/** Everyone back to their places. The pellets stay as they are. */
export function getReady(state: State): void {
  const maze = mazeOf(state.maze.tiles);
  state.vazes = state.vazes.map(({ seat, score, held }) => newVaz(maze, seat, score, held));
  // Partners start back to back.
  if (state.vazes.length > 1) for (const vaz of state.vazes) shift(vaz, vaz.direction, CELL / 2);
  state.ghosts = newGhosts(state, maze);
  state.foods = [];
  state.bullets = [];
  state.chain = 0;
  state.untilDemon = whole(state.random, ...DEMON.gap);
  state.untilFood = foodGap(state);
  state.gunDue = true;
  enter(state, isDemo(state) ? "play" : "ready");
}

export function start({ seed, seats, options: { custom, ...options } }: Setup<Options>): State {
  const random = seeded(seed);
  const { level, lives } = options;
  const maze = custom ? mazeFrom(playableLevel(mazeFormat, custom)) : mazeFor({ options, level, random });
  const state: State = {
    options,
    custom: custom !== "",
    random,
    tick: 0,
    phase: "ready",
    clock: 0,
    level,
    lives,
    ...freshLevel(maze),
    chain: 0,
    untilDemon: 0,
    untilFood: 0,
    gunDue: true,
    tasted: [],
    vazes: Array.from({ length: seats }, (_, seat) => newVaz(mazeOf(maze.tiles), seat, 0, 0)),
    ghosts: [],
    foods: [],
    bullets: [],
  };
  getReady(state);
  return state;
}
