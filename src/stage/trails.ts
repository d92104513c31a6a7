import type { Point } from "../core/geometry.ts";

interface Spot extends Point {
  time: number;
}

/** Further than this between two frames is a wrap or a respawn. */
const JUMP = 90;
/** In radians. */
const STRAIGHT = 1e-4;

/** Remembers where things have been, which a game's state does not. */
export class Trails {
  #last = new Map<string | number, Spot[]>();
  #next = new Map<string | number, Spot[]>();
  #time = 0;

  /** Starts a frame at `time`, in ticks. Trails that the last frame left out are gone. */
  begin(time: number): void {
    [this.#last, this.#next] = [this.#next, this.#last];
    this.#next.clear();
    this.#time = time;
  }

  clear(): void {
    this.#next.clear();
  }

  /** The places of `id` over the last `ticks`, oldest first, ending here. */
  extend(id: string | number, x: number, y: number, ticks: number): readonly Point[] {
    const time = this.#time;
    const spots = this.#last.get(id) ?? [];
    const head = spots.at(-1);
    if (head && Math.hypot(x - head.x, y - head.y) > JUMP) spots.length = 0;
    // The head follows the thing, and is left behind once a step of the trail's length has passed.
    if (spots.length > 1 && spots.at(-1)!.time - spots.at(-2)!.time < Math.max(0.9, ticks / 30)) spots.pop();
    spots.push({ x, y, time });
    while (time - spots[0]!.time > ticks) spots.shift();
    this.#next.set(id, spots);
    return spots;
  }
}

/** The outline of a ribbon along `spots` that widens from nothing to `width`. */
export function ribbon(spots: readonly Point[], width: number): Point[] {
  const left: Point[] = [];
  const right: Point[] = [];
  for (const [index, { x, y }] of spots.entries()) {
    const from = spots[index - 1] ?? { x, y };
    const to = spots[index + 1] ?? { x, y };
    // Most trails are straight, and a shape with fewer corners is far quicker to fill.
    const bend = (x - from.x) * (to.y - y) - (y - from.y) * (to.x - x);
    const onward = (x - from.x) * (to.x - x) + (y - from.y) * (to.y - y);
    if (Math.abs(bend) < STRAIGHT * onward) continue;
    const reach = (width * index) / (spots.length - 1) / 2 / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
    const [nx, ny] = [(from.y - to.y) * reach, (to.x - from.x) * reach];
    left.push({ x: x + nx, y: y + ny });
    right.push({ x: x - nx, y: y - ny });
  }
  return left.concat(right.reverse());
}
