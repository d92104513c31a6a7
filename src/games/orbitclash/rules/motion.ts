// How everything flies. The rules, the fall line and the AI's forecasts all use these.
import { clamp, nearest, wrap } from "../../../core/geometry.ts";
import type { Body, State, Well } from "./state.ts";
import { FIELD } from "./tuning.ts";

export const wraps = (state: State): boolean => state.options.edges === "wrap";

/** The shortest way across, and down, for an offset between two things. */
export const across = (dx: number, wrapping: boolean): number => (wrapping ? nearest(dx, FIELD.width) : dx);
export const down = (dy: number, wrapping: boolean): number => (wrapping ? nearest(dy, FIELD.height) : dy);

export function fall(body: Body, wells: readonly Well[], ticks: number): void {
  for (const well of wells) {
    const dx = well.x - body.x;
    const dy = well.y - body.y;
    const squared = dx * dx + dy * dy;
    // Below the surface the pull would grow without limit.
    if (squared > well.reach * well.reach || squared < well.radius * well.radius) continue;
    const share = (well.pull * ticks) / (squared * Math.sqrt(squared));
    body.vx += dx * share;
    body.vy += dy * share;
  }
}

export function limitSpeed(body: Body, top: number): void {
  const squared = body.vx * body.vx + body.vy * body.vy;
  if (squared <= top * top) return;
  const share = top / Math.sqrt(squared);
  body.vx *= share;
  body.vy *= share;
}

/** Thrust can always steer and brake, but adds no speed past `top`. */
export function propel(body: Body, ax: number, ay: number, top: number): void {
  const before = Math.sqrt(body.vx * body.vx + body.vy * body.vy);
  body.vx += ax;
  body.vy += ay;
  limitSpeed(body, Math.max(top, before));
}

/** Turns back a body that would cross an edge, before it moves, so that each tick's path is one straight sweep. */
export function turnAtEdge(body: Body, margin: number): boolean {
  const side = body.x + body.vx < margin || body.x + body.vx > FIELD.width - margin;
  const end = body.y + body.vy < margin || body.y + body.vy > FIELD.height - margin;
  if (side) body.vx = -body.vx;
  if (end) body.vy = -body.vy;
  return side || end;
}

export function move(body: Body, ticks: number, wrapping: boolean, margin: number): void {
  body.x += body.vx * ticks;
  body.y += body.vy * ticks;
  if (wrapping) {
    body.x = wrap(body.x, FIELD.width);
    body.y = wrap(body.y, FIELD.height);
    return;
  }
  const pastSide = body.x - clamp(body.x, margin, FIELD.width - margin);
  const pastEnd = body.y - clamp(body.y, margin, FIELD.height - margin);
  body.x -= 2 * pastSide;
  body.y -= 2 * pastEnd;
  if (pastSide * body.vx > 0) body.vx = -body.vx;
  if (pastEnd * body.vy > 0) body.vy = -body.vy;
}

/** Bounces `body` off something that it cannot move, if they are closing. Returns how fast they were. */
export function rebound(body: Body, off: Body, nx: number, ny: number): number {
  const closing = Math.max(0, (off.vx - body.vx) * nx + (off.vy - body.vy) * ny);
  body.vx += 2 * closing * nx;
  body.vy += 2 * closing * ny;
  return closing;
}
