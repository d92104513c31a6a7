// The practice view: where each hunter is heading, and why.
import type { Frame } from "../../../core/game.ts";
import { clamp } from "../../../core/geometry.ts";
import type { Pen } from "../../../core/pen.ts";
import { atLarge } from "../rules/ghosts.ts";
import { AREA } from "../rules/grid.ts";
import { preyOf, scattering, targetOf } from "../rules/hunting.ts";
import { mazeOf } from "../rules/maze.ts";
import type { State } from "../rules/state.ts";
import { HUNT } from "../rules/tuning.ts";
import { blended } from "./cast.ts";
import { GHOSTS } from "./ghosts.ts";

/** Each label has its own height, since targets often coincide. */
const HUNTS = {
  red: { name: "DIRECT", lift: 24 },
  violet: { name: "AMBUSH", lift: 35 },
  blue: { name: "PINCER", lift: -24 },
  green: { name: "SHY", lift: -35 },
} as const;
const INSET = 42;

export function drawTargets(pen: Pen, { before, now, blend }: Frame<State>): void {
  const maze = mazeOf(now.maze.tiles);
  for (const [index, ghost] of now.ghosts.entries()) {
    const prey = preyOf(now, ghost);
    if (!prey || !atLarge(maze, ghost) || ghost.mood === "scared") continue;
    const from = blended(before.ghosts[index], ghost, blend);
    const target = targetOf(now, ghost, prey);
    const x = clamp(target.x, AREA.x + INSET, AREA.x + AREA.width - INSET);
    const y = clamp(target.y, AREA.y + INSET, AREA.y + AREA.height - INSET);
    const stroke = GHOSTS[ghost.colour].tint;
    const { name, lift } = HUNTS[ghost.colour];
    pen.line(from.x, from.y, x, y, { stroke, width: 1.5, alpha: 0.6, dash: [4, 7] });
    pen.at(x, y, 0, () => pen.path("M-15-7V-15H-7M7-15H15V-7M15 7V15H7M-7 15H-15V7", { stroke }));
    pen.text(name, x, y - lift, { size: 10, colour: stroke, align: "center" });
    if (ghost.colour === "green" && !scattering(now))
      pen.circle(from.x, from.y, HUNT.shyDistance, { stroke, width: 1, alpha: 0.25 });
  }
}
