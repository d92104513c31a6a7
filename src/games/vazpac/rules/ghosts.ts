import { pick, whole } from "../../../core/random.ts";
import type { Emit } from "./events.ts";
import { cellAt, centreOf, type Direction, LEFT, neighbour, opposite, RIGHT, travel } from "./grid.ts";
import { hunt, scattering } from "./hunting.ts";
import { cheapest, type Maze, onward } from "./maze.ts";
import { demonSpeed, ghostCount, ghostSpeed, scareTicks } from "./pace.ts";
import { type Ghost, type GhostColour, isDemo, type Mood, type State } from "./state.ts";
import { GHOST } from "./tuning.ts";

const LINE_UP: Record<State["options"]["mode"], readonly GhostColour[]> = {
  classic: ["red", "green", "blue"],
  remix: ["red", "violet", "blue", "green"],
};

export function newGhosts(state: State, maze: Maze): Ghost[] {
  const colours = LINE_UP[state.options.mode];
  const count = isDemo(state) ? 2 * colours.length : ghostCount(state);
  return Array.from({ length: count }, (_, index) => ({
    ...centreOf(maze.jail[Math.floor(((index + 0.5) * maze.jail.length) / count)]!),
    direction: index % 2 ? LEFT : RIGHT,
    colour: colours[index % colours.length]!,
    mood: "normal",
    moodLeft: 0,
    humbled: false,
    sentence: whole(state.random, ...GHOST.jailStay),
  }));
}

export const atLarge = (maze: Maze, ghost: Ghost): boolean =>
  ghost.mood !== "eyes" && maze.stepsToLanes[cellAt(ghost)] === 0;

export function setMood(ghost: Ghost, mood: Mood, ticks = 0): void {
  ghost.humbled = mood === "scared" && (ghost.humbled || ghost.mood === "demonic");
  ghost.mood = mood;
  ghost.moodLeft = ticks;
}

function turnRound(maze: Maze, ghost: Ghost): void {
  if (atLarge(maze, ghost)) ghost.direction = opposite(ghost.direction);
}

export function scare(state: State, maze: Maze, ghost: Ghost): void {
  if (ghost.mood === "eyes") return;
  if (ghost.mood !== "scared") turnRound(maze, ghost);
  setMood(ghost, "scared", scareTicks(state));
}

export function speedOf(state: State, ghost: Ghost): number {
  if (ghost.sentence > 0) return GHOST.jailSpeed;
  if (ghost.mood === "eyes") return GHOST.eyesSpeed;
  if (ghost.mood === "demonic") return demonSpeed(state);
  // Rounded to an eighth: see tuning.ts.
  if (ghost.mood === "scared") return Math.round(8 * GHOST.scaredShare * ghostSpeed(state)) / 8;
  return ghostSpeed(state);
}

function wayOn(state: State, maze: Maze, ghost: Ghost, cell: number, emit: Emit): Direction | undefined {
  const ways = maze.ghostExits[cell]!;
  if (ghost.mood === "eyes") {
    if (maze.stepsToJail[cell] !== 0) return cheapest(cell, ways, (next) => maze.stepsToJail[next]!);
    setMood(ghost, "normal");
    ghost.sentence = whole(state.random, ...GHOST.jailStay);
    emit({ type: "ghost-back", colour: ghost.colour, x: ghost.x, y: ghost.y });
    return undefined;
  }
  if (ghost.sentence > 0) {
    const indoors = ways.filter((way) => maze.stepsToJail[neighbour(cell, way)] === 0);
    return indoors.length > 0 ? pick(state.random, onward(indoors, ghost.direction)) : undefined;
  }
  if (maze.stepsToLanes[cell] !== 0) return cheapest(cell, ways, (next) => maze.stepsToLanes[next]!);
  return hunt(state, maze, ghost, cell);
}

export function moveGhosts(state: State, maze: Maze, emit: Emit): void {
  const waveTurns = !isDemo(state) && scattering(state) !== scattering(state, state.clock - 1);
  if (waveTurns) emit({ type: scattering(state) ? "scatter" : "chase" });

  const choose = (ghost: Ghost, cell: number): Direction | undefined => wayOn(state, maze, ghost, cell, emit);
  for (const ghost of state.ghosts) {
    if (waveTurns && ghost.mood === "normal") turnRound(maze, ghost);
    if (ghost.sentence > 0) ghost.sentence--;
    travel(ghost, speedOf(state, ghost), choose);
    if (ghost.moodLeft > 0 && --ghost.moodLeft === 0 && ghost.mood !== "flaring") setMood(ghost, "normal");
  }
}
