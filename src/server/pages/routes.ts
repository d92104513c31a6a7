// The scores site. It is plain HTML, and needs no scripts.
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { SCORES } from "../../core/board-api.ts";
import { readPage } from "../query.ts";
import type { Services } from "../services.ts";
import { dailyPage } from "./daily-page.ts";
import { gamePage } from "./game-page.ts";
import { homePage } from "./home-page.ts";
import { page } from "./layout.ts";
import { playerPage } from "./player-page.ts";
import { FONT_PATH } from "./style.ts";

const FONT_FILE = fileURLToPath(
  import.meta.resolve("@fontsource/orbitron/files/orbitron-latin-600-normal.woff2"),
);
const FOR_A_WEEK = "public, max-age=604800";

export function pageRoutes(services: Services): Hono {
  return new Hono()
    .get(
      FONT_PATH,
      serveStatic({ path: FONT_FILE, onFound: (_, c) => c.header("Cache-Control", FOR_A_WEEK) }),
    )
    .use(`${SCORES.home}/*`, compress())
    .get(SCORES.home, async (c) => c.html(page(await homePage(services))))
    .get(SCORES.daily, async (c) => c.html(page(await dailyPage(services, c.req.query()))))
    .get(SCORES.player(":id"), async (c) =>
      c.html(page(await playerPage(services, c.req.param("id"), readPage(c.req.query("page"))))),
    )
    .get(SCORES.game(":game"), async (c) =>
      c.html(page(await gamePage(services, c.req.param("game"), c.req.query()))),
    );
}
