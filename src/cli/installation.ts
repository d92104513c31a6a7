import { readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import type { Catalog } from "../core/game.ts";
import type { Installation } from "../server/installation.ts";

/** From the path of a Node entry point, which is two folders below the package, as source or built. */
export function installationOf(entry: string, catalog: Catalog): Installation {
  const root = join(dirname(entry), "..", "..");
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };
  return {
    catalog,
    version,
    site: join(root, "dist", "site"),
    worker: join(dirname(entry), `server-worker${extname(entry)}`),
  };
}
