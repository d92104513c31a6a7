// What happens to blocks that are hit, at once and a little later.
import type { Point } from "../../../core/geometry.ts";
import { chance, pick } from "../../../core/random.ts";
import { BLOCKS, BOMB, BUD, EMPTY, GLASS, KEY, LOCK, VINE } from "./block-kinds.ts";
import type { Emit } from "./events.ts";
import { PICKUP_IDS, PICKUPS } from "./pickup-kinds.ts";
import { type Fuse, has, isRemix, type State } from "./state.ts";
import { BALL, BLAST_REACH, COMBO, DELAY, GRID } from "./tuning.ts";
import { cellsWith, centreOf, rowOf, setTile } from "./wall.ts";

const LOTTERY = PICKUP_IDS.flatMap((id) => Array.from({ length: PICKUPS[id].weight }, () => id));

export const multiplierOf = (state: State): number =>
  isRemix(state) ? Math.min(COMBO.most, 1 + Math.floor(state.combo / COMBO.step)) : 1;

export function lightFuse(
  state: State,
  kind: Fuse["kind"],
  cell: number,
  from = centreOf(state.wall, cell),
): void {
  state.fuses.push({ kind, cell, at: state.tick + DELAY[kind], ...from });
}

function openLocks({ wall }: State, emit: Emit): void {
  for (const cell of cellsWith(wall.cells, (tile) => tile === LOCK))
    emit({ type: "unlock", ...centreOf(wall, cell) });
  wall.cells = wall.cells.replaceAll(LOCK, GLASS);
}

/** Pays for a broken block, and counts it in the combo. */
function pay(state: State, worth: number, emit: Emit): number {
  const multiplier = multiplierOf(state);
  const points = worth * multiplier * (has(state, "double") ? 2 : 1);
  state.score += points;
  state.wall.left--;
  state.combo++;
  if (multiplierOf(state) > multiplier) emit({ type: "combo", multiplier: multiplier + 1 });
  return points;
}

/** One hit on whatever is in a cell or, if `outright`, as many as it takes. */
export function hurt(state: State, cell: number, outright: boolean, emit: Emit): void {
  const { wall, random } = state;
  const tile = wall.cells[cell]!;
  const kind = BLOCKS[tile];
  if (!kind || kind.proof) return;
  const centre = centreOf(wall, cell);
  if (kind.points) state.progressAt = state.tick;
  if (kind.next && !outright) {
    setTile(wall, cell, kind.next);
    emit({ type: "block-hurt", tile, ...centre });
    return;
  }

  if (tile === BOMB) lightFuse(state, "blast", cell);
  if (tile === VINE) lightFuse(state, "sprout", cell);
  setTile(wall, cell, tile === VINE ? BUD : EMPTY);
  const points = kind.points && pay(state, kind.points, emit);
  emit({
    type: "block-broken",
    tile,
    row: rowOf(cell),
    points,
    combo: isRemix(state) ? state.combo : 0,
    outright,
    ...centre,
  });
  if (tile === KEY && !wall.cells.includes(KEY)) openLocks(state, emit);
  const lucky = kind.pace !== undefined && chance(random, wall.drops / 100);
  const drop = lucky ? pick(random, LOTTERY) : kind.holds;
  if (drop) state.drops.push({ kind: drop, ...centre });
}

const within = (a: Point, b: Point, x: number, y: number): boolean =>
  Math.abs(a.x - b.x) < x && Math.abs(a.y - b.y) < y;

function burn(state: State, fuse: Fuse, emit: Emit): void {
  const { wall } = state;
  const { kind, cell } = fuse;
  const place = kind === "strike" ? centreOf(wall, cell) : { x: fuse.x, y: fuse.y };
  const inTheWay = (ball: Point): boolean =>
    within(ball, place, GRID.across / 2 + BALL.radius, GRID.down / 2 + BALL.radius);
  if (kind === "sprout" && state.balls.some(inTheWay)) {
    state.fuses.push({ ...fuse, at: state.tick + 1 });
    return;
  }
  emit({ type: kind, ...place });
  if (kind === "sprout") setTile(wall, cell, VINE);
  else if (kind === "strike") hurt(state, cell, true, emit);
  else {
    const end = Math.min(GRID.rows, rowOf(cell) + 2) * GRID.columns;
    for (let near = Math.max(0, rowOf(cell) - 1) * GRID.columns; near < end; near++) {
      if (wall.cells[near] !== EMPTY && within(centreOf(wall, near), place, BLAST_REACH.x, BLAST_REACH.y))
        hurt(state, near, true, emit);
    }
  }
}

export function burnFuses(state: State, emit: Emit): void {
  const isDue = (fuse: Fuse): boolean => fuse.at <= state.tick;
  if (!state.fuses.some(isDue)) return;
  const due = state.fuses.filter(isDue);
  state.fuses = state.fuses.filter((fuse) => !isDue(fuse));
  for (const fuse of due) burn(state, fuse, emit);
}
