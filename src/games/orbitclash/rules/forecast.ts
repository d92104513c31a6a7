// Looking ahead, by the rules' own physics but in long strides.
import { clamp } from "../../../core/geometry.ts";
import { moveWells } from "./arenas.ts";
import { fall, limitSpeed, move, wraps } from "./motion.ts";
import { bulletCap, shipCap } from "./specs.ts";
import type { Body, Bullet, Ship, State, Well } from "./state.ts";
import { BULLET, SHIP } from "./tuning.ts";

/** A stand-in for a ship or a bullet. */
export interface Ghost extends Body {
  cap: number;
  margin: number;
  falls: boolean;
}

export class Forecast {
  readonly stride: number;
  readonly wrapping: boolean;
  readonly wells: Well[];
  /** Ticks from now. */
  time = 0;
  readonly #state: State;

  constructor(state: State, stride: number) {
    this.#state = state;
    this.stride = stride;
    this.wrapping = wraps(state);
    this.wells = state.wells.map((well) => (well.spin === 0 ? well : { ...well }));
  }

  ship(ship: Ship): Ghost {
    return this.#ghost(ship, shipCap(this.#state, ship), SHIP.margin, true);
  }

  bullet(body: Body, owner: Ship, kind: Bullet["kind"]): Ghost {
    return this.#ghost(body, bulletCap(this.#state, owner, kind), BULLET.radius, kind !== "lance");
  }

  #ghost({ x, y, vx, vy }: Body, cap: number, margin: number, falls: boolean): Ghost {
    const ghost = { x, y, vx, vy, cap, margin, falls };
    // A stride takes all its pull at the start. Half is handed back once, which makes it a leapfrog.
    if (falls) fall(ghost, this.wells, (1 - this.stride) / 2);
    return ghost;
  }

  /** Takes a ghost through the stride. */
  fly(ghost: Ghost): void {
    if (ghost.falls) fall(ghost, this.wells, this.stride);
    limitSpeed(ghost, ghost.cap);
    move(ghost, this.stride, this.wrapping, ghost.margin);
  }

  /** Ends the stride. */
  advance(): void {
    this.time += this.stride;
    moveWells(this.wells, this.#state.tick + this.time);
  }

  /** For a body now at (x, y) from another, moving at (vx, vy): how many ticks ago, in this stride, they were nearest. */
  nearestAgo(x: number, y: number, vx: number, vy: number): number {
    return clamp((x * vx + y * vy) / (vx * vx + vy * vy || 1), 0, this.stride);
  }

  /** How near a ghost came to any surface in this stride. */
  clearance({ x, y, vx, vy }: Body): number {
    let least = Infinity;
    for (const well of this.wells) {
      const ago = this.nearestAgo(x - well.x, y - well.y, vx, vy);
      const dx = x - vx * ago - well.x;
      const dy = y - vy * ago - well.y;
      least = Math.min(least, Math.sqrt(dx * dx + dy * dy) - well.radius);
    }
    return least;
  }
}
