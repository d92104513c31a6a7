import { createServer, type Server, type ServerOptions } from "node:http";
import { setTimeout } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import type { OnNode } from "./services.ts";

const TIMEOUTS_MS = {
  headers: 15_000,
  /** Long enough to upload the largest run over a poor mobile link. */
  request: 120_000,
  /** How often those two are looked at. Left alone, Node would let each run 30 s over. */
  check: 1000,
  /** For requests under way when the server is told to stop. */
  stop: 10_000,
};

const OPTIONS: ServerOptions = {
  headersTimeout: TIMEOUTS_MS.headers,
  requestTimeout: TIMEOUTS_MS.request,
  connectionsCheckingInterval: TIMEOUTS_MS.check,
  // Some clients offer HTTP/2 in this way with every request.
  shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
};

export interface Http {
  server: Server;
  /** Stops listening, lets the requests under way finish, and hangs up. */
  drain(): Promise<void>;
}

export function createHttp(app: Hono<OnNode>): Http {
  // A load balancer's health check may name no host.
  const answer = getRequestListener(app.fetch, { hostname: "localhost" });
  const underWay = new Set<Promise<void>>();
  const server = createServer(OPTIONS, (request, response) => {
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
