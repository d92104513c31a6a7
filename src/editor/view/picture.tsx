import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Level } from "../../core/level.ts";
import type { Pen } from "../../core/pen.ts";
import { look } from "../../shell/devices.ts";
import { CanvasPen } from "../../stage/canvas-pen.ts";
import { fitCanvas } from "../../stage/fit.ts";
import type { Kit } from "../kit.ts";

interface PictureProps<Subject> {
  /** In the units that `draw` uses. */
  width: number;
  height: number;
  /** The picture follows any signals that it uses, at most once a frame. */
  subject(): Subject;
  draw(pen: Pen, subject: Subject): void;
}

/** A still drawing, sharp at whatever width it is given. */
export function Picture<Subject>({ width, height, subject, draw }: PictureProps<Subject>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = new CanvasPen(canvas.current!, width);
    const scene = computed(() => ({ shown: subject(), style: { ...look.value, debug: false } }));
    let request = 0;
    let sized = false;
    const redraw = (): void => {
      const { shown, style } = scene.peek();
      cancelAnimationFrame(request);
      pen.look = style;
      pen.begin();
      draw(pen, shown);
    };
    const stops = [
      fitCanvas(canvas.current!, (...size) => {
        pen.resize(...size);
        sized = true;
        redraw();
      }),
      scene.subscribe(() => {
        cancelAnimationFrame(request);
        if (sized) request = requestAnimationFrame(redraw);
      }),
      () => cancelAnimationFrame(request),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  return <canvas class="picture" ref={canvas} aria-hidden="true" style={{ aspectRatio: width / height }} />;
}

export function LevelPicture({ kit, level }: { kit: Kit; level(): Level }): JSX.Element {
  const { width, height } = kit.game.about;
  return <Picture width={width} height={height} subject={level} draw={kit.art.draw} />;
}
