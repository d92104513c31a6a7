import { clamp, type Point } from "../../core/geometry.ts";

const MOST_ZOOM = 4;
/** The level is painted afresh at each size, so a pinch goes in steps. */
const ZOOM_STEP = 0.125;

interface Grip extends Point {
  span: number;
}

/** The fingers on a sheet. Two of them zoom it and slide it about in its scrolling parent. */
export class Fingers {
  readonly #places = new Map<number, Point>();
  #zoom = 1;
  /** As the pinch began: the zoom, the fingers' span, and where they held the sheet, as shares of it. */
  #start: (Grip & { zoom: number }) | undefined;

  /** From a second finger landing until the last one lifts. */
  get pinching(): boolean {
    return this.#start !== undefined;
  }

  land({ pointerId, clientX, clientY }: PointerEvent, sheet: HTMLElement): void {
    this.#places.set(pointerId, { x: clientX, y: clientY });
    const grip = this.#grip();
    if (!grip) return;
    const { x, y, width, height } = sheet.getBoundingClientRect();
    this.#start = { x: (grip.x - x) / width, y: (grip.y - y) / height, span: grip.span, zoom: this.#zoom };
  }

  move({ pointerId, clientX, clientY }: PointerEvent, sheet: HTMLElement): void {
    if (this.#places.has(pointerId)) this.#places.set(pointerId, { x: clientX, y: clientY });
    const [start, grip] = [this.#start, this.#grip()];
    if (!start || !grip) return;
    this.#zoom = clamp(
      Math.round((start.zoom * grip.span) / start.span / ZOOM_STEP) * ZOOM_STEP,
      1,
      MOST_ZOOM,
    );
    sheet.style.setProperty("--zoom", String(this.#zoom));
    const { x, y, width, height } = sheet.getBoundingClientRect();
    sheet.parentElement!.scrollBy(x + start.x * width - grip.x, y + start.y * height - grip.y);
  }

  lift({ pointerId }: PointerEvent): void {
    this.#places.delete(pointerId);
    if (this.#places.size === 0) this.#start = undefined;
  }

  #grip(): Grip | undefined {
    const [a, b] = this.#places.values();
    return a && b && { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }
}
