import type { Point } from "../../core/geometry.ts";
import type { Switches } from "./switches.ts";

/** In CSS pixels. */
const SWIPE_DISTANCE = 18;
const TAP = { distance: 12, ms: 300 } as const;
/** A locked mouse sometimes reports one huge jump: far, and far beyond the movement just before. */
const OUTLIER = { distance: 250, ratio: 6 } as const;
const SWIPES = ["swipe:left", "swipe:right", "swipe:up", "swipe:down"] as const;

interface Finger {
  start: Point;
  /** Where the swipe being measured began. */
  anchor: Point;
  since: number;
}

/** The mouse, and any finger that is not on a button. It follows them over the whole window. */
export class Pointer {
  /** In the window's coordinates. */
  place: Point | null = null;
  /** The switches' stamp at the last move. */
  movedAt = 0;
  /** Locked movement since the last tick. */
  motion: Point = { x: 0, y: 0 };
  readonly #switches: Switches;
  readonly #fingers = new Map<number, Finger>();
  #lastJump = 0;

  constructor(switches: Switches) {
    this.#switches = switches;
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerdown", (event) => this.#land(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", (event) => this.#lift(event));
    // Mouse events, because a second button's press fires no pointerdown.
    addEventListener("mousedown", (event) => {
      if (event.button === 0 && this.#onField(event)) switches.set("click", true);
    });
    addEventListener("mouseup", (event) => {
      if (event.button === 0) switches.set("click", false);
    });
  }

  #onField({ target }: Event): boolean {
    return !(target instanceof Element && target.closest("button, a, input"));
  }

  #point({ clientX: x, clientY: y }: PointerEvent): Point {
    this.movedAt = this.#switches.stamp();
    return (this.place = { x, y });
  }

  #land(event: PointerEvent): void {
    if (event.pointerType === "mouse" || !this.#onField(event)) return;
    // No mouse events follow the touch, so a tap is not also a click.
    event.preventDefault();
    const here = { x: event.clientX, y: event.clientY };
    if (this.#fingers.size === 0) this.#point(event);
    this.#fingers.set(event.pointerId, { start: here, anchor: here, since: event.timeStamp });
  }

  #move(event: PointerEvent): void {
    const finger = this.#fingers.get(event.pointerId);
    if (finger) {
      // The first finger steers, which leaves a second free to tap.
      if (this.#fingers.keys().next().value === event.pointerId) this.#swipe(finger, this.#point(event));
    } else if (event.pointerType !== "mouse") return;
    else if (document.pointerLockElement) this.#gather(event);
    else this.#point(event);
  }

  #gather({ movementX, movementY }: PointerEvent): void {
    const jump = Math.hypot(movementX, movementY);
    const outlier = jump > OUTLIER.distance && jump > OUTLIER.ratio * this.#lastJump;
    this.#lastJump = jump;
    if (outlier) return;
    this.movedAt = this.#switches.stamp();
    this.motion = { x: this.motion.x + movementX, y: this.motion.y + movementY };
  }

  #swipe(finger: Finger, here: Point): void {
    const [dx, dy] = [here.x - finger.anchor.x, here.y - finger.anchor.y];
    if (Math.hypot(dx, dy) < SWIPE_DISTANCE) return;
    finger.anchor = here;
    const way = SWIPES[Math.abs(dx) > Math.abs(dy) ? Number(dx > 0) : 2 + Number(dy > 0)];
    for (const swipe of SWIPES) this.#switches.set(swipe, swipe === way);
  }

  #lift(event: PointerEvent): void {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    this.#fingers.delete(event.pointerId);
    if (this.#fingers.size === 0) for (const swipe of SWIPES) this.#switches.set(swipe, false);
    const travel = Math.hypot(event.clientX - finger.start.x, event.clientY - finger.start.y);
    if (event.type === "pointerup" && travel < TAP.distance && event.timeStamp - finger.since < TAP.ms) {
      this.#switches.set("click", true);
      this.#switches.set("click", false);
    }
  }
}
