import { createServer, type Server } from "node:http";
import { setTimeout } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import type { OnNode } from "./services.ts";

const TIMEOUTS_MS = {
  headers: 15_000,
  /** Long enough to upload the largest run over a poor mobile link. */
  request: 120_000,
  /** For requests under way when the server is told to stop. */
  stop: 10_000,
};

export interface Http {
  server: Server;
  /** Stops listening, lets the requests under way finish, and hangs up. */
  drain(): Promise<void>;
}

export function createHttp(app: Hono<OnNode>): Http {
  const answer = getRequestListener(app.fetch);
  const underWay = new Set<Promise<void>>();
  const timeouts = { headersTimeout: TIMEOUTS_MS.headers, requestTimeout: TIMEOUTS_MS.request };
  const server = createServer(timeouts, (request, response) => {
    const done = new Promise<void>((resolve) => response.once("close", resolve));
    underWay.add(done);
    void done.then(() => underWay.delete(done));
    void answer(request, response);
  });

  async function drain(): Promise<void> {
    server.close();
    await Promise.race([Promise.all(underWay), setTimeout(TIMEOUTS_MS.stop, undefined, { ref: false })]);
    server.closeAllConnections();
  }
  return { server, drain };
}
