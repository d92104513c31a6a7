import type { Catalog } from "../core/game.ts";

/** What an entry point knows and the commands and the server do not: the games, and where our files are. */
export interface Installation {
  catalog: Catalog;
  version: string;
  /** The folder of the built site. */
  site: string;
  /** The module that worker threads run. */
  worker: string;
}
