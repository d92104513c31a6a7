import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { between, seeded } from "../../../core/random.ts";
import { drawStars } from "../../../core/scenery.ts";
import { FIELD, SCREEN } from "../rules/tuning.ts";

export const FIELD_EDGE = `M${FIELD.left} ${FIELD.top}H${FIELD.right}V${FIELD.bottom}H${FIELD.left}z`;

/** Each level lies in the next of these, round and round. */
const SECTORS = [
  { gas: ["#12a58a", "#2450c8"], planet: { x: 690, y: 610, radius: 190 } },
  { gas: ["#2a62e0", "#7a3ad0"], planet: { x: 70, y: 40, radius: 130 } },
  { gas: ["#8a3ad8", "#1690b0"], planet: { x: 640, y: 130, radius: 62 } },
  { gas: ["#c0662a", "#7030a8"], planet: { x: 150, y: 720, radius: 300 } },
  { gas: ["#c82a58", "#4030c0"], planet: { x: 860, y: 60, radius: 240 } },
] as const;

function drawSector(pen: Pen, index: number): void {
  const { gas, planet } = SECTORS[index]!;
  const random = seeded(index);
  // Puffs of gas along a band that sags across the sky.
  const tilt = index % 2 ? -0.45 : 0.4;
  for (let i = 0; i < 46; i++) {
    const x = between(random, 0, SCREEN.width);
    const y = 270 - tilt * (x - 400) + between(random, -90, 90);
    const wide = i < 8;
    pen.light(x, y, wide ? 340 : between(random, 40, 150), gas[x + i * 9 < 600 ? 0 : 1], wide ? 0.08 : 0.07);
  }
  drawStars(pen, SCREEN.width, SCREEN.height, 230, index + 1);

  // Soft and unlined, so that it is never taken for something to shoot.
  const { x, y, radius } = planet;
  const sun = Math.atan2(300 - y, 400 - x) + 0.5;
  const [sunX, sunY] = [Math.cos(sun) * radius, Math.sin(sun) * radius];
  pen.light(x + sunX / 3, y + sunY / 3, radius * 1.6, gas[0], 0.55);
  pen.circle(x, y, radius, { fill: COLOUR.ink });
  pen.circle(x, y, radius, {
    fill: {
      colours: ["00", "00", "00", "00", "08", "18", "38", "80"].map((opacity) => gas[0] + opacity),
      along: [x - sunX * 0.4, y - sunY * 0.4, radius * 1.42],
    },
  });
}

export function drawSky(pen: Pen, level: number): void {
  const index = (level - 1) % SECTORS.length;
  pen.backdrop(`sector ${index}`, () => {
    if (!pen.contrast) pen.clip(FIELD_EDGE, () => drawSector(pen, index));
    pen.path(FIELD_EDGE, { stroke: COLOUR.line, width: 1.5, glow: 1 });
  });
}
