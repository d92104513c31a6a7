// Which maze each level is played in.
import { parseLevel } from "../../../core/level-text.ts";
import type { Level } from "../../../core/level.ts";
import { pick, whole } from "../../../core/random.ts";
import jellyfish from "../levels/jellyfish.txt";
import crossCurrents from "../levels/cross-currents.txt";
import diamond from "../levels/diamond.txt";
import jollyRoger from "../levels/jolly-roger.txt";
import kelpForest from "../levels/kelp-forest.txt";
import lagoon from "../levels/lagoon.txt";
import pinwheel from "../levels/pinwheel.txt";
import redReef from "../levels/red-reef.txt";
import sweetheart from "../levels/sweetheart.txt";
import tidePool from "../levels/tide-pool.txt";
import twinCaves from "../levels/twin-caves.txt";
import whirlpool from "../levels/whirlpool.txt";
import { generateMaze } from "./generator.ts";
import { mazeFormat } from "./maze-format.ts";
import type { State } from "./state.ts";
import { HUES } from "./tuning.ts";

const read = (...texts: string[]): Level[] => texts.map((text) => parseLevel(mazeFormat, text));

export const CLASSIC_MAZES = read(lagoon, kelpForest, redReef);
export const REMIX_MAZES = read(
  tidePool,
  whirlpool,
  sweetheart,
  crossCurrents,
  diamond,
  pinwheel,
  twinCaves,
  jellyfish,
  jollyRoger,
);

/** Levels 1 to 9 of Classic: blue, blue, green, blue, green, then red. */
const CLASSIC_ORDER = [0, 0, 1, 0, 1, 2, 2, 2, 2];

export const mazeFrom = ({ name, settings, rows }: Level): State["maze"] => ({
  name,
  hue: settings.colour!,
  tiles: rows.join(""),
});

export function mazeFor({
  options,
  level,
  random,
}: Pick<State, "options" | "level" | "random">): State["maze"] {
  if (options.mode === "classic") {
    const listed = CLASSIC_ORDER[level - 1];
    if (listed !== undefined) return mazeFrom(CLASSIC_MAZES[listed]!);
    return { ...mazeFrom(pick(random, CLASSIC_MAZES)), hue: whole(random, 1, HUES.classic) };
  }
  const designed = options.mazes === "designed" && REMIX_MAZES[level - 1];
  if (designed) return mazeFrom(designed);
  return { name: "Uncharted", hue: 1 + (level % HUES.all), tiles: generateMaze(random) };
}
