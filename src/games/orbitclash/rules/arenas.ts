import { perSecond } from "../../../core/time.ts";
import { cos, degrees, sin } from "../../../core/trig.ts";
import type { Orbiter, Well } from "./state.ts";
import { CENTRE, GRAVITY } from "./tuning.ts";

/** `pull` and `reach` are shares of the match's settings. */
type WellPlan = Pick<Well, "look" | "radius" | "pull" | "reach" | "orbit" | "phase" | "spin">;

interface Arena {
  name: string;
  hint: string;
  wells: readonly WellPlan[];
  /** The power-ups' orbit: its half width and height, and with 2 `loops` a figure of eight. */
  lane: { x: number; y: number; loops: number };
}

const well = (look: Well["look"], radius: number, plan: Partial<WellPlan> = {}): WellPlan => ({
  look,
  radius,
  pull: 1,
  reach: 1,
  orbit: 0,
  phase: 0,
  spin: 0,
  ...plan,
});

const TWIN = { pull: 0.6, reach: 0.74, orbit: 112 };

export const ARENAS = {
  planet: {
    name: "Lone planet",
    hint: "One world, and nowhere to hide but behind it.",
    wells: [well("ocean", 41)],
    lane: { x: 140, y: 140, loops: 1 },
  },
  twins: {
    name: "Twin planets",
    hint: "Two pulls, which cancel in the gap between them.",
    wells: [well("ember", 31, { ...TWIN, phase: Math.PI }), well("frost", 31, TWIN)],
    lane: { x: 205, y: 100, loops: 2 },
  },
  moon: {
    name: "Orbiting moon",
    hint: "Moving cover, with a pull of its own.",
    wells: [
      well("jade", 37),
      well("moon", 16, {
        pull: 0.16,
        reach: 0.36,
        orbit: 136,
        phase: degrees(-90),
        spin: perSecond(degrees(20)),
      }),
    ],
    lane: { x: 215, y: 180, loops: 1 },
  },
  hole: {
    name: "Black hole",
    hint: "Tiny and fierce. Shots whip right round it.",
    wells: [well("hole", 17, { pull: 1.6, reach: 1.05 })],
    lane: { x: 125, y: 125, loops: 1 },
  },
  belt: {
    name: "Rock belt",
    hint: "Slip through the gaps, or shoot your own.",
    wells: [well("dune", 33, { pull: 0.75 })],
    lane: { x: 215, y: 178, loops: 1 },
  },
} as const satisfies Record<string, Arena>;

export type ArenaName = keyof typeof ARENAS;

export function placeInOrbit(body: Orbiter, tick: number): void {
  const angle = body.phase + body.spin * tick;
  const x = body.orbit * cos(angle);
  const y = body.orbit * sin(angle);
  body.x = CENTRE.x + x;
  body.y = CENTRE.y + y;
  body.vx = -y * body.spin;
  body.vy = x * body.spin;
}

export function makeWells(arena: ArenaName, options: { gravity: number; reach: number }): Well[] {
  return ARENAS[arena].wells.map((plan) => {
    const pull = (plan.pull * GRAVITY * options.gravity) / 100;
    const made = { x: 0, y: 0, vx: 0, vy: 0, ...plan, pull, reach: plan.reach * options.reach };
    placeInOrbit(made, 0);
    return made;
  });
}

export function moveWells(wells: readonly Well[], tick: number): void {
  for (const body of wells) if (body.spin !== 0) placeInOrbit(body, tick);
}
