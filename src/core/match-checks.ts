import type { Check } from "./match-protocol.ts";

/** The checksums of one match's confirmed states, from every screen, in whatever order they come. */
export class Checks {
  /** How many have been found equal to another screen's. */
  agreed = 0;
  readonly #first = new Map<number, number>();

  /** False if another screen had a different state at that tick. */
  add({ tick, checksum }: Check): boolean {
    const first = this.#first.get(tick);
    if (first === undefined) this.#first.set(tick, checksum);
    else if (first === checksum) this.agreed++;
    else return false;
    return true;
  }
}
