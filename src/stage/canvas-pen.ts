import type { Box, Point } from "../core/geometry.ts";
import { COLOUR } from "../core/palette.ts";
import type { Gradient, Ink, Lettering, Pen } from "../core/pen.ts";
import { TAU } from "../core/trig.ts";
import { ribbon, Trails } from "./trails.ts";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Look {
  calm: boolean;
  contrast: boolean;
  debug: boolean;
}

/** What a frame has besides the game's own drawing. */
export interface Overlay {
  /** In ticks. */
  time: number;
  /** How far the picture is shaken. */
  offset: Point;
  /** What `pen.effects()` draws. */
  under(pen: CanvasPen): void;
}

const PIXELS: Matrix = [1, 0, 0, 1, 0, 0];
/** Each cache starts afresh past this many entries, so none can grow without end. */
const CACHE_ENTRIES = 800;
const HALO = { width: 5.5, alpha: 0.17, blur: 9 } as const;
/** A square this much larger than another covers it at any angle. */
const MARGIN = 1.5;
/** A pool of light's opacity from its centre to its edge. */
const FALLOFF = ["ff", "a8", "62", "32", "14", "05", "00"];
/** Half the height of Orbitron's capitals, in ems. */
const CAP_MIDDLE = 0.36;

function remember<Value>(cache: Map<string, Value>, key: string, value: Value): Value {
  if (cache.size >= CACHE_ENTRIES) cache.clear();
  cache.set(key, value);
  return value;
}

const paths = new Map<string, Path2D>();
const pathOf = (data: string): Path2D => paths.get(data) ?? remember(paths, data, new Path2D(data));

/** The Pen on a Canvas 2D. */
export class CanvasPen implements Pen {
  calm = false;
  contrast = false;
  debug = false;
  /** Device pixels to one unit of the field. */
  scale = 1;
  readonly #canvas: HTMLCanvasElement;
  readonly #fieldWidth: number;
  #context: Context;
  #matrix: Matrix = [1, 0, 0, 1, 0, 0];
  /** The matrix that the context holds. It is set only when something is drawn under another. */
  #applied: Matrix | undefined;
  #alpha = 1;
  /** Pictures that are painted once can afford a true blur for their glow. */
  #lavish = false;
  #overlay: Overlay | undefined;
  readonly #trails = new Trails();
  readonly #sprites = new Map<string, ImageBitmap>();
  readonly #widths = new Map<string, number>();
  #layers: { key: string | number; context: OffscreenCanvasRenderingContext2D }[] = [];

  constructor(canvas: HTMLCanvasElement, fieldWidth: number) {
    this.#canvas = canvas;
    this.#fieldWidth = fieldWidth;
    this.#context = canvas.getContext("2d", { alpha: false })!;
    this.resize(canvas.width, canvas.height);
  }

  /** In device pixels. */
  resize(width: number, height: number): void {
    Object.assign(this.#canvas, { width, height });
    Object.assign(this.#context, { lineCap: "round", lineJoin: "round" });
    this.scale = width / this.#fieldWidth;
    this.#forget();
  }

  set look({ calm, contrast, debug }: Look) {
    if (calm !== this.calm || contrast !== this.contrast || debug !== this.debug) this.#forget();
    Object.assign(this, { calm, contrast, debug });
  }

  /** Starts a frame. */
  begin(overlay?: Overlay): void {
    const { scale } = this;
    const { x, y } = overlay?.offset ?? { x: 0, y: 0 };
    this.#overlay = overlay;
    this.#matrix = [scale, 0, 0, scale, Math.round(x * scale), Math.round(y * scale)];
    this.#trails.begin(overlay?.time ?? 0);
  }

  clearTrails(): void {
    this.#trails.clear();
  }

  /** Hands over the context, in device pixels, for drawing in bulk. */
  direct(paint: (context: Context, scale: number) => void): void {
    this.#context.setTransform(1, 0, 0, 1, this.#matrix[4], this.#matrix[5]);
    this.#applied = undefined;
    paint(this.#context, this.scale);
  }

  line(x0: number, y0: number, x1: number, y1: number, ink: Ink): void {
    const context = this.#open();
    context.moveTo(x0, y0);
    context.lineTo(x1, y1);
    this.#paint(ink);
  }

  rect(x: number, y: number, width: number, height: number, ink: Ink, corner = 0): void {
    if (corner > 0) this.#open().roundRect(x, y, width, height, corner);
    else this.#open().rect(x, y, width, height);
    this.#paint(ink);
  }

  circle(x: number, y: number, radius: number, ink: Ink): void {
    this.arc(x, y, radius, 0, TAU, ink);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, ink: Ink): void {
    this.#open().arc(x, y, Math.max(0, radius), from, to);
    this.#paint(ink);
  }

  polygon(points: readonly Point[], ink: Ink): void {
    this.#trace(points).closePath();
    this.#paint(ink);
  }

  polyline(points: readonly Point[], ink: Ink): void {
    this.#trace(points);
    this.#paint(ink);
  }

  path(data: string, ink: Ink): void {
    this.#open();
    this.#paint(ink, pathOf(data));
  }

  text(text: string, x: number, y: number, { size, colour, align = "left", alpha = 1 }: Lettering): number {
    const context = this.#open();
    const key = `${size} ${text}`;
    context.font = `${size}px Orbitron, system-ui, sans-serif`;
    context.textAlign = align;
    context.fillStyle = this.contrast && colour === COLOUR.dim ? COLOUR.text : colour;
    context.globalAlpha = Math.max(0, this.#alpha * alpha);
    context.fillText(text, x, y + size * CAP_MIDDLE);
    return this.#widths.get(key) ?? remember(this.#widths, key, context.measureText(text).width);
  }

  light(x: number, y: number, radius: number, colour: string, alpha = 1): void {
    if (this.contrast || radius <= 0) return;
    const pool = (cx: number, cy: number, r: number): void =>
      this.circle(cx, cy, r, {
        fill: { colours: FALLOFF.map((opacity) => colour + opacity), along: [cx, cy, r] },
      });
    // Rounded, so that a light that swells needs only a few sprites.
    const step = radius < 24 ? 1 : radius < 80 ? 4 : 16;
    const reach = Math.ceil(radius / step) * step;
    this.fade(alpha, () => {
      if (this.#lavish) pool(x, y, radius);
      else this.sprite(`light ${colour}${reach}`, x, y, reach, () => pool(0, 0, reach));
    });
  }

  trail(id: string | number, x: number, y: number, look: Parameters<Pen["trail"]>[3]): void {
    const spots = this.#trails.extend(id, x, y, look.ticks);
    const [tail] = spots;
    if (!tail || spots.length < 3) return;
    const fill: Gradient = { colours: [`${look.colour}10`, look.colour], along: [tail.x, tail.y, x, y] };
    this.polygon(ribbon(spots, look.width), { fill, alpha: look.alpha ?? 0.6 });
  }

  at(x: number, y: number, angle: number, paint: () => void, scaleX = 1, scaleY = Math.abs(scaleX)): void {
    const outer = this.#matrix;
    const [a, b, c, d, e, f] = outer;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    this.#matrix = [
      (a * cos + c * sin) * scaleX,
      (b * cos + d * sin) * scaleX,
      (c * cos - a * sin) * scaleY,
      (d * cos - b * sin) * scaleY,
      a * x + c * y + e,
      b * x + d * y + f,
    ];
    paint();
    this.#matrix = outer;
  }

  fade(alpha: number, paint: () => void): void {
    const outer = this.#alpha;
    this.#alpha *= Math.min(1, alpha);
    if (alpha > 0) paint();
    this.#alpha = outer;
  }

  clip(area: string | Box, paint: () => void): void {
    if (typeof area === "string") {
      this.#open();
      return this.#clipped(paint, pathOf(area));
    }
    const [a, , , d, e, f] = this.#matrix;
    this.#pixelBox(a * area.x + e, d * area.y + f, a * area.width, d * area.height);
    this.#clipped(paint);
  }

  sprite(key: string, x: number, y: number, reach: number | Point, paint: () => void): void {
    const [a, b, c, d, e, f] = this.#matrix;
    const [pixelX, pixelY] = [a * x + c * y + e, b * x + d * y + f];
    if (b === 0 && c === 0 && a === this.scale && d === a) {
      const image = this.#baked(key, reach, this.scale, paint);
      const context = this.#inPixels();
      context.globalAlpha = this.#alpha;
      context.drawImage(image, Math.round(pixelX - image.width / 2), Math.round(pixelY - image.height / 2));
      return;
    }
    // One that is shown much enlarged is painted again at that size.
    const size = Math.max(Math.hypot(a, b), Math.hypot(c, d));
    const scale = this.scale * Math.max(1, Math.ceil(size / this.scale - 0.3));
    // Smoothing a slanted edge is a third of the cost, so a round one gets a margin, and an upright clip hides its edge.
    const round = typeof reach === "number";
    const image = this.#baked(`${scale} ${key}`, round ? reach * MARGIN : reach, scale, paint);
    const [width, height] = [image.width / scale, image.height / scale];
    const stamp = (): void => {
      const context = this.#open();
      context.globalAlpha = this.#alpha;
      context.drawImage(image, x - width / 2, y - height / 2, width, height);
    };
    if (!round) return stamp();
    const half = reach * size + 1;
    this.#pixelBox(pixelX - half, pixelY - half, 2 * half, 2 * half);
    this.#clipped(stamp);
  }

  backdrop(key: string, paint: () => void, over?: { key: string | number; paint: () => void }): void {
    let picture = this.#layer(0, key, paint);
    if (over) picture = this.#layer(1, `${key} ${over.key}`, over.paint, picture);
    const context = this.#inPixels();
    const [, , , , x, y] = this.#matrix;
    context.globalAlpha = 1;
    // A shaken picture leaves a strip at the edge.
    if (x !== 0 || y !== 0) this.#blank(context);
    context.drawImage(picture, x, y);
  }

  effects(): void {
    this.#overlay?.under(this);
  }

  #forget(): void {
    this.#sprites.clear();
    this.#layers = [];
    this.#applied = undefined;
  }

  #open(): Context {
    const context = this.#context;
    if (this.#applied !== this.#matrix) context.setTransform(...(this.#applied = this.#matrix));
    context.beginPath();
    return context;
  }

  #inPixels(): Context {
    if (this.#applied !== PIXELS) this.#context.setTransform(...(this.#applied = PIXELS));
    return this.#context;
  }

  /** Traces a box on whole pixels, which clips with no smoothing. */
  #pixelBox(x: number, y: number, width: number, height: number): void {
    const context = this.#inPixels();
    context.beginPath();
    context.rect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  }

  /** Paints inside `path`, or inside what has just been traced. */
  #clipped(paint: () => void, path?: Path2D): void {
    const context = this.#context;
    context.save();
    if (path) context.clip(path);
    else context.clip();
    paint();
    context.restore();
    this.#applied = undefined;
  }

  #trace(points: readonly Point[]): Context {
    const context = this.#open();
    for (const { x, y } of points) context.lineTo(x, y);
    return context;
  }

  #paint({ fill, stroke, width = 2, glow = 0, alpha = 1, dash }: Ink, path?: Path2D): void {
    const context = this.#context;
    const opacity = Math.min(1, this.#alpha * alpha);
    if (opacity <= 0) return;
    if (fill) {
      context.globalAlpha = opacity;
      context.fillStyle = typeof fill === "string" ? fill : this.#gradient(fill);
      if (path) context.fill(path);
      else context.fill();
    }
    if (!stroke) return;

    const draw = (lineWidth: number, globalAlpha: number): void => {
      context.lineWidth = lineWidth;
      context.globalAlpha = globalAlpha;
      if (path) context.stroke(path);
      else context.stroke();
    };
    context.strokeStyle = stroke;
    if (dash) context.setLineDash(dash);
    if (glow > 0 && !this.contrast && this.#lavish) {
      Object.assign(context, { shadowColor: stroke, shadowBlur: HALO.blur * this.scale });
      draw(width, Math.min(1, opacity * glow));
      context.shadowBlur = 0;
    } else if (glow > 0 && !this.contrast) draw(width + HALO.width, Math.min(1, opacity * glow * HALO.alpha));
    draw(this.contrast ? width + 0.75 : width, opacity);
    if (dash) context.setLineDash([]);
  }

  #gradient({ colours, along }: Gradient): CanvasGradient {
    const gradient =
      along.length === 4
        ? this.#context.createLinearGradient(...along)
        : this.#context.createRadialGradient(along[0], along[1], 0, ...along);
    for (const [index, colour] of colours.entries())
      gradient.addColorStop(index / (colours.length - 1), colour);
    return gradient;
  }

  /** Runs `paint` with this pen pointed at another canvas. */
  #divert(context: Context, matrix: Matrix, lavish: boolean, paint: () => void): void {
    const outer = [this.#context, this.#matrix, this.#applied, this.#alpha, this.#lavish] as const;
    Object.assign(context, { lineCap: "round", lineJoin: "round" });
    [this.#context, this.#matrix, this.#applied, this.#alpha, this.#lavish] = [
      context,
      matrix,
      undefined,
      1,
      lavish,
    ];
    paint();
    [this.#context, this.#matrix, this.#applied, this.#alpha, this.#lavish] = outer;
  }

  #baked(key: string, reach: number | Point, scale: number, paint: () => void): ImageBitmap {
    const known = this.#sprites.get(key);
    if (known) return known;
    const { x, y } = typeof reach === "number" ? { x: reach, y: reach } : reach;
    const [halfWidth, halfHeight] = [Math.ceil(x * scale) + 1, Math.ceil(y * scale) + 1];
    const canvas = new OffscreenCanvas(2 * halfWidth, 2 * halfHeight);
    this.#divert(canvas.getContext("2d")!, [scale, 0, 0, scale, halfWidth, halfHeight], true, paint);
    return remember(this.#sprites, key, canvas.transferToImageBitmap());
  }

  #blank(context: Context): void {
    context.fillStyle = this.contrast ? "#000000" : COLOUR.ink;
    context.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
  }

  #layer(index: number, key: string, paint: () => void, below?: OffscreenCanvas): OffscreenCanvas {
    const { width, height } = this.#canvas;
    const layer = (this.#layers[index] ??= {
      key: NaN,
      context: new OffscreenCanvas(width, height).getContext("2d", { alpha: false })!,
    });
    const { context } = layer;
    if (layer.key !== key) {
      layer.key = key;
      context.resetTransform();
      context.globalAlpha = 1;
      if (below) context.drawImage(below, 0, 0);
      else this.#blank(context);
      this.#divert(context, [this.scale, 0, 0, this.scale, 0, 0], !below, paint);
    }
    return context.canvas;
  }
}
