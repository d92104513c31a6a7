import { wrap } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { between, seeded } from "../../../core/random.ts";
import { drawStars } from "../../../core/scenery.ts";
import { CENTRE, FIELD, SCREEN, WAVE } from "../rules/tuning.ts";
import { progress, type Scene } from "./scene.ts";

export const FIELD_BOX = { x: FIELD.left, y: FIELD.top, width: FIELD.width, height: FIELD.height };
export const FIELD_EDGE = `M${FIELD.left} ${FIELD.top}H${FIELD.right}V${FIELD.bottom}H${FIELD.left}z`;

/** Each level lies in the next of these, round and round. */
const SECTORS = [
  { gas: ["#12a58a", "#2450c8"], planet: { x: 690, y: 610, radius: 190 } },
  { gas: ["#2a62e0", "#7a3ad0"], planet: { x: 70, y: 40, radius: 130 } },
  { gas: ["#8a3ad8", "#1690b0"], planet: { x: 640, y: 130, radius: 62 } },
  { gas: ["#c0662a", "#7030a8"], planet: { x: 150, y: 720, radius: 300 } },
  { gas: ["#a02a80", "#4030c0"], planet: { x: 860, y: 60, radius: 240 } },
] as const;

const STREAKS = 70;
/** The share of the journey between levels at which the sector changes. */
const HALFWAY = 0.35;

function drawSector(pen: Pen, index: number): void {
  const { gas, planet } = SECTORS[index]!;
  const random = seeded(index);
  // Puffs of gas along a band that sags across the sky.
  const tilt = index % 2 ? -0.45 : 0.4;
  for (let i = 0; i < 15; i++) {
    const x = (((i * 7) % 15) + between(random, 0, 1)) * (SCREEN.width / 15);
    const y = 270 - tilt * (x - 400) + between(random, -90, 90);
    const wide = i < 3;
    pen.light(x, y, wide ? 420 : between(random, 60, 170), gas[x + i * 20 < 560 ? 0 : 1], wide ? 0.15 : 0.14);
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

/** Between levels the sky dims, the stars streak past, and it comes up on the next sector. */
export function drawSky(scene: Scene): void {
  const { pen, state } = scene;
  const travelling = state.nextWave > 0 && state.ships.length > 0;
  const journey = travelling ? progress(scene, state.nextWave - WAVE.delay, WAVE.delay) : 1;
  const index = wrap(state.level - (journey < HALFWAY ? 2 : 1), SECTORS.length);
  pen.backdrop(`sector ${index}`, () => {
    if (!pen.contrast) pen.clip(FIELD_BOX, () => drawSector(pen, index));
    pen.path(FIELD_EDGE, { stroke: COLOUR.line, width: 1.5, glow: 1 });
  });
  if (journey === 1 || pen.contrast) return;
  const depth = Math.min(journey / HALFWAY, (1 - journey) / (1 - HALFWAY));
  pen.rect(FIELD.left + 1, FIELD.top + 1, FIELD.width - 2, FIELD.height - 2, {
    fill: COLOUR.ink,
    alpha: 1.1 * depth,
  });
  if (pen.calm) return;
  pen.clip(FIELD_BOX, () => {
    for (let i = 0; i < STREAKS; i++) {
      const out = ((i * i) / 37 + 2.2 * journey) % 1;
      const from = 50 + 430 * out * out;
      const ink = { stroke: i % 3 ? COLOUR.dim : COLOUR.cyan, width: 1, alpha: depth * out };
      pen.at(CENTRE.x, CENTRE.y, i * 2.4, () => pen.line(from, 0, from * (1 + 0.45 * depth), 0, ink));
    }
  });
}
