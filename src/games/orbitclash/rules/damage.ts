import type { Blow, Emit } from "./events.ts";
import { isProtected } from "./specs.ts";
import type { Ship, State } from "./state.ts";

interface Harm extends Blow {
  shields: number;
  /** The direction from the victim to the blow. */
  from: number;
  /** Null for the arena itself. */
  attacker: Ship | null;
}

export function harm(
  state: State,
  victim: Ship,
  { shields, from, attacker, ...blow }: Harm,
  emit: Emit,
): void {
  if (!victim.alive || state.over || isProtected(state, victim)) return;
  const { seat, x, y } = victim;
  victim.shields = Math.max(0, victim.shields - shields);
  victim.hitAt = state.tick;
  victim.hitFrom = from;
  emit({ type: "shield-lost", seat, x, y, from, left: victim.shields });
  if (victim.shields > 0) return;
  if (!attacker) return crash(state, victim, emit);

  destroy(state, victim, emit);
  victim.defeats++;
  attacker.kills++;
  if (attacker.alive) attacker.streak++;
  score(state, (ship) => ship.side === attacker.side);
  emit({ type: "defeat", seat, x, y });
  emit({ type: "kill", seat: attacker.seat, x, y, ...blow });
}

/** Every rival scores, or a ship on its last shield could crash to cheat them of the kill. */
export function crash(state: State, victim: Ship, emit: Emit): void {
  destroy(state, victim, emit);
  if (state.over) return;
  victim.suicides++;
  score(state, (ship) => ship.side !== victim.side);
  emit({ type: "suicide", seat: victim.seat, x: victim.x, y: victim.y });
}

function destroy(state: State, ship: Ship, emit: Emit): void {
  ship.alive = false;
  ship.since = state.tick;
  ship.shields = ship.burn = ship.streak = 0;
  ship.power = null;
  const { seat, x, y, vx, vy } = ship;
  emit({ type: "life-lost", seat, x, y, vx, vy });
}

function score(state: State, earns: (ship: Ship) => boolean): void {
  for (const ship of state.ships) if (earns(ship)) ship.points++;
  state.scoredAt = state.tick;
}
