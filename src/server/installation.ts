import type { Catalog } from "../core/game.ts";

/** What an entry point knows and the commands and the server do not: the games, and where our files are. */
export interface Installation {
  catalog: Catalog;
  version: string;
  /** The folders of the built site and of the single files. */
  site: string;
  standalone: string;
  /** The module that worker threads run. */
  worker: string;
}
