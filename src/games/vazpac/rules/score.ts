import type { Emit } from "./events.ts";
import type { State, Vaz } from "./state.ts";
import { POINTS } from "./tuning.ts";

export const teamScore = (state: State): number => state.vazes.reduce((sum, vaz) => sum + vaz.score, 0);

export function award(state: State, vaz: Vaz, points: number, emit: Emit): void {
  const earnsLife = (teamScore(state) % POINTS.extraLife) + points >= POINTS.extraLife;
  vaz.score += points;
  if (!earnsLife || state.progress.extraLife) return;
  state.progress.extraLife = true;
  state.lives++;
  emit({ type: "extra-life", seat: vaz.seat, x: vaz.x, y: vaz.y });
}
