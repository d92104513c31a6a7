// Everything that is answered over HTTP.
import { setTimeout } from "node:timers/promises";
import { Hono } from "hono";
import { routePath } from "hono/route";
import { sql } from "kysely";
import { BOARD_LIMITS, SCORES, SERVER_HEADER } from "../core/board-api.ts";
import { Refusal } from "../core/refusal.ts";
import { HEALTH_PATH, SERVICE } from "./address.ts";
import { boardRoutes } from "./boards/api.ts";
import type { Judges } from "./boards/judges.ts";
import { Denial, notFound } from "./denial.ts";
import type { Installation } from "./installation.ts";
import { errorDetails } from "./log.ts";
import { troublePage } from "./pages/layout.ts";
import { pageRoutes } from "./pages/routes.ts";
import { policyFor } from "./policy.ts";
import { rateLimit } from "./rates.ts";
import { roomRoutes } from "./rooms/routes.ts";
import type { OnNode, Services } from "./services.ts";
import type { Settings } from "./settings.ts";
import { siteRoutes } from "./site.ts";

const API_PREFIX = "/api/";
/** A database that has hung would otherwise hang the health check too. */
const HEALTH_MS = 3000;
const NO_INLINE_SCRIPTS = policyFor("");

export function createApp(
  installation: Installation,
  services: Services,
  judges: Judges,
  settings: Settings,
): Hono<OnNode> {
  const { proxies } = settings;
  const { db, log } = services;
  const app = new Hono<OnNode>({ strict: false });
  const limitRequests = rateLimit(BOARD_LIMITS.perMinute.requests, proxies);

  app.use(async (c, next) => {
    c.header("Content-Security-Policy", NO_INLINE_SCRIPTS);
    c.header(SERVER_HEADER, "1");
    c.header("X-Content-Type-Options", "nosniff");
    c.header("Referrer-Policy", "no-referrer");
    c.header("Cache-Control", "no-cache");
    if ([API_PREFIX, SCORES.home].some((prefix) => c.req.path.startsWith(prefix)))
      await limitRequests(c.env.incoming);
    await next();
  });

  app.get(HEALTH_PATH, async (c) => {
    const answered = sql`select 1`.execute(db).then(
      () => true,
      () => false,
    );
    const ok = await Promise.race([answered, setTimeout(HEALTH_MS, false, { ref: false })]);
    return c.json({ service: SERVICE, version: installation.version, ok }, ok ? 200 : 503);
  });
  app.route("/", roomRoutes(services, settings));
  app.route("/", boardRoutes(services, judges, proxies));
  app.route("/", pageRoutes(services));
  app.route("/", siteRoutes(installation.site));
  app.all("*", () => notFound("page"));

  /** A refusal is answered with its message. Anything else is our fault, and its details go only to the log. */
  function denialOf(error: Error, request: { method: string; route: string }): Denial {
    if (!(error instanceof Refusal)) {
      log("error", { ...request, ...errorDetails(error) });
      return new Denial(500, "Something went wrong on the server. Try again later.");
    }
    const denial = error instanceof Denial ? error : new Denial(400, error.message);
    if (denial.status === 422 || denial.status === 503)
      log("refused", { ...request, reason: denial.message });
    return denial;
  }

  app.onError((error, c) => {
    const { method, path } = c.req;
    // The path itself may hold a room's code, which is all that it takes to get in.
    const { status, message, retryAfterSeconds } = denialOf(error, { method, route: routePath(c) });
    if (retryAfterSeconds) c.header("Retry-After", String(retryAfterSeconds));
    return path.startsWith(API_PREFIX)
      ? c.json({ error: message }, status)
      : c.html(troublePage(message), status);
  });
  return app;
}
