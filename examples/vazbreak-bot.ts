// A VazBreak bot: five-quarters simulate vazbreak --bot examples/vazbreak-bot.ts

/** The part of the game's state that this bot reads. Distances are pixels, and speeds are pixels a tick. */
interface State {
  tick: number;
  paddle: { x: number; width: number };
  balls: { x: number; y: number; vx: number; vy: number }[];
}

const SERVE = 4;

/** Bits 8 to 19 of an input are where the player points, in quarters of a pixel. */
const pointAt = (x: number): number => Math.round(4 * Math.max(1, x)) << 8;

export default function play({ tick, paddle, balls }: State): number {
  const [ball] = balls;
  if (!ball) return 0;
  // Meeting the ball with a changing part of the paddle sends it all over the wall.
  const offset = (paddle.width / 3) * Math.sin(tick / 50);
  return pointAt(ball.x + ball.vx + offset) | (tick % 2 === 0 ? SERVE : 0);
}
