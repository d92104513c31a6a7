import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { findChromium, NO_CHORES } from "./scripts/browser.ts";

const PORT = 25126;
/** Set it to test a server that is already running, such as `npm run dev`. */
const running = process.env.ARCADE_URL;
const data = mkdtempDisposableSync(join(tmpdir(), "five-quarters-"));
process.on("exit", () => data.remove());
// Every server that the tests start inherits this, and must not write to somebody's real database.
Object.assign(process.env, { DATABASE_URL: "", REDIS_URL: "" });

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: running ? 1 : 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: running ?? `http://127.0.0.1:${PORT}`,
    viewport: { width: 800, height: 600 },
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium(), args: [NO_CHORES] },
  },
  webServer: running
    ? undefined
    : {
        command: `node dist/node/five-quarters.js --no-open --port ${PORT} --data "${data.path}"`,
        url: `http://127.0.0.1:${PORT}/healthz`,
      },
});
