import { pick, whole } from "../../../core/random.ts";
import type { Emit } from "./events.ts";
import { atLarge, setMood } from "./ghosts.ts";
import type { Maze } from "./maze.ts";
import { tierOf } from "./pace.ts";
import type { Ghost, State } from "./state.ts";
import { DEMON } from "./tuning.ts";

export const possessed = ({ mood }: Ghost): boolean => mood === "flaring" || mood === "demonic";

export function raiseDemons(state: State, maze: Maze, emit: Emit): void {
  let demons = 0;
  for (const ghost of state.ghosts) {
    if (possessed(ghost)) demons++;
    if (ghost.mood !== "flaring" || ghost.moodLeft > 0) continue;
    setMood(ghost, "demonic", whole(state.random, ...DEMON.lasts));
    state.progress.demons++;
    emit({ type: "demon", x: ghost.x, y: ghost.y });
  }
  if (demons >= DEMON.atOnce[tierOf(state.level)]) return;

  if (state.untilDemon > 0) state.untilDemon--;
  // A player who kept every ghost scared could otherwise finish a level without meeting one.
  const overdue = demons + state.progress.demons === 0 && state.pelletsLeft <= DEMON.overdue;
  if (state.untilDemon > 0 && !overdue) return;
  const hosts = state.ghosts.filter((ghost) => atLarge(maze, ghost) && (overdue || ghost.mood === "normal"));
  if (hosts.length === 0) return;
  const host = pick(state.random, hosts);
  setMood(host, "flaring", DEMON.warning);
  state.untilDemon = whole(state.random, ...DEMON.gap);
  emit({ type: "flare", x: host.x, y: host.y });
}
