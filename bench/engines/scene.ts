// The reference scene: 60 turning outlines, 2,000 additive dots and a line of text. It moves once a drawn frame.
export const [WIDTH, HEIGHT] = [800, 600];
export const OUTLINE = { width: 2, colour: 0xffffff };
export const DOT = { radius: 2, colours: [0xff5030, 0xffc040, 0x40c0ff, 0x60ff80], count: 2000 };
export const HUD = { x: 10, y: 10, size: 16 };

let seed = 1;
const random = (low, high) => low + ((high - low) * (seed = (seed * 48_271) % 2_147_483_647)) / 2_147_483_647;
const list = (length, make) => Array.from({ length }, (_, i) => make(i));
const somewhere = () => ({ x: random(0, WIDTH), y: random(0, HEIGHT) });
const moving = (speed) => ({ ...somewhere(), vx: random(-speed, speed), vy: random(-speed, speed) });

export const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export const shapes = list(12, (shape) => {
  const radius = 14 + 2 * shape;
  const points = list(10, (corner) => {
    const [reach, angle] = [radius * random(0.7, 1), (corner * Math.PI) / 5];
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
  return { radius, points };
});

export const outlines = list(60, (i) => ({
  ...moving(1),
  shape: i % shapes.length,
  angle: random(0, 6),
  spin: random(-0.03, 0.03),
}));

export const dots = list(DOT.count, (i) => ({
  ...moving(2),
  colour: i % DOT.colours.length,
  alpha: random(0, 1),
  fade: random(0.008, 0.02),
}));

let frames = 0;

/** Returns the text. */
export function stepOutlines() {
  // By the second frame, the first has been handed to the screen.
  if (++frames === 2) window.ready = performance.now();
  for (const outline of outlines) {
    outline.x = (outline.x + outline.vx + WIDTH) % WIDTH;
    outline.y = (outline.y + outline.vy + HEIGHT) % HEIGHT;
    outline.angle += outline.spin;
  }
  return `SCORE ${String(frames).padStart(6, "0")}`;
}

/** Returns the text. */
export function step() {
  for (const dot of dots) {
    dot.x += dot.vx;
    dot.y += dot.vy;
    dot.alpha -= dot.fade;
    if (dot.alpha <= 0) Object.assign(dot, somewhere(), { alpha: 1 });
  }
  return stepOutlines();
}

/** A new canvas, painted in white. */
export function bake(width, height, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(Object.assign(canvas.getContext("2d"), { fillStyle: "white" }));
  return canvas;
}

export const bakeDot = () =>
  bake(2 * DOT.radius, 2 * DOT.radius, (context) => {
    context.arc(DOT.radius, DOT.radius, DOT.radius, 0, 2 * Math.PI);
    context.fill();
  });
