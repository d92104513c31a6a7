import type { Inputs } from "../../../core/rules.ts";
import { touchOf } from "./ball.ts";
import { clearLevel, endRun, loseLife, nextLevel, placeBall } from "./campaign.ts";
import { demoInput } from "./demo.ts";
import type { Emit } from "./events.ts";
import { fly } from "./flight.ts";
import { SERVE_BUTTON } from "./input.ts";
import { driftItems, spendPowers } from "./items.ts";
import { carry, turnPaddle } from "./paddle.ts";
import { againstClock, type Ball, enter, type State } from "./state.ts";
import { PAUSE, TIME_ATTACK } from "./tuning.ts";
import { moveSpikes } from "./walls.ts";

/** Returns whether the ball survives. */
function moveBall(state: State, ball: Ball, serving: boolean, emit: Emit): boolean {
  if (ball.held === null) return fly(state, ball, emit);
  carry(state, ball, ball.held);
  if (serving) {
    ball.held = null;
    emit({ type: "serve", ...touchOf(ball) });
  }
  return true;
}

function runClocks(state: State): void {
  state.levelTicks++;
  state.clock++;
}

function play(state: State, serving: boolean, emit: Emit): void {
  if (serving || state.levelTicks > 0) runClocks(state);
  if (state.balls.some((ball) => ball.held === null)) state.fruitless++;
  state.balls = state.balls.filter((ball) => moveBall(state, ball, serving, emit));
  driftItems(state, emit);
  spendPowers(state, emit);
  if (state.blocksLeft === 0) clearLevel(state, emit);
  else if (state.balls.length === 0) loseLife(state, emit);
  else if (againstClock(state.options) && !state.demo && state.clock >= TIME_ATTACK.limit)
    endRun(state, emit);
}

export function step(state: State, inputs: Inputs, emit: Emit): void {
  const input = state.demo ? demoInput(state) : (inputs[0] ?? 0);
  const waited = ++state.tick - state.since;
  turnPaddle(state, input);
  moveSpikes(state, emit);
  switch (state.phase) {
    case "opening":
      if (waited === 1) emit({ type: "level-start", first: state.since === 0 });
      for (const ball of state.balls) carry(state, ball, 0);
      if (waited >= PAUSE.opening) enter(state, "playing");
      break;
    case "playing":
      play(state, (input & SERVE_BUTTON) !== 0, emit);
      break;
    case "lost":
      if (waited < PAUSE.lost) break;
      placeBall(state);
      enter(state, "playing");
      break;
    case "cleared":
      if (waited >= PAUSE.cleared) nextLevel(state);
  }
}
