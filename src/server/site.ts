// The built arcade, as static files.
import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono } from "hono";
import { Refusal } from "../core/refusal.ts";
import { policyFor } from "./policy.ts";

const FOR_EVER = "public, max-age=31536000, immutable";

export function siteRoutes(site: string): Hono {
  if (!existsSync(join(site, "index.html")))
    throw new Refusal(`The arcade is not built: ${site} has no index.html. Run "npm run build".`);

  /** By file. A page that is built again while we run has other scripts. */
  const policies = new Map<string, { changed: number; policy: string }>();
  async function policyOf(page: string): Promise<string> {
    const { mtimeMs: changed } = await stat(page);
    if (policies.get(page)?.changed !== changed)
      policies.set(page, { changed, policy: policyFor(await readFile(page, "utf8")) });
    return policies.get(page)!.policy;
  }

  async function onFound(path: string, c: Context): Promise<void> {
    // An asset is named for its contents.
    if (c.req.path.startsWith("/assets/")) c.header("Cache-Control", FOR_EVER);
    const plain = path.replace(/\.(br|gz)$/, "");
    if (plain.endsWith(".html")) c.header("Content-Security-Policy", await policyOf(plain));
  }

  return new Hono().get("*", serveStatic({ root: site, precompressed: true, onFound }));
}
