// Vaz meets a ghost, or a partner in need.
import type { Emit } from "./events.ts";
import { setMood } from "./ghosts.ts";
import { within } from "./grid.ts";
import { award } from "./score.ts";
import type { Ghost, State, Vaz } from "./state.ts";
import { POINTS, REACH, VAZ } from "./tuning.ts";

export function rescue(hero: Vaz, partner: Vaz, emit: Emit): void {
  partner.caught = false;
  partner.shield = VAZ.shield;
  emit({ type: "rescue", seat: hero.seat, x: partner.x, y: partner.y });
}

function eatGhost(state: State, vaz: Vaz, ghost: Ghost, emit: Emit): void {
  const points = POINTS.ghost << Math.min(state.chain, POINTS.doublings);
  state.chain++;
  state.progress.ghostsEaten++;
  const { x, y, colour, humbled, moodLeft: scareLeft } = ghost;
  emit({ type: "ghost-eaten", seat: vaz.seat, x, y, colour, points, chain: state.chain, humbled, scareLeft });
  award(state, vaz, points, emit);
  setMood(ghost, "eyes");
}

export function resolveContacts(state: State, emit: Emit): void {
  for (const vaz of state.vazes) {
    for (const ghost of state.ghosts) {
      if (vaz.caught || ghost.mood === "eyes" || !within(vaz, ghost, REACH.ghost)) continue;
      if (ghost.mood === "scared") eatGhost(state, vaz, ghost, emit);
      else if (vaz.shield === 0) {
        Object.assign(vaz, { caught: true, sealed: VAZ.sealed, gun: 0, fit: null });
        emit({ type: "caught", seat: vaz.seat, x: vaz.x, y: vaz.y });
      }
    }
  }
  for (const partner of state.vazes) {
    const hero =
      partner.caught &&
      partner.sealed === 0 &&
      state.vazes.find((vaz) => !vaz.caught && within(vaz, partner, REACH.rescue));
    if (hero) rescue(hero, partner, emit);
  }
  if (state.chain > 0 && !state.ghosts.some((ghost) => ghost.mood === "scared")) state.chain = 0;
}
