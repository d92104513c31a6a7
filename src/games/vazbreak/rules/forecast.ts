import type { Point } from "../../../core/geometry.ts";
import { seconds } from "../../../core/time.ts";
import { BLOCKS, EMPTY, isTarget } from "./block-kinds.ts";
import { BORDER, fly, impact, tempoOf, turn } from "./flight.ts";
import type { Ball, State } from "./state.ts";
import { BALL } from "./tuning.ts";
import { setTile } from "./wall.ts";

export interface Forecast {
  /** The start, each bounce, and the end. */
  path: Point[];
  ticks: number;
  /** The tiles that it hurts on the way. */
  hits: string[];
}

/** Where a ball will go until it is level with the paddle, as far as can be told from how things stand. */
export function forecast(state: State, from: Ball, most = seconds(6)): Forecast {
  const ball = { ...from };
  const wall = { ...state.wall };
  const tempo = tempoOf(state);
  const path = [{ x: ball.x, y: ball.y }];
  const hits: string[] = [];
  const meet: Parameters<typeof fly>[3] = (touch) => {
    const tile = wall.cells[touch.cell]!;
    const result = touch.cell === BORDER ? "held" : impact(state, tile, touch);
    if (result !== "through") turn(ball, touch);
    if (result !== "held") {
      setTile(wall, touch.cell, (result === "hit" && BLOCKS[tile]!.next) || EMPTY);
      if (isTarget(tile)) hits.push(tile);
    }
    path.push({ x: ball.x, y: ball.y });
  };
  let ticks = 0;
  for (; ticks < most && (ball.y <= BALL.restY || ball.vy < 0); ticks++) fly(wall, ball, tempo, meet);
  path.push({ x: ball.x, y: Math.min(ball.y, BALL.restY) });
  return { path, ticks, hits };
}
