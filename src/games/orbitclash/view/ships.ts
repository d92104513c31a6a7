import { clamp } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { seconds } from "../../../core/time.ts";
import { TAU } from "../../../core/trig.ts";
import { Forecast } from "../rules/forecast.ts";
import { type HullName, HULLS } from "../rules/hulls.ts";
import { fullShields, isProtected, topSpeedOf } from "../rules/specs.ts";
import type { Ship, State } from "../rules/state.ts";
import { SHIP } from "../rules/tuning.ts";
import { colourOf, drawBadge } from "./livery.ts";

const PANELS: Readonly<Record<HullName, string>> = {
  dart: "M0 4L-6.5 3M0-4L-6.5-3",
  wasp: "M-1 3L-6 2.5M-1-3L-6-2.5M-3 4V6.5M-3-4V-6.5",
  anvil: "M3.5 6L-7 4.5V-4.5L3.5-6L7.5 0ZM-4 7.5H0M-4-7.5H0",
  heron: "M-5 3L-9.5 2.2M-5-3L-9.5-2.2",
};
const SCARS = ["M-3-4L-5-2L-4-1", "M6 1.5L3.5 0L4.5-2", "M-7 3L-4.5 1.5L-3 3.5L0 3"];

const FLARE = 22; // ticks
const GAUGE = seconds(1.6);
const WARP = 26; // ticks
const WRECK = seconds(1.4);
const FALL_LINE = { dots: 34, spacing: 9 /* px at top speed */ } as const;

/** From 0 for a new ship to nearly 1 for one on its last shield. */
export const damageOf = (state: State, ship: Ship): number =>
  Math.max(0, 1 - ship.shields / fullShields(state, ship));

function drawFlame(pen: Pen, ship: Ship, time: number): void {
  const { tail, nose } = HULLS[ship.hull];
  const boosted = ship.power === "boost";
  const colour = boosted ? COLOUR.cyan : COLOUR.orange;
  const flicker = pen.calm ? 1 : 1 + 0.16 * Math.sin(time * 1.7);
  const size = ship.burn > 0 ? (boosted ? -1.6 : -1) : 0.55;
  const paint = (): void => {
    pen.path("M0-3.5Q7-5 19 0Q7 5 0 3.5Z", {
      fill: { colours: [colour, `${colour}20`], along: [5, 0, 19, 0] },
    });
    pen.path("M0-2Q4-2.5 11 0Q4 2.5 0 2Z", { fill: "#fff6dc" });
  };
  pen.at(ship.burn > 0 ? tail : nose, 0, 0, paint, size * flicker, Math.min(1.1, Math.abs(size)));
}

function drawHull(pen: Pen, state: State, ship: Ship, time: number): void {
  const { outline, nose } = HULLS[ship.hull];
  const colour = colourOf(ship.seat);
  const damage = damageOf(state, ship);
  if (ship.burn !== 0) drawFlame(pen, ship, time);
  pen.polygon(outline, { fill: COLOUR.ink, stroke: colour, width: 1.2, glow: 0.5 });
  pen.polygon(outline, {
    fill: { colours: [`${colour}30`, colour], along: [-10, 0, 12, 0] },
    alpha: 0.85 - 0.7 * damage,
  });
  pen.path(PANELS[ship.hull], { stroke: colour, width: 0.7 });
  for (const scar of SCARS.slice(0, Math.ceil(damage * SCARS.length))) {
    pen.path(scar, { stroke: COLOUR.ink, width: 2.2 });
    pen.path(scar, { stroke: COLOUR.orange, width: 0.6 });
  }
  pen.line(nose - 4, 0, nose, 0, { stroke: COLOUR.white, width: 1.6 });
  if (pen.debug) pen.polygon(outline, { stroke: COLOUR.white, width: 0.5 });
}

/** A flare on the side that was hit, then for a moment a ring with a piece for each shield. */
function drawShields(pen: Pen, state: State, ship: Ship, time: number): void {
  const radius = HULLS[ship.hull].radius + 4;
  const age = Math.max(0, time - ship.hitAt);
  if (isProtected(state, ship)) {
    const left = 1 - (time - ship.since) / SHIP.protection;
    pen.circle(0, 0, radius, {
      fill: `${COLOUR.cyan}30`,
      stroke: COLOUR.text,
      width: 1.2,
      alpha: 0.25 + 0.6 * left,
    });
    return;
  }
  if (age < FLARE) {
    const alpha = 1 - age / FLARE;
    const width = 0.6 + age / FLARE;
    const along = [radius * Math.cos(ship.hitFrom), radius * Math.sin(ship.hitFrom), 2 * radius] as const;
    pen.circle(0, 0, radius, { fill: { colours: ["#b0faffe0", "#4df3ff30", "#4df3ff08"], along }, alpha });
    pen.arc(0, 0, radius, ship.hitFrom - width, ship.hitFrom + width, {
      stroke: COLOUR.white,
      width: 1.8,
      alpha,
    });
  }
  if (age >= GAUGE) return;
  const piece = TAU / Math.max(ship.shields, fullShields(state, ship));
  const ink = { stroke: COLOUR.cyan, width: 1.3, alpha: Math.min(0.8, 3 * (1 - age / GAUGE)) };
  for (let i = 0; i < ship.shields; i++)
    pen.arc(0, 0, radius + 4, i * piece + 0.13 - TAU / 4, (i + 1) * piece - 0.13 - TAU / 4, ink);
}

/** About the origin. */
export function drawShip(pen: Pen, state: State, ship: Ship, time: number): void {
  const colour = colourOf(ship.seat);
  const arriving = clamp(1 - (time - ship.since) / WARP, 0, 1) ** 2;
  pen.light(0, 0, 28, colour, 0.4);
  if (arriving > 0)
    pen.circle(0, 0, 16 + 70 * arriving, { stroke: colour, width: 1.5, glow: 1, alpha: 1 - arriving });
  const stretch = pen.calm ? 0 : arriving;
  pen.at(0, 0, ship.angle, () => drawHull(pen, state, ship, time), 1 + 3 * stretch, 1 - 0.8 * stretch);
  drawBadge(pen, ship.seat, 0, 0, 1.8, COLOUR.white);
  drawShields(pen, state, ship, time);
}

/** The hull comes apart at its seams. */
export function drawWreck(pen: Pen, ship: Ship, time: number): void {
  const age = Math.max(0, time - ship.since) / WRECK;
  if (age >= 1) return;
  const flown = 1 - (1 - age) ** 2;
  const { outline } = HULLS[ship.hull];
  const ink = { stroke: colourOf(ship.seat), width: 1.5, alpha: 1 - age * age };
  pen.at(ship.x + ship.vx * 14 * flown, ship.y + ship.vy * 14 * flown, ship.angle, () => {
    for (const [i, a] of outline.entries()) {
      const b = outline.at(i - 1)!;
      const [dx, dy] = [(a.x - b.x) / 2, (a.y - b.y) / 2];
      const out = 1 + flown * (3 + (i % 3) * 1.5);
      pen.at((a.x - dx) * out, (a.y - dy) * out, flown * (i % 2 ? 5 : -4), () =>
        pen.line(-dx, -dy, dx, dy, ink),
      );
    }
  });
}

/** Where the ship goes if it coasts, with a cross where that ends on a surface. */
export function drawFallLine(pen: Pen, state: State, ship: Ship): void {
  const forecast = new Forecast(state, FALL_LINE.spacing / topSpeedOf(state, ship));
  const ghost = forecast.ship(ship);
  const fill = colourOf(ship.seat);
  for (let i = 0; i < FALL_LINE.dots; i++) {
    forecast.fly(ghost);
    forecast.advance();
    const { x, y } = ghost;
    if (forecast.clearance(ghost) < SHIP.margin)
      return pen.at(x, y, 0, () => pen.path("M-4-4L4 4M-4 4L4-4", { stroke: COLOUR.white, glow: 1 }));
    pen.circle(x, y, 1, { fill, alpha: 0.7 - (0.55 * i) / FALL_LINE.dots });
  }
}
