import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { catalog } from "./gates.ts";

export const PAGE =
  '<!doctype html><script>boot()</script><script type="module" src="assets/app-1a2b.js"></script>';

/** An empty folder, and the way to be rid of it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "five-quarters-"));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** The test games and a tiny site, with its files in `folder`. */
export function testInstallation(folder) {
  const files = {
    "site/index.html": PAGE,
    "site/index.html.gz": gzipSync(PAGE),
    "site/editor.html": "<!doctype html>The editor",
    "site/assets/app-1a2b.js": "play()",
    "site/standalone/gates.html": "<!doctype html><script>alone()</script>",
    "private.txt": "Not for the web",
  };
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return {
    catalog,
    version: "1.2.3",
    site: join(folder, "site"),
    worker: join(import.meta.dirname, "worker.ts"),
  };
}
