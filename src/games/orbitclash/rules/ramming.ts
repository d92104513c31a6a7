import { length } from "../../../core/geometry.ts";
import { sweepPolygons } from "../../../core/sweep.ts";
import { atan2 } from "../../../core/trig.ts";
import { outlineOf } from "./contact.ts";
import { harm } from "./damage.ts";
import type { Emit } from "./events.ts";
import { HULLS } from "./hulls.ts";
import { across, down, wraps } from "./motion.ts";
import type { Ship, State } from "./state.ts";
import { RAM } from "./tuning.ts";

export function ramShips(state: State, emit: Emit): void {
  const { ships } = state;
  for (const a of ships)
    for (let seat = a.seat + 1; seat < ships.length; seat++) ram(state, a, ships[seat]!, emit);
}

function ram(state: State, a: Ship, b: Ship, emit: Emit): void {
  const x = across(a.x - b.x, wraps(state));
  const y = down(a.y - b.y, wraps(state));
  const dx = a.vx - b.vx;
  const dy = a.vy - b.vy;
  const distance = length(x, y);
  const gap = distance - HULLS[a.hull].radius - HULLS[b.hull].radius;
  const bit = 1 << b.seat;
  const both = a.alive && b.alive;
  if (!both || gap > RAM.release) a.touching &= ~bit;
  if (!both || gap > length(dx, dy)) return;
  const contact = sweepPolygons(x, y, dx, dy, outlineOf(a), outlineOf(b));
  if (!contact) return;

  // Overlapping hulls have no face in common, so they part along the line between their centres.
  const overlapping = contact.time === 0 && distance > 0;
  const nx = overlapping ? x / distance : contact.nx;
  const ny = overlapping ? y / distance : contact.ny;
  const share = HULLS[b.hull].mass / (HULLS[a.hull].mass + HULLS[b.hull].mass);
  const closing = -(dx * nx + dy * ny);
  const change = Math.max(2 * closing, overlapping ? RAM.ease + closing : 0, 0);
  a.vx += change * share * nx;
  a.vy += change * share * ny;
  b.vx -= change * (1 - share) * nx;
  b.vy -= change * (1 - share) * ny;

  if (a.touching & bit) return;
  a.touching |= bit;
  const place = { x: b.x + x / 2, y: b.y + y / 2 };
  if (a.side === b.side) return emit({ type: "bounce", seat: a.seat, ...place });
  emit({ type: "ram", seat: a.seat, ...place });
  harm(state, a, { by: "ram", shields: RAM.damage, from: atan2(-y, -x), attacker: b }, emit);
  harm(state, b, { by: "ram", shields: RAM.damage, from: atan2(y, x), attacker: a }, emit);
}
