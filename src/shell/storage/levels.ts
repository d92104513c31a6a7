// The player's own levels: the editor's drafts, and those that were opened, dropped or pasted.
import * as v from "valibot";
import type { Level, LevelFormat } from "../../core/level.ts";
import { parseLevel, printLevel } from "../../core/level-text.ts";
import { Count } from "../../core/replay.ts";
import { Drawer, newId } from "./drawer.ts";
import { setAside } from "./trouble.ts";

/** By id, each in its text form. */
export const levels = new Drawer(
  "levels",
  v.object({
    game: v.string(),
    text: v.string(),
    updated: Count,
  }),
);

export interface KeptLevel {
  id: string;
  level: Level;
  updated: number;
}

/** One that cannot be read is left where it is. */
export function keptLevel(format: LevelFormat, id: string): KeptLevel | undefined {
  const stored = levels.get(id);
  if (stored?.game !== format.game) return undefined;
  try {
    return { id, level: parseLevel(format, stored.text), updated: stored.updated };
  } catch {
    setAside();
    return undefined;
  }
}

/** The newest first. */
export const keptLevels = (format: LevelFormat): KeptLevel[] =>
  [...levels.all.keys()].flatMap((id) => keptLevel(format, id) ?? []).sort((a, b) => b.updated - a.updated);

/** False if it will last only until the page closes. */
export const storeLevel = (format: LevelFormat, { id, level, updated }: KeptLevel): boolean =>
  levels.set(id, { game: format.game, text: printLevel(format, level), updated });

export const idOfText = (text: string): string | undefined =>
  levels.all.entries().find(([, stored]) => stored.text === text)?.[0];

/** Adds a level beside the others, never over one, and returns its id. The same level is kept only once. */
export function keepLevel(format: LevelFormat, level: Level): string {
  const id = idOfText(printLevel(format, level)) ?? newId();
  storeLevel(format, { id, level, updated: Date.now() });
  return id;
}
