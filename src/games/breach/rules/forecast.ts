// What a ball will do, found by flying a copy of it under the real rules. The aim line and the bots use it.
import { carry } from "./paddle.ts";
import type { Ball, State } from "./state.ts";

export interface Forecast {
  world: State;
  ball: Ball;
}

/** A copy that `fly` may change, with the paddle held still at `facing` and a waiting ball let go. */
export function forecast(state: State, real: Ball, facing: number): Forecast {
  const ball = { ...real };
  const world = {
    ...state,
    paddle: { ...state.paddle, facing, turn: 0 },
    powers: { ...state.powers, catch: 0 },
    balls: [ball],
    items: [],
    // With no nudge due, a forecast never draws on the random generator.
    fruitless: 0,
  };
  if (ball.held !== null) carry(world, ball, ball.held);
  ball.held = null;
  return { world, ball };
}
