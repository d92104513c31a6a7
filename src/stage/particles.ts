import type { Sparks } from "../core/effects.ts";
import { TAU } from "../core/trig.ts";
import type { Context } from "./canvas-pen.ts";

// A particle is a run of numbers in one array, so none is ever allocated.
const [X, Y, VX, VY, FALL, DRAG, LIFE, FADE, SIZE, INK, STRIDE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** Opacity comes in this many steps, so that a batch can share one. */
const SHADES = 8;
const STREAK = { ticks: 2.4, width: 1.3, shortest: 1.5 } as const;
const MOST_STRANDS = 3;
const USUAL = { life: 36, drag: 0.955, fallingDrag: 0.985 } as const;

/** A pool of sparks. When it is full, new ones take the place of old ones. */
export class Particles {
  count = 0;
  readonly #limit: number;
  readonly #pool: Float32Array;
  readonly #colours: string[] = [];
  /** Linked lists through the pool, one for each colour, shade and shape. */
  readonly #next: Int32Array;
  #heads = new Int32Array(0);
  #victim = 0;

  constructor(limit: number) {
    this.#limit = limit;
    this.#pool = new Float32Array(limit * STRIDE);
    this.#next = new Int32Array(limit);
  }

  emit(x: number, y: number, colour: string, sparks: Sparks): void {
    const {
      count,
      speed,
      life = USUAL.life,
      angle = 0,
      spread = TAU,
      vx = 0,
      vy = 0,
      fall = 0,
      size = 0,
      scatter = 0,
    } = sparks;
    if (this.count === 0) this.#colours.length = 0;
    if (!this.#colours.includes(colour)) this.#colours.push(colour);
    const ink = this.#colours.indexOf(colour);
    const pool = this.#pool;
    for (let i = 0; i < count; i++) {
      const at = STRIDE * (this.count < this.#limit ? this.count++ : this.#victim++ % this.#limit);
      const heading = angle + (Math.random() - 0.5) * spread;
      const pace = speed * (0.2 + 0.8 * Math.random());
      pool[at + X] = x + scatter * (2 * Math.random() - 1);
      pool[at + Y] = y + scatter * (2 * Math.random() - 1);
      pool[at + VX] = vx + pace * Math.cos(heading);
      pool[at + VY] = vy + pace * Math.sin(heading);
      pool[at + FALL] = fall;
      pool[at + DRAG] = fall ? USUAL.fallingDrag : USUAL.drag;
      pool[at + LIFE] = 1;
      pool[at + FADE] = 1 / (life * (0.5 + 0.5 * Math.random()));
      pool[at + SIZE] = size;
      pool[at + INK] = ink;
    }
  }

  step(): void {
    const pool = this.#pool;
    for (let at = (this.count - 1) * STRIDE; at >= 0; at -= STRIDE) {
      pool[at + X]! += pool[at + VX]! *= pool[at + DRAG]!;
      pool[at + Y]! += pool[at + VY] = pool[at + VY]! * pool[at + DRAG]! + pool[at + FALL]!;
      pool[at + LIFE]! -= pool[at + FADE]!;
      if (pool[at + LIFE]! <= 0) {
        const last = --this.count * STRIDE;
        pool.copyWithin(at, last, last + STRIDE);
      }
    }
  }

  /** `context` is in device pixels, `scale` of them to a unit. */
  draw(context: Context, scale: number, blend: number): void {
    if (this.count === 0) return;
    const heads = this.#sort();
    context.save();
    context.globalCompositeOperation = "lighter";
    context.lineCap = "butt";
    // Without a GPU, a line one pixel wide costs a fifth of any other, so a thin streak is a few side by side.
    const width = STREAK.width * scale;
    const strands = width < MOST_STRANDS + 0.5 ? Math.max(1, Math.round(width)) : 1;
    context.lineWidth = width < MOST_STRANDS + 0.5 ? Math.min(1, width) : width;
    for (let batch = 0; batch < heads.length; batch++) {
      if (heads[batch]! < 0) continue;
      context.fillStyle = context.strokeStyle = this.#colours[Math.floor(batch / 2 / SHADES)]!;
      context.globalAlpha = Math.min(1, (((batch >> 1) % SHADES) + 1) / (SHADES - 2));
      context.beginPath();
      if (batch & 1) this.#drawSquares(context, heads[batch]!, scale, blend - 1);
      else this.#drawStreaks(context, heads[batch]!, scale, blend - 1, strands);
    }
    context.restore();
  }

  #sort(): Int32Array {
    const pool = this.#pool;
    const batches = this.#colours.length * SHADES * 2;
    if (this.#heads.length !== batches) this.#heads = new Int32Array(batches);
    const heads = this.#heads.fill(-1);
    for (let i = 0, at = 0; i < this.count; i++, at += STRIDE) {
      const shade = Math.ceil(pool[at + LIFE]! * SHADES) - 1;
      const batch = (pool[at + INK]! * SHADES + shade) * 2 + (pool[at + SIZE]! > 0 ? 1 : 0);
      this.#next[i] = heads[batch]!;
      heads[batch] = i;
    }
    return heads;
  }

  // Squares on whole pixels need no smoothing, which halves their cost.
  #drawSquares(context: Context, first: number, scale: number, lag: number): void {
    const pool = this.#pool;
    for (let i = first; i >= 0; i = this.#next[i]!) {
      const at = i * STRIDE;
      const side = Math.max(1, Math.round(pool[at + SIZE]! * scale));
      const x = (pool[at + X]! + pool[at + VX]! * lag) * scale - side / 2;
      const y = (pool[at + Y]! + pool[at + VY]! * lag) * scale - side / 2;
      context.rect(Math.round(x), Math.round(y), side, side);
    }
    context.fill();
  }

  #drawStreaks(context: Context, first: number, scale: number, lag: number, strands: number): void {
    const pool = this.#pool;
    for (let i = first; i >= 0; i = this.#next[i]!) {
      const at = i * STRIDE;
      const vx = pool[at + VX]! * scale;
      const vy = pool[at + VY]! * scale;
      const x = pool[at + X]! * scale + vx * lag;
      const y = pool[at + Y]! * scale + vy * lag;
      const ticks = Math.max(STREAK.ticks, (STREAK.shortest * scale) / (Math.abs(vx) + Math.abs(vy) + 0.01));
      const steep = Math.abs(vy) > Math.abs(vx);
      for (let strand = 0; strand < strands; strand++) {
        const [fromX, fromY] = steep ? [x + strand, y] : [x, y + strand];
        context.moveTo(fromX, fromY);
        context.lineTo(fromX - vx * ticks, fromY - vy * ticks);
      }
    }
    context.stroke();
  }
}
