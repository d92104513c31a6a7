import { type Catalog, findGame, type Game } from "../core/game.ts";
import type { LevelArt, LevelFormat } from "../core/level.ts";
import { Toolbox } from "./model/toolbox.ts";

/** What an entry point gives the editor. */
export interface Build {
  /** The games that have levels. */
  catalog: Catalog;
  loadArt(game: string): Promise<{ art: LevelArt }>;
  /** The arcade's page, where the build has one. */
  arcade?: string;
}

/** All that the editor has for one game. */
export interface Kit {
  build: Build;
  game: Game;
  format: LevelFormat;
  art: LevelArt;
  toolbox: Toolbox;
}

const kits = new Map<Game, Kit>();

export async function loadKit(build: Build, name: string): Promise<Kit> {
  const game = await findGame(build.catalog, name);
  const { art } = await build.loadArt(game.rules.id);
  const format = game.rules.levels!;
  const kit = kits.get(game) ?? { build, game, format, art, toolbox: new Toolbox(format) };
  kits.set(game, kit);
  return kit;
}
