import { grouped } from "../../../core/format.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { drawReadout, drawTimer } from "../../../core/scenery.ts";
import { AREA } from "../rules/grid.ts";
import { scattering } from "../rules/hunting.ts";
import { scareTicks } from "../rules/pace.ts";
import { teamScore } from "../rules/score.ts";
import type { State } from "../rules/state.ts";
import { GO_TICKS, GUN, HUNT, PHASE_TICKS } from "../rules/tuning.ts";

const LINE = 584;
const MIDDLE = AREA.x + AREA.width / 2;

export function drawHud(pen: Pen, state: State): void {
  drawReadout(pen, 34, LINE, "SCORE", grouped(teamScore(state)));
  drawReadout(pen, 358, LINE, "LEVEL", String(state.level));
  drawReadout(pen, 708, LINE, "VAZ", String(state.lives));
  if (state.phase !== "play") return;

  const timer = (x: number, name: string, colour: string, left: number): void => {
    if (left > 0) drawTimer(pen, x, LINE - 5, name, colour, left);
  };
  timer(250, "GUN", COLOUR.cyan, Math.max(...state.vazes.map((vaz) => vaz.gun)) / GUN.lasts);
  const scare = Math.max(...state.ghosts.map((ghost) => (ghost.mood === "scared" ? ghost.moodLeft : 0)));
  timer(490, "SCARED", COLOUR.gold, scare / scareTicks(state));
  if (state.options.mode !== "remix") return;
  const spent = state.clock % (HUNT.scatter + HUNT.chase);
  if (scattering(state)) timer(595, "SCATTER", COLOUR.green, 1 - spent / HUNT.scatter);
  else timer(595, "CHASE", COLOUR.red, 1 - (spent - HUNT.scatter) / HUNT.chase);
}

function banner(pen: Pen, state: State, title: string, colour: string, caption: string): void {
  // Clear of Vaz, wherever he is.
  const y = state.vazes.some((vaz) => Math.abs(vaz.y - 195) < 70) ? 390 : 195;
  pen.rect(
    MIDDLE - 150,
    y - 38,
    300,
    76,
    { fill: `${COLOUR.ink}e6`, stroke: colour, width: 1.5, glow: 1 },
    16,
  );
  pen.text(title, MIDDLE, y - 10, { size: 30, colour, align: "center" });
  pen.text(caption.toUpperCase(), MIDDLE, y + 22, {
    size: caption.length > 26 ? 8 : 12,
    colour: COLOUR.text,
    align: "center",
  });
}

export function drawBanner(pen: Pen, state: State): void {
  const { phase, clock, maze, progress } = state;
  if (phase === "ready" && clock < PHASE_TICKS.ready - GO_TICKS)
    banner(pen, state, "READY!", COLOUR.gold, maze.name);
  else if (phase === "ready") banner(pen, state, "GO!", COLOUR.green, maze.name);
  else if (state.pelletsLeft === 0)
    banner(pen, state, "CLEAR!", COLOUR.green, progress.deaths ? maze.name : "Without a scratch");
  else if (phase === "over") banner(pen, state, "GAME OVER", COLOUR.red, `${state.pelletsLeft} left to eat`);
}
