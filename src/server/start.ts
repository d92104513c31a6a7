// Puts the server together, and takes it apart again.
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { HEALTH_PATH, listen, localLink, SERVICE } from "./address.ts";
import type { Installation } from "./installation.ts";
import { consoleLog } from "./log.ts";
import type { Settings } from "./settings.ts";
import { siteRoutes } from "./site.ts";

export interface RunningServer {
  url: string;
  port: number;
  stop(): Promise<void>;
}

export async function startServer(
  installation: Installation,
  settings: Settings,
  log = consoleLog,
): Promise<RunningServer> {
  await using parts = new AsyncDisposableStack();
  const app = new Hono();
  const http = parts.use(createServer(getRequestListener(app.fetch)));
  app.get(HEALTH_PATH, (c) => c.json({ service: SERVICE, version: installation.version }));
  app.route("/", siteRoutes(installation));

  const port = await listen(http, settings.host, settings.port);
  const running = parts.move();
  async function stop(): Promise<void> {
    await running.disposeAsync();
    log("stopped");
  }
  return { url: localLink(settings.host, port), port, stop };
}
