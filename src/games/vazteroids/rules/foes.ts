import type { Emit } from "./events.ts";
import { flyMothership } from "./mothership.ts";
import { addSeekers, flyComet, flySeeker } from "./raiders.ts";
import { move, placeOf } from "./space.ts";
import type { State } from "./state.ts";
import { remove } from "./strike.ts";
import { isSolid, isUfo } from "./targets.ts";
import { SEEKER } from "./tuning.ts";
import { flyUfo } from "./ufo.ts";

export function flyFoes(state: State, pace: number, emit: Emit): void {
  for (const foe of state.foes) {
    if (!isSolid(state, foe)) continue;
    if (state.tick === foe.leaves) {
      remove(state, foe);
      emit({ type: "foe-leave", kind: foe.kind, ...placeOf(foe) });
    } else if (isUfo(foe)) flyUfo(state, foe, pace, emit);
    else if (foe.kind === "seeker") flySeeker(state, foe, pace);
    else if (foe.kind === "comet") flyComet(state, foe, pace, emit);
    else if (foe.kind === "mothership" && flyMothership(state, foe, pace, emit))
      addSeekers(state, foe, SEEKER.pack, emit);
  }
}

export function moveShots(state: State, pace: number): void {
  for (const shot of state.shots) {
    move(shot, pace);
    shot.life -= pace;
  }
}
