import type { Box } from "../../core/geometry.ts";
import { COLOUR } from "../../core/palette.ts";
import type { Pen } from "../../core/pen.ts";
import { CanvasPen } from "../../stage/canvas-pen.ts";

/** A pen that can touch up part of its picture. A whole backdrop can take several frames: too slow for a stroke. */
export class SketchPen extends CanvasPen {
  #patch: Box | undefined;
  #cached: string | undefined;

  /** Paints only inside `box`, and more roughly than usual. */
  touchUp(box: Box, paint: () => void): void {
    // On whole pixels, or its edge would show.
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(
      (length) => Math.round(length * this.scale) / this.scale,
    ) as [number, number, number, number];
    this.#patch = { x, y, width, height };
    this.clip(`M${x} ${y}h${width}v${height}h${-width}z`, paint);
    this.#patch = undefined;
  }

  override backdrop(...[key, paint, over]: Parameters<Pen["backdrop"]>): void {
    const patch = this.#patch;
    if (!patch || key === this.#cached) {
      this.#cached = key;
      return super.backdrop(key, paint, over);
    }
    this.rect(patch.x, patch.y, patch.width, patch.height, { fill: COLOUR.ink });
    paint();
    over?.paint();
  }
}
