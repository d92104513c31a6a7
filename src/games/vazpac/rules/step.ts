import type { Inputs } from "../../../core/rules.ts";
import { resolveContacts } from "./contact.ts";
import { raiseDemons } from "./demons.ts";
import type { Emit } from "./events.ts";
import { moveFood } from "./food.ts";
import { moveGhosts } from "./ghosts.ts";
import { fireGuns, moveBullets } from "./gun.ts";
import { mazeOf } from "./maze.ts";
import { mazeFor } from "./mazes.ts";
import { sceneBefore } from "./pace.ts";
import { eatPellets } from "./pellets.ts";
import { enter, freshLevel, getReady } from "./start.ts";
import { isDemo, type State } from "./state.ts";
import { GO_TICKS, PHASE_TICKS, SCENE } from "./tuning.ts";
import { moveVazes, readInputs } from "./vaz.ts";

function play(state: State, emit: Emit): void {
  const maze = mazeOf(state.maze.tiles);
  state.progress.ticks++;
  moveVazes(state, maze);
  eatPellets(state, maze, emit);
  if (state.pelletsLeft === 0) {
    enter(state, "clear");
    return emit({ type: "level-clear" });
  }
  fireGuns(state, emit);
  moveBullets(state, maze, emit);
  moveGhosts(state, maze, emit);
  raiseDemons(state, maze, emit);
  moveFood(state, maze, emit);
  resolveContacts(state, emit);
  if (!isDemo(state) && state.vazes.every((vaz) => vaz.caught)) {
    state.lives--;
    state.progress.deaths++;
    enter(state, "dying");
    emit({ type: "life-lost" });
  }
}

function afterDeath(state: State, emit: Emit): void {
  if (state.lives > 0) return getReady(state);
  enter(state, "over");
  emit({ type: "game-over" });
}

function afterClear(state: State, emit: Emit): void {
  if (state.custom) return enter(state, "over");
  state.level++;
  Object.assign(state, freshLevel(mazeFor(state)));
  getReady(state);
  if (sceneBefore(state.level) === null) emit({ type: "level-start" });
  else enter(state, "scene");
}

function playScene(state: State, emit: Emit): void {
  const skipped = state.clock >= SCENE.skipFrom && state.vazes.some((vaz) => vaz.pressed);
  if (skipped || state.clock === PHASE_TICKS.scene) enter(state, "ready");
  else if (state.clock % SCENE.bar === 1)
    emit({ type: "scene-bar", scene: sceneBefore(state.level)!, bar: Math.floor(state.clock / SCENE.bar) });
}

export function step(state: State, inputs: Inputs, emit: Emit): void {
  if (state.tick++ === 0 && !isDemo(state)) emit({ type: "game-start" });
  state.clock++;
  readInputs(state, inputs);
  switch (state.phase) {
    case "ready":
      if (state.clock === PHASE_TICKS.ready - GO_TICKS) emit({ type: "go" });
      if (state.clock === PHASE_TICKS.ready) enter(state, "play");
      break;
    case "play":
      play(state, emit);
      break;
    case "dying":
      if (state.clock === PHASE_TICKS.dying) afterDeath(state, emit);
      break;
    case "clear":
      if (state.clock === PHASE_TICKS.clear) afterClear(state, emit);
      break;
    case "scene":
      playScene(state, emit);
      break;
  }
}
