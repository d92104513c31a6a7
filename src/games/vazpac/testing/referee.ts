import { nearest } from "../../../core/geometry.ts";
import { cellAt, centreOf } from "../rules/grid.ts";

const offset = (a, b) => ({ x: nearest(a.x - b.x, 750), y: nearest(a.y - b.y, 570) });

/** Watches a game tick by tick, and throws at the first thing that must never happen. */
export function referee() {
  let before = null;
  let still = [];
  let homing = [];
  return (state) => {
    const foul = (what) => {
      throw new Error(`${what}, at tick ${state.tick} of level ${state.level}`);
    };
    if (state.phase !== "play") return void ([before, still, homing] = [null, [], []]);
    const { tiles } = state.maze;
    for (const mover of [...state.vazes, ...state.foods])
      if ("#j=".includes(tiles[cellAt(mover)])) foul("Vaz or food left the lanes");

    for (const [index, ghost] of state.ghosts.entries()) {
      const centre = centreOf(cellAt(ghost));
      if (tiles[cellAt(ghost)] === "#") foul("A ghost entered a wall");
      if (ghost.x !== centre.x && ghost.y !== centre.y) foul("A ghost left the middle of its lane");
      homing[index] = ghost.mood === "eyes" ? (homing[index] ?? 0) + 1 : 0;
      if (homing[index] > 240) foul("Eyes did not get home");
      const was = before?.ghosts[index];
      if (!was) continue;
      still[index] =
        was.x === ghost.x && was.y === ghost.y && ghost.sentence === 0 ? (still[index] ?? 0) + 1 : 0;
      if (still[index] > 2) foul("A ghost is stuck");

      for (const vaz of state.vazes) {
        if (vaz.caught || vaz.shield > 0 || ghost.mood === "eyes" || was.mood === "eyes") continue;
        const [a, b] = [offset(was, before.vazes[vaz.seat]), offset(ghost, vaz)];
        const near = Math.abs(b.x) + Math.abs(b.y) < 30;
        if (near && a.x * b.x + a.y * b.y <= 0 && !before.vazes[vaz.seat].caught)
          foul("A ghost passed through Vaz");
      }
    }

    for (const vaz of state.vazes) {
      const was = before?.vazes[vaz.seat];
      if (!was || was.caught || was.x !== vaz.x || was.y !== vaz.y) continue;
      const ahead = cellAt(vaz) + [1, 25, -1, -25][vaz.direction];
      if (!"#=".includes(tiles[ahead])) foul("Vaz stopped in an open lane");
    }
    before = {
      vazes: state.vazes.map((vaz) => ({ ...vaz })),
      ghosts: state.ghosts.map((ghost) => ({ ...ghost })),
    };
  };
}
