import type { Inputs } from "../../../core/rules.ts";
import { CAMPAIGN } from "../levels/campaign.ts";
import { drainBalls, moveBalls } from "./balls.ts";
import { burnFuses } from "./breaking.ts";
import type { Emit } from "./events.ts";
import { SERVE } from "./input.ts";
import { fireLaser } from "./laser.ts";
import { movePaddle } from "./paddle.ts";
import { moveDrops } from "./pickups.ts";
import { readyBall } from "./serve.ts";
import { wallFor } from "./start.ts";
import { isRemix, type State } from "./state.ts";
import { CLEAR_BONUS, FIELD, PAUSE } from "./tuning.ts";
import { slide } from "./wall.ts";

/** Ends a rally, and with it everything that the rally had earned or set off. */
function stop(state: State, phase: State["phase"]): void {
  Object.assign(state, {
    phase,
    phaseAt: state.tick,
    balls: [],
    drops: [],
    bolts: [],
    powers: {},
    combo: 0,
    tips: 0,
  });
}

function clearWall(state: State, emit: Emit): void {
  const { level, options } = state;
  const last =
    state.custom ||
    level - options.level + 1 === options.walls ||
    (isRemix(state) && level === CAMPAIGN.length);
  state.score += CLEAR_BONUS;
  state.fuses = [];
  if (!last) state.level++;
  emit({ type: "level-clear", balls: state.balls.length });
  if (last) emit({ type: "victory" });
  stop(state, last ? "won" : "cleared");
}

function loseBalls(state: State, emit: Emit): void {
  const lost = drainBalls(state);
  for (const { x } of lost) emit({ type: "ball-lost", x, y: FIELD.height });
  if (state.balls.length > 0) return;
  state.paddles--;
  state.round.misses++;
  emit({ type: "life-lost", x: lost[0]!.x, y: FIELD.height });
  if (state.paddles === 0) emit({ type: "game-over" });
  stop(state, state.paddles === 0 ? "lost" : "missed");
}

function resume(state: State): void {
  if (state.phase === "cleared") {
    state.wall = wallFor(state.options.mode, state.level);
    state.round = { level: state.level, began: state.tick, misses: 0, pickups: 0 };
    state.paddle.x = FIELD.middle;
  }
  state.phase = "play";
  state.phaseAt = state.tick;
  readyBall(state);
}

export function step(state: State, [input = 0]: Inputs, emit: Emit): void {
  const served = !state.serving && (input & SERVE) !== 0;
  const { phase } = state;
  state.serving = (input & SERVE) !== 0;
  if (phase === "play" && state.tick === state.round.began) emit({ type: "level-start" });
  state.tick++;
  movePaddle(state, input);
  slide(state.wall);

  if (phase === "demo") moveBalls(state, false, emit);
  else if (phase === "play") {
    moveBalls(state, served, emit);
    fireLaser(state, emit);
    moveDrops(state, emit);
    burnFuses(state, emit);
    if (state.wall.left === 0) clearWall(state, emit);
    else loseBalls(state, emit);
  } else if ((phase === "missed" || phase === "cleared") && state.tick >= state.phaseAt + PAUSE[phase]) {
    resume(state);
  }
}
