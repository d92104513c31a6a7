import { clamp } from "../core/geometry.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";

/** After a long frame the game is late rather than fast-forwarded. */
const MOST_TICKS_A_FRAME = 4;
/** In ticks. Without it, a 60 Hz display's jitter would give some frames no tick and others two. */
const SLACK = 0.1;
/** A frame that comes more ticks than this after the last is late. */
const LATE = 1.5;
/** So that a machine that is often late loses little by resting. */
const LEAST_MS_BETWEEN_RESTS = 1000;

/** Turns frames at any rate into 60 ticks a second. */
export class Clock {
  /**
   * Whether to leave this frame undrawn. After a late frame Chromium keeps one picture queued for as
   * long as more come, so every input would show a frame later. A gap empties the queue.
   */
  resting = false;
  #queued = false;
  #rested = -Infinity;
  #last: number | undefined;
  /** Time not yet played, in ticks. It stays about -1 to 0: the newest state is just ahead of the picture. */
  #owed = 0;

  /** How many ticks to play for a frame at `time` ms. */
  advance(time: number, speed = 1): number {
    const passed = this.#last === undefined ? 1 : ((time - this.#last) * TICKS_PER_SECOND) / 1000;
    this.#last = time;
    this.resting = this.#queued && passed <= LATE && time - this.#rested > LEAST_MS_BETWEEN_RESTS;
    if (this.resting) this.#rested = time;
    this.#queued = passed > LATE || (this.#queued && !this.resting);
    this.#owed += clamp(passed, 0, MOST_TICKS_A_FRAME) * speed;
    const ticks = Math.max(0, Math.ceil(this.#owed - SLACK));
    this.#owed -= ticks;
    return ticks;
  }

  /** How far the picture is from the state before to the newest one. */
  get blend(): number {
    return clamp(1 + this.#owed, 0, 1);
  }

  reset(): void {
    this.#last = undefined;
    this.#owed = 0;
  }
}
