// Planets, the moon, the black hole and the belt's rocks.
import type { Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { between, seeded } from "../../../core/random.ts";
import { TAU } from "../../../core/trig.ts";
import type { Rock, State, Well } from "../rules/state.ts";
import { BELT } from "../rules/tuning.ts";

interface Surface {
  light: string;
  dark: string;
  /** Of its air, and of its halo. */
  air: string;
  halo: string;
  /** Of its cloud bands. With none it is cratered. */
  tilt?: number;
}

export const SURFACES: Readonly<Record<Well["look"], Surface>> = {
  ocean: { light: "#7fd0ff", dark: "#1f4fb0", air: COLOUR.blue, halo: "#9a62ff", tilt: -0.35 },
  ember: { light: "#ffc58a", dark: "#c23a2b", air: COLOUR.orange, halo: "#ff6a5a", tilt: 0.4 },
  frost: { light: "#f0fbff", dark: "#4a86d6", air: "#9fe0ff", halo: COLOUR.blue },
  jade: { light: "#b5ffd9", dark: "#11806f", air: COLOUR.green, halo: "#22b8b8", tilt: 0.2 },
  dune: { light: "#ffe2b0", dark: "#b0623a", air: "#ffb070", halo: "#d9709a", tilt: -0.15 },
  moon: { light: "#f2f0ff", dark: "#7d7fa8", air: COLOUR.dim, halo: COLOUR.dim },
  hole: { light: "#fff1d0", dark: "#ff5a3e", air: COLOUR.orange, halo: "#c04dff" },
};

/** Surfaces are painted on a disc of radius 100, and scaled. */
const DISC = "M-100 0A100 100 0 0 0 100 0A100 100 0 0 0-100 0";

function paintBands(pen: Pen, { light, dark }: Surface, seed: number): void {
  const random = seeded(seed);
  for (let y = -104; y < 100; y += between(random, 5, 14)) {
    const ripple = between(random, 0, TAU);
    const band = Array.from({ length: 23 }, (_, i) => {
      const x = i * 10 - 110;
      return { x, y: y + 12 - (x * x) / 600 + 2 * Math.sin(x / 15 + ripple) };
    });
    const stroke = ripple > 3.4 ? light : ripple > 0.8 ? dark : COLOUR.white;
    pen.polyline(band, { stroke, width: between(random, 2, 11), alpha: between(random, 0.2, 0.6) });
  }
  pen.at(-14, 34, 0, () => pen.circle(0, 0, 11, { fill: dark, stroke: light, width: 4, alpha: 0.7 }), 1.8, 1);
}

function paintCraters(pen: Pen, { light, dark }: Surface, seed: number): void {
  const random = seeded(seed);
  for (let i = 1; i < 17; i++) {
    const distance = 24 * Math.sqrt(i);
    const radius = between(random, 5, 19);
    const paint = (): void => {
      pen.circle(0, 0, radius, { fill: dark, alpha: 0.55 });
      pen.arc(0, 0, radius, -0.6 - i * 2.4, 2.2 - i * 2.4, { stroke: light, width: 3, alpha: 0.7 });
    };
    // Foreshortened towards the limb.
    pen.at(distance * Math.cos(i * 2.4), distance * Math.sin(i * 2.4), i * 2.4, paint, 1 - i / 32, 1);
  }
}

function paintGlobe(pen: Pen, { look, radius }: Well): void {
  const surface = SURFACES[look];
  const { light, dark, air, tilt } = surface;
  pen.light(0, 0, radius * 2.1, air, 0.95);
  const paint = (): void =>
    pen.clip(DISC, () => {
      pen.circle(0, 0, 101, { fill: { colours: [light, dark], along: [-45, -45, 130] } });
      if (tilt === undefined) paintCraters(pen, surface, radius);
      else pen.at(0, 0, tilt, () => paintBands(pen, surface, radius));
      const night = ["#ffffff38", "#ffffff00", "#05061830", "#050618b0", "#050618f0"];
      pen.circle(0, 0, 101, { fill: { colours: night, along: [-48, -48, 172] } });
    });
  pen.at(0, 0, 0, paint, radius / 100);
  pen.circle(0, 0, radius, { stroke: air, width: 0.8, alpha: 0.7 });
  pen.arc(0, 0, radius, 2.7, 5.15, { stroke: light, width: 1.1, glow: 1, alpha: 0.8 });
}

function paintHole(pen: Pen, { radius }: Well): void {
  const { light, dark, air } = SURFACES.hole;
  pen.light(0, 0, radius * 5.5, dark, 0.75);
  pen.light(0, 0, radius * 3.2, air);
  pen.circle(0, 0, radius + 1, { fill: "#000000", stroke: light, width: 2, glow: 1 });
}

/** The part that never changes, about the origin. */
export const paintWell = (pen: Pen, well: Well): void =>
  (well.look === "hole" ? paintHole : paintGlobe)(pen, well);

/** Hot gas, which laps faster the further in it is. */
export function drawAccretion(pen: Pen, { x, y, radius }: Well, time: number): void {
  if (pen.contrast) return;
  const { light, dark, air } = SURFACES.hole;
  for (let i = 0; i < 15; i++) {
    const orbit = radius + 4 + i * (1.1 + i * 0.1);
    const from = i * 2.4 + (pen.calm ? 0 : (time * 11) / orbit ** 1.5);
    const stroke = i < 4 ? light : i < 10 ? air : dark;
    pen.arc(x, y, orbit, from, from + 2.6 - i * 0.09, { stroke, width: 1.3, alpha: 0.85 - i * 0.045 });
  }
}

const ROCK_CORNERS = 9;
export const ROCK_COLOUR = "#d9b8a0";

function paintRock(pen: Pen, { radius, strength }: Rock, seed: number): void {
  const random = seeded(seed);
  const corners = Array.from({ length: ROCK_CORNERS }, (_, i): Point => {
    const angle = (TAU * (i + between(random, -0.3, 0.3))) / ROCK_CORNERS;
    const reach = radius * between(random, 0.88, 1.1);
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
  const fill = {
    colours: ["#94786c", "#211a26"],
    along: [-radius, -radius, radius * 0.7, radius * 0.7],
  } as const;
  pen.polygon(corners, { fill, stroke: ROCK_COLOUR, width: 1.1 });
  pen.circle(corners[0]!.x * 0.4, corners[2]!.y * 0.3, radius * 0.24, { fill: "#1a1420", alpha: 0.6 });
  pen.circle(corners[5]!.x * 0.45, corners[6]!.y * 0.4, radius * 0.15, { fill: "#1a1420", alpha: 0.5 });
  for (let crack = 0; crack < BELT.strength - strength; crack++) {
    const path = [
      corners[1 + crack * 2]!,
      { x: 2 - crack * 3, y: 1 },
      { x: -1, y: -2 },
      corners[5 + crack * 2]!,
    ];
    pen.polyline(path, { stroke: COLOUR.orange, width: 1.1, glow: 1 });
  }
}

export function drawRocks(pen: Pen, state: State, blend: number): void {
  for (const [index, rock] of state.rocks.entries()) {
    const x = rock.x + rock.vx * (blend - 1);
    const y = rock.y + rock.vy * (blend - 1);
    if (rock.strength > 0) {
      pen.sprite(`rock ${rock.radius} ${rock.strength}`, x, y, rock.radius + 4, () =>
        paintRock(pen, rock, index),
      );
      if (pen.debug) pen.circle(x, y, rock.radius, { stroke: COLOUR.white, width: 0.5 });
    } else {
      // It gathers in plain sight, so that it surprises nobody.
      const grown = Math.min(1, (state.tick - rock.since) / BELT.regrowth) ** 6;
      if (grown > 0.1)
        pen.circle(x, y, rock.radius * grown, { stroke: ROCK_COLOUR, width: 1, dash: [1, 4], alpha: 0.6 });
    }
  }
}
