import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A generator as plain JSON, so that it can live inside a game's state. */
export interface Random {
  words: readonly number[];
}

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds would open with nearly the same numbers.
  generator.jump();
  return { words: generator.getState() };
}

/** From `low` up to, but not including, `high`. */
export function between(random: Random, low: number, high: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const unit = (generator.next() >>> 0) / 0x1_0000_0000;
  random.words = generator.getState();
  return low + (high - low) * unit;
}

/** A whole number from `low` to `high`, both included. */
export const whole = (random: Random, low: number, high: number): number =>
  Math.floor(between(random, low, high + 1));

export const chance = (random: Random, probability: number): boolean => between(random, 0, 1) < probability;

/** One of `items`, which must not be empty. */
export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[whole(random, 0, items.length - 1)]!;
