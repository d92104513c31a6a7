// The reference scene through the arcade's own pen and particles, with a glow that the engines' scenes lack.
import { CanvasPen } from "../../src/stage/canvas-pen.ts";
import { loadFont } from "../../src/stage/font.ts";
import { Particles } from "../../src/stage/particles.ts";
import { css, DOT, HEIGHT, HUD, OUTLINE, outlines, shapes, stepOutlines, WIDTH } from "../engines/scene.ts";

const HALO = 10;
const INK = { stroke: css(OUTLINE.colour), width: OUTLINE.width, glow: 1 };
const SPARK = { count: 1, speed: 2.5, life: 100, size: 2 * DOT.radius };
const COLOURS = DOT.colours.map(css);

await loadFont();
const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
const pen = new CanvasPen(document.body.appendChild(canvas), WIDTH);
const particles = new Particles(DOT.count);
let emitted = 0;

requestAnimationFrame(function frame() {
  requestAnimationFrame(frame);
  const text = stepOutlines();
  particles.step();
  while (particles.count < DOT.count)
    particles.emit(WIDTH * Math.random(), HEIGHT * Math.random(), COLOURS[emitted++ % COLOURS.length], SPARK);

  pen.begin();
  pen.backdrop("night", () => {});
  for (const { x, y, angle, shape } of outlines) {
    const { radius, points } = shapes[shape];
    pen.at(x, y, angle, () =>
      pen.sprite(`shape ${shape}`, 0, 0, radius + HALO, () => pen.polygon(points, INK)),
    );
  }
  pen.direct((context, scale) => particles.draw(context, scale, 1));
  pen.text(text, HUD.x, HUD.y + HUD.size / 2, { size: HUD.size, colour: INK.stroke });
});
