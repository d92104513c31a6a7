// The arena, and the three things that make its gravity readable: a sagging grid, a halo and falling dust.
import { length, type Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { drawStars } from "../../../core/scenery.ts";
import { wraps } from "../rules/motion.ts";
import type { State, Well } from "../rules/state.ts";
import { BELT, CENTRE, FIELD } from "../rules/tuning.ts";
import { drawAccretion, paintWell, ROCK_COLOUR, SURFACES } from "./worlds.ts";

const GRID = { cell: 20, step: 5 } as const; // px
const DUST = { motes: 14, ticks: 330 } as const;

/** Where a point of the grid is drawn: pulled towards each well, more so the deeper it lies. */
function sagged(wells: readonly Well[], x: number, y: number): Point {
  const point = { x, y };
  for (const well of wells) {
    const depth = Math.max(0, 1 - length(well.x - x, well.y - y) / well.reach);
    const share = Math.min(0.95, 1.5 * depth * depth * Math.min(1.5, Math.sqrt(well.pull / 120)));
    point.x += (well.x - x) * share;
    point.y += (well.y - y) * share;
  }
  return point;
}

function paintGrid(pen: Pen, wells: readonly Well[], well: Well): void {
  const { x, y, reach } = well;
  const ink = { stroke: SURFACES[well.look].halo, width: 0.6, alpha: 0.26 };
  /** From rim to rim, passing `aside` from the well's centre. */
  const thread = (aside: number, place: (along: number) => Point): void => {
    if (Math.abs(aside) >= reach) return;
    const half = Math.sqrt(reach * reach - aside * aside);
    const steps = Math.ceil((2 * half) / GRID.step);
    pen.polyline(
      Array.from({ length: steps + 1 }, (_, i) => place(half * ((2 * i) / steps - 1))),
      ink,
    );
  };
  for (let at = 0; at < FIELD.width; at += GRID.cell) {
    thread(at - x, (along) => sagged(wells, at, y + along));
    thread(at - y, (along) => sagged(wells, x + along, at));
  }
}

function drawRim(pen: Pen, x: number, y: number, { reach, look }: Well): void {
  pen.circle(x, y, reach, { stroke: SURFACES[look].halo, width: 1.2, dash: [1, 6], alpha: 0.9 });
}

function paintSky(pen: Pen, state: State, halo: boolean): void {
  const fixed = state.wells.filter((well) => well.spin === 0);
  const tint = SURFACES[state.wells[0]!.look].halo;
  pen.light(40, 30, 330, COLOUR.blue, 0.13);
  pen.light(620, 420, 330, tint, 0.13);
  drawStars(pen, FIELD.width, FIELD.height, 190, state.arena.length);
  for (const well of halo ? fixed : []) {
    const colour = SURFACES[well.look].halo;
    if (!pen.contrast) {
      const colours = ["70", "48", "26", "16", "12"].map((opacity) => colour + opacity);
      pen.circle(well.x, well.y, well.reach, { fill: { colours, along: [well.x, well.y, well.reach] } });
      paintGrid(pen, fixed, well);
    }
    drawRim(pen, well.x, well.y, well);
  }
  for (const { spin, orbit } of state.wells)
    if (spin !== 0) pen.circle(CENTRE.x, CENTRE.y, orbit, { stroke: COLOUR.dim, width: 0.8, alpha: 0.3 });
  if (state.rocks.length > 0 && !pen.contrast) {
    for (const width of [16, 34, 52])
      pen.circle(CENTRE.x, CENTRE.y, BELT.radius, { stroke: ROCK_COLOUR, width, alpha: 0.04 });
  }
  for (const well of fixed) pen.at(well.x, well.y, 0, () => paintWell(pen, well));
  if (!wraps(state))
    pen.rect(
      1,
      1,
      FIELD.width - 2,
      FIELD.height - 2,
      { stroke: COLOUR.violet, width: 1.2, glow: 1, alpha: 0.45 },
      3,
    );
}

function drawDust(pen: Pen, well: Well, time: number): void {
  const stroke = SURFACES[well.look].light;
  for (let i = 0; i < DUST.motes; i++) {
    const laps = time / DUST.ticks + i / DUST.motes;
    const fallen = laps % 1;
    const angle = 2.4 * (i + Math.floor(laps) * DUST.motes);
    const from = well.reach - (well.reach - well.radius) * fallen ** 3;
    const to = from + 1 + 9 * fallen ** 3;
    const [c, s] = [Math.cos(angle), Math.sin(angle)];
    pen.line(well.x + c * from, well.y + s * from, well.x + c * to, well.y + s * to, {
      stroke,
      width: 0.8,
      alpha: 0.4 * fallen,
    });
  }
}

export function drawSky(pen: Pen, state: State, blend: number): void {
  const { gravity, reach, edges } = state.options;
  const halo = state.options.halo && gravity > 0;
  const time = state.tick + blend - 1;
  pen.backdrop(`${state.arena} ${halo} ${gravity} ${reach} ${edges}`, () => paintSky(pen, state, halo));
  for (const well of state.wells) {
    const x = well.x + well.vx * (blend - 1);
    const y = well.y + well.vy * (blend - 1);
    if (well.spin !== 0) {
      if (halo) drawRim(pen, x, y, well);
      pen.sprite(well.look, x, y, well.radius * 2.1, () => paintWell(pen, well));
    } else if (halo && !pen.calm && !pen.contrast) drawDust(pen, well, time);
    if (well.look === "hole") drawAccretion(pen, well, time);
    if (pen.debug) pen.circle(x, y, well.radius, { stroke: COLOUR.white, width: 0.5 });
  }
}
