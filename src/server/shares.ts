/** Keeps any one address from holding all of something scarce. */
export class Shares {
  readonly #most: number;
  readonly #held = new Map<string, number>();

  constructor(most: number) {
    this.#most = most;
  }

  /** One more, to be given back by disposing of it; or nothing, if the address has its share already. */
  take(address: string): Disposable | undefined {
    const held = this.#held.get(address) ?? 0;
    if (held >= this.#most) return undefined;
    this.#held.set(address, held + 1);
    return {
      [Symbol.dispose]: () => {
        const left = this.#held.get(address)! - 1;
        if (left > 0) this.#held.set(address, left);
        else this.#held.delete(address);
      },
    };
  }
}
