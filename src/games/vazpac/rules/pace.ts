// How the game hardens from level to level.
import type { State } from "./state.ts";
import { DEMON, DIFFICULTY, GHOST, HUNT, SCARE, SCENE, TIER_GHOSTS, TIER_LEVELS } from "./tuning.ts";

export const tierOf = (level: number): 0 | 1 | 2 =>
  level < TIER_LEVELS[0] ? 0 : level < TIER_LEVELS[1] ? 1 : 2;

export function ghostCount({ options, level }: State): number {
  if (options.ghosts > 0) return options.ghosts;
  if (options.mode === "classic") return TIER_GHOSTS[tierOf(level)];
  return Math.min(GHOST.most, HUNT.ghosts.first + Math.floor((level - 1) / HUNT.ghosts.levelsForEach));
}

export function ghostSpeed({ options, level }: State): number {
  const difficulty = DIFFICULTY[options.difficulty];
  if (options.mode === "classic") return difficulty.ghostSpeed[tierOf(level)];
  const { first, perLevel, top } = HUNT.speed;
  return Math.min(top, first + difficulty.hunterSpeed + perLevel * (level - 1));
}

export function demonSpeed({ options, level }: State): number {
  if (tierOf(level) < 2) return DEMON.speed;
  const [first, top] = DIFFICULTY[options.difficulty].demonSpeed;
  return Math.min(top, first + DEMON.speedPerLevel * (level - TIER_LEVELS[1]));
}

export const scareTicks = ({ options, level }: State): number =>
  Math.round(
    Math.max(SCARE.least, SCARE.base - SCARE.perLevel * level) * DIFFICULTY[options.difficulty].scare,
  );

/** The intermission that comes before a level: one at each new tier, then at 10, 15, 20 and so on. */
export function sceneBefore(level: number): number | null {
  if (level >= 10) return level % 5 === 0 ? (level / 5) % SCENE.count : null;
  const scene = TIER_LEVELS.findIndex((first) => first === level);
  return scene < 0 ? null : scene;
}
