import { seconds } from "../../../core/time.ts";

interface PickupKind {
  /** The tile of a block that holds it. */
  char: string;
  name: string;
  /** In ticks; 0 for one that acts at once. */
  lasts: number;
  /** How often it falls by chance, against the others. */
  weight: number;
  bad: boolean;
}

const kind = (char: string, name: string, lasts: number, weight: number, bad = false): PickupKind => ({
  char,
  name,
  lasts: seconds(lasts),
  weight,
  bad,
});

export const PICKUPS = {
  multi: kind("m", "Multiball", 0, 7),
  wide: kind("e", "Wide", 20, 6),
  catch: kind("h", "Catch", 15, 3),
  laser: kind("l", "Laser", 8, 5),
  fire: kind("f", "Fireball", 7, 4),
  slow: kind("s", "Slow", 10, 3),
  floor: kind("u", "Floor", 15, 4),
  life: kind("+", "Extra paddle", 0, 1),
  blast: kind("x", "Blast", 8, 4),
  sight: kind("a", "Sight", 20, 3),
  double: kind("d", "Double", 12, 3),
  magnet: kind("n", "Magnet", 20, 3),
  storm: kind("t", "Storm", 0, 4),
  narrow: kind("<", "Narrow", 10, 4, true),
  fast: kind(">", "Fast", 8, 4, true),
  fog: kind("q", "Blackout", 8, 3, true),
  zigzag: kind("z", "Zigzag", 8, 3, true),
};

export type Pickup = keyof typeof PICKUPS;
export const PICKUP_IDS = Object.keys(PICKUPS) as Pickup[];
