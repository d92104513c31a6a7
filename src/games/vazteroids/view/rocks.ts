import type { Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import { outlineOf } from "../rules/outlines.ts";
import type { Rock } from "../rules/state.ts";
import { BLAST, TARGETS } from "../rules/tuning.ts";
import { TINT } from "./colours.ts";
import { type Scene, throb } from "./scene.ts";

/** The light comes from the top left, so a face brightens as it turns that way. */
const LIGHT = -2.3;

const HALO = 10;

interface Carving {
  ridges: string;
  faces: { corners: Point[]; facing: number }[];
}

const carvings = new Map<Point[], Carving>();

/** Cuts an outline into sloping faces round a flat, off-centre top. */
function carve(outline: Point[]): Carving {
  const cuts = [0, 2, 5, 7];
  const top = cuts.map((cut, i) => {
    const { x, y } = outline[cut]!;
    const inset = [0.55, 0.3, 0.5, 0.36][i]!;
    return { x: x * inset, y: y * inset };
  });
  const pair = ({ x, y }: Point): string => `${x} ${y}`;
  const carving = {
    ridges: `M${top.map(pair).join(" ")}z${cuts.map((cut, i) => `M${pair(top[i]!)} ${pair(outline[cut]!)}`).join("")}`,
    faces: cuts.map((cut, i) => {
      const rim = [...outline, outline[0]!].slice(cut, (cuts[i + 1] ?? outline.length) + 1);
      const corners = [...rim, top[(i + 1) % cuts.length]!, top[i]!];
      return { corners, facing: Math.atan2(rim[1]!.y, rim[1]!.x) };
    }),
  };
  carvings.set(outline, carving);
  return carving;
}

const SHADE = { large: "#0b2420", medium: "#0d1d38", small: "#38121f", iron: "#232941", volatile: "#3c1a0c" };

/** One for each hit that an iron rock has taken. */
const CRACKS = ["M0-26 3-16-3-10 0-3", "M22 13 13 11 11 3 3 2", "M-22 13-15 6-8 8-3 2"];

export function drawRock(scene: Scene, rock: Rock): void {
  const { pen, lag } = scene;
  const { kind } = rock;
  const colour = TINT[kind];
  const outline = outlineOf(rock);
  const angle = rock.angle - rock.spin * lag;
  if (kind === "volatile") {
    // The reach of its blast.
    pen.sprite("blast reach", 0, 0, BLAST.volatile.reach + 2, () =>
      pen.circle(0, 0, BLAST.volatile.reach, { stroke: colour, width: 1.2, alpha: 0.5, dash: [3, 8] }),
    );
    pen.light(0, 0, 40, colour, 0.3 + 0.35 * throb(scene, 50));
  }
  pen.at(0, 0, angle, () => {
    const ink = { fill: SHADE[kind], stroke: colour, width: kind === "iron" ? 3 : 2, glow: 1 };
    pen.sprite(`${kind} ${rock.shape}`, 0, 0, rock.radius + HALO, () => pen.polygon(outline, ink));
    if (kind === "iron") {
      pen.at(0, 0, 0, () => pen.polygon(outline, { stroke: colour, alpha: 0.5 }), 0.68);
      for (const crack of CRACKS.slice(0, TARGETS.iron.armour - rock.armour))
        pen.path(crack, { stroke: COLOUR.orange, width: 1.8 });
    } else if (kind === "volatile") {
      pen.at(0, 0, 0, () => pen.polygon(outline, { fill: COLOUR.gold }), 0.35 + 0.2 * throb(scene, 50));
    } else {
      const { ridges, faces } = carvings.get(outline) ?? carve(outline);
      for (const { corners, facing } of faces) {
        const lit = 0.3 + Math.cos(facing + angle - LIGHT);
        if (lit > 0) pen.polygon(corners, { fill: colour, alpha: 0.24 * lit });
      }
      if (kind !== "small") pen.path(ridges, { stroke: colour, width: 0.8, alpha: 0.4 });
    }
  });
}
