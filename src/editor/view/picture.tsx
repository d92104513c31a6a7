import { computed, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box } from "../../core/geometry.ts";
import type { Level } from "../../core/level.ts";
import type { Pen } from "../../core/pen.ts";
import { look } from "../../shell/devices.ts";
import { fitCanvas } from "../../stage/fit.ts";
import type { Kit } from "../kit.ts";
import { changedRegion } from "../model/edits.ts";
import { SketchPen } from "./sketch-pen.ts";

/** How far a tile's look reaches beyond its cell, with its glow and its joins to its neighbours. In field units. */
const TILE_REACH = 36;

interface PictureProps<Subject> {
  /** In the units that `draw` uses. */
  width: number;
  height: number;
  /** The picture follows any signals that it uses, at most once a frame. */
  subject(): Subject;
  draw(pen: Pen, subject: Subject): void;
  /** The part to touch up between two subjects. Without one, it is all drawn again. */
  patch?(before: Subject, now: Subject): Box | undefined;
}

/** A still drawing, sharp at whatever width it is given. */
export function Picture<Subject>({
  width,
  height,
  subject,
  draw,
  patch,
}: PictureProps<Subject>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = new SketchPen(canvas.current!, width);
    const scene = computed(() => ({ now: subject(), style: { ...look.value, debug: false } }));
    let request = 0;
    let drawn: Subject | undefined;
    const redraw = (before?: Subject): void => {
      const { now, style } = scene.peek();
      const box = before && patch?.(before, now);
      cancelAnimationFrame(request);
      pen.look = style;
      pen.begin();
      if (box) pen.touchUp(box, () => draw(pen, now));
      else draw(pen, now);
      drawn = now;
    };
    const stops = [
      fitCanvas(canvas.current!, (...size) => {
        pen.resize(...size);
        redraw();
      }),
      scene.subscribe(() => {
        cancelAnimationFrame(request);
        if (drawn) request = requestAnimationFrame(() => redraw(drawn));
      }),
      () => cancelAnimationFrame(request),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  return <canvas class="picture" ref={canvas} aria-hidden="true" style={{ aspectRatio: width / height }} />;
}

function changedBox({ format, art: { area } }: Kit, before: Level, now: Level): Box {
  const { column, row, columns, rows } = changedRegion(format, before, now);
  const [across, down] = [area.width / format.columns, area.height / format.rows];
  return {
    x: area.x + column * across - TILE_REACH,
    y: area.y + row * down - TILE_REACH,
    width: columns * across + 2 * TILE_REACH,
    height: rows * down + 2 * TILE_REACH,
  };
}

interface LevelPictureProps {
  kit: Kit;
  level(): Level;
  /** While it is true, only the cells that change are drawn again. */
  stroking?: ReadonlySignal<boolean>;
}

export const LevelPicture = ({ kit, level, stroking }: LevelPictureProps): JSX.Element => (
  <Picture
    width={kit.game.about.width}
    height={kit.game.about.height}
    subject={() => ({ level: level(), rough: stroking?.value })}
    draw={(pen, now) => kit.art.draw(pen, now.level)}
    patch={(before, now) => (now.rough ? changedBox(kit, before.level, now.level) : undefined)}
  />
);
