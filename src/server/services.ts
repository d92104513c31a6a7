import type { HttpBindings } from "@hono/node-server";
import type { Catalog } from "../core/game.ts";
import type { Database } from "./database/tables.ts";
import type { Log } from "./log.ts";

/** What routes work with. */
export interface Services {
  catalog: Catalog;
  db: Database;
  log: Log;
  now: () => number;
}

export interface OnNode {
  Bindings: HttpBindings;
}
