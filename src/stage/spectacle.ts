import type { Effects, Sparks } from "../core/effects.ts";
import { clamp, type Point } from "../core/geometry.ts";
import type { Pen } from "../core/pen.ts";
import type { Sound } from "../core/sound.ts";
import { seconds } from "../core/time.ts";
import type { CanvasPen, Overlay } from "./canvas-pen.ts";
import { Particles } from "./particles.ts";
import type { Speaker } from "./speaker.ts";

interface Passing extends Point {
  colour: string;
  born: number;
}

const LIFE = { ring: 22, flash: 18, label: 54 } as const;
const MOST = { rings: 16, labels: 20, particles: 2000, flashesASecond: 3 } as const;
const SHAKE_DECAY = 0.86;
const LABEL = { size: 14, rise: 26 } as const;

export interface Outlets {
  /** Without one, the picture is silent. */
  speaker?: Speaker | undefined;
  rumble?: ((seat: number, strength: number) => void) | undefined;
}

/** Everything that is seen, heard and felt but is no part of the game's state. */
export class Spectacle implements Effects, Overlay {
  calm = false;
  readonly particles: Particles;
  readonly #width: number;
  readonly #outlets: Outlets;
  #tick = 0;
  #blend = 1;
  #shake = 0;
  #rings: (Passing & { radius: number })[] = [];
  #flashes: (Passing & { radius: number })[] = [];
  #labels: (Passing & { text: string })[] = [];

  constructor(
    { width, particles = MOST.particles }: { width: number; particles?: number | undefined },
    outlets: Outlets = {},
  ) {
    this.particles = new Particles(particles);
    this.#width = width;
    this.#outlets = outlets;
  }

  sound(sound: Sound, { x = this.#width / 2, pitch = 1, volume = 1 } = {}): void {
    this.#outlets.speaker?.play(sound, { side: (2 * x) / this.#width - 1, pitch, volume });
  }

  sparks(x: number, y: number, colour: string, sparks: Sparks): void {
    this.particles.emit(x, y, colour, this.calm ? { ...sparks, count: sparks.count / 3 } : sparks);
  }

  ring(x: number, y: number, colour: string, radius: number): void {
    this.#rings = [...this.#rings.slice(1 - MOST.rings), { x, y, colour, radius, born: this.#tick }];
  }

  flash(x: number, y: number, colour: string, radius: number): void {
    if (this.calm || this.#flashes.length >= MOST.flashesASecond) return;
    this.#flashes.push({ x, y, colour, radius, born: this.#tick });
  }

  label(x: number, y: number, colour: string, text: string): void {
    const margin = text.length * LABEL.size * 0.42 + 4;
    const place = { x: clamp(x, margin, this.#width - margin), y: Math.max(y, LABEL.rise + LABEL.size) };
    this.#labels = [...this.#labels.slice(1 - MOST.labels), { ...place, colour, text, born: this.#tick }];
  }

  shake(distance: number): void {
    if (!this.calm) this.#shake = Math.max(this.#shake, distance);
  }

  rumble(seat: number, strength: number): void {
    this.#outlets.rumble?.(seat, strength);
  }

  step(): void {
    const now = ++this.#tick;
    this.particles.step();
    this.#shake = this.#shake < 0.3 ? 0 : this.#shake * SHAKE_DECAY;
    while (this.#rings[0] && now - this.#rings[0].born > LIFE.ring) this.#rings.shift();
    while (this.#labels[0] && now - this.#labels[0].born > LIFE.label) this.#labels.shift();
    // Kept for a second, though seen for less, so that they count against the limit.
    while (this.#flashes[0] && now - this.#flashes[0].born > seconds(1)) this.#flashes.shift();
  }

  clear(): void {
    this.particles.count = this.#shake = this.#rings.length = this.#flashes.length = this.#labels.length = 0;
  }

  /** Sets how far past the last tick but one the next picture is. */
  at(blend: number): this {
    this.#blend = blend;
    return this;
  }

  get time(): number {
    return this.#tick + this.#blend - 1;
  }

  get offset(): Point {
    return { x: this.#shake * Math.sin(this.time * 2.1), y: this.#shake * Math.cos(this.time * 2.7) };
  }

  under(pen: CanvasPen): void {
    for (const { x, y, colour, radius, born } of this.#flashes) {
      pen.light(x, y, radius, colour, 0.75 * (1 - this.#age(born, LIFE.flash)) ** 1.5);
    }
    for (const { x, y, colour, radius, born } of this.#rings) {
      const left = 1 - this.#age(born, LIFE.ring);
      pen.circle(x, y, radius * (1 - left ** 3), {
        stroke: colour,
        width: 0.5 + 2.5 * left,
        alpha: 0.85 * left,
      });
    }
    pen.direct((context, scale) => this.particles.draw(context, scale, this.#blend));
  }

  over(pen: Pen): void {
    for (const { x, y, colour, text, born } of this.#labels) {
      const age = this.#age(born, LIFE.label);
      const rise = this.calm ? LABEL.rise / 2 : LABEL.rise * (1 - (1 - age) ** 2);
      pen.text(text, x, y - rise, {
        size: LABEL.size,
        colour,
        align: "center",
        alpha: Math.min(1, 3 * (1 - age)),
      });
    }
  }

  #age(born: number, life: number): number {
    return clamp((this.time - born) / life, 0, 1);
  }
}
