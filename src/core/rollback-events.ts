import type { GameEvent } from "./rules.ts";

/** A corrected guess often moves an event by a tick or two. It is still the one that was heard. */
const DRIFT_TICKS = 4;

interface Heard {
  tick: number;
  type: string;
  seat: number | undefined;
  /** The present prediction has an event that stands for it. */
  claimed: boolean;
}

/** Lets each event through once, however often its tick is played. */
export class EventSieve {
  /** Events that were let through on ticks that are not long confirmed. */
  #heard: Heard[] = [];

  /** Whether an event of a predicted tick is new. */
  predicted(tick: number, event: GameEvent): boolean {
    const twin = this.#nearest(tick, event, (heard) => !heard.claimed);
    if (twin) Object.assign(twin, { tick, claimed: true });
    else this.#heard.push({ tick, type: event.type, seat: event.seat, claimed: true });
    return !twin;
  }

  /** Whether an event of a confirmed tick is new. */
  confirmed(tick: number, event: GameEvent): boolean {
    const twin = this.#nearest(tick, event, () => true);
    if (twin) this.#heard.splice(this.#heard.indexOf(twin), 1);
    return !twin;
  }

  /** Call before predicting afresh from a confirmed tick. */
  rewind(tick: number): void {
    this.#heard = this.#heard.filter((heard) => heard.tick >= tick - DRIFT_TICKS);
    for (const heard of this.#heard) heard.claimed = false;
  }

  #nearest(tick: number, { type, seat }: GameEvent, free: (heard: Heard) => boolean): Heard | undefined {
    const drift = (heard: Heard): number => Math.abs(heard.tick - tick);
    return this.#heard
      .filter((heard) => heard.type === type && heard.seat === seat)
      .filter((heard) => drift(heard) <= DRIFT_TICKS && free(heard))
      .sort((a, b) => drift(a) - drift(b))[0];
  }
}
