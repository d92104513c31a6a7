interface Switch {
  down: boolean;
  /** Pressed since the last tick, so it counts for the next even if it is already up. */
  fresh: boolean;
  order: number;
}

/** Everything that is either pressed or not, by name: keys, pad buttons and directions, touch buttons. */
export class Switches {
  readonly #all = new Map<string, Switch>();
  #presses = 0;

  /** A number later than that of every press so far. */
  stamp(): number {
    return ++this.#presses;
  }

  set(name: string, down: boolean): void {
    const known = this.#all.get(name);
    if ((known?.down ?? false) === down) return;
    if (down) this.#all.set(name, { down, fresh: true, order: this.stamp() });
    else if (known) known.down = false;
  }

  /** When it was pressed, if it counts as held; otherwise 0. */
  held(name: string): number {
    const known = this.#all.get(name);
    return known && (known.down || known.fresh) ? known.order : 0;
  }

  /** Call after each tick. */
  settle(): void {
    for (const known of this.#all.values()) known.fresh = false;
  }

  releaseAll(): void {
    for (const known of this.#all.values()) known.down = known.fresh = false;
  }
}
