// The arcade in each form that it ships in: single files, a static site, and the offline copy.
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { catalog } from "../src/games/catalog.ts";
import { afterTicks, arcade, button, controlFrames, expect, hurry, onScreen, test, until } from "./arcade.ts";
import { endGame, grouped, resultsListen } from "./support/runs.ts";

const GAMES = Object.keys(catalog);
const single = (name) => `dist/standalone/${name}.html`;

/** A copy in a folder of its own, opened with no network. Returns what else the page asked for. */
async function openFromDisk(page, info, name) {
  const copy = info.outputPath(`${name}.html`);
  cpSync(single(name), copy);
  const asked = [];
  page.on(
    "request",
    (request) =>
      request.isNavigationRequest() || request.url().startsWith("data:") || asked.push(request.url()),
  );
  await page.context().setOffline(true);
  await controlFrames(page);
  await page.goto(`${pathToFileURL(copy).href}?debug`);
  return asked;
}

test("the single files are within their sizes, and hold no online code", () => {
  for (const name of [...GAMES, "breach-editor", "five-quarters"]) {
    const html = readFileSync(single(name), "utf8");
    expect
      .soft(gzipSync(html, { level: 9 }).length, name)
      .toBeLessThanOrEqual(name === "five-quarters" ? 175_000 : 85_000);
    expect.soft(/WebSocket|\/api\/v1|fetch\(|serviceWorker/.exec(html)?.[0], name).toBeUndefined();
  }
});

for (const name of [...GAMES, "five-quarters"]) {
  test(`${name}.html plays from disk with no network, and keeps its save and its result`, async ({
    page,
  }, info) => {
    const asked = await openFromDisk(page, info, name);
    await page.locator("[data-main], .splash").click();
    await page.locator(".title [data-main]").click();
    await onScreen(page, "play");
    await page.keyboard.down("Space");
    await page.keyboard.down("ArrowLeft");
    await hurry(page, 5);
    await page.keyboard.press("p");
    const { state } = await until(page, ({ paused }) => paused);
    await page.reload();
    expect((await onScreen(page, "play")).state).toEqual(state);
    const { standing } = await endGame(page);
    await button(page, "Menu").click();
    await button(page, "Replays").click();
    await page.reload();
    await expect(page.locator(".list .figure")).toHaveText(standing.scores.map(grouped).join(" : "));
    expect(asked).toEqual([]);
  });
}

test("breach.html goes from its splash to a named high score and out, with no key event at all", async ({
  page,
}, info) => {
  await page.addInitScript(() =>
    addEventListener("keydown", () => reportError(new Error("A key was pressed"))),
  );
  await openFromDisk(page, info, "breach");
  const click = async (...names) => {
    for (const name of names) await button(page, name).click();
  };
  await expect(page.locator(".splash")).toBeVisible();
  await page.mouse.click(400, 300);
  await click("Modes", "Hard", "Play");
  await onScreen(page, "play");
  await page.mouse.click(420, 300);
  await hurry(page, 30, ({ standing }) => standing.scores[0] > 0);
  await page.mouse.click(420, 300, { button: "right" });
  const { tick } = await until(page, ({ paused }) => paused);
  await click("Save", "Done");
  await expect(page.getByText("Saved as")).toBeVisible();

  await page.goto(page.url().replace(/#.*/, ""));
  await click("Saved games", "Load");
  expect(await onScreen(page, "play")).toMatchObject({ tick, paused: true });
  await click("Resume");
  await until(page, ({ paused }) => !paused);
  while ((await hurry(page, 20, ({ screen }) => screen === "results")).screen === "play")
    await page.mouse.down().then(() => page.mouse.up());
  const { standing } = await resultsListen(page);
  await click("Add your name", "B", "o", "Done", "Menu", "High scores");
  await expect(page.getByRole("button", { pressed: true })).toContainText("Hard");
  await expect(page.locator(".list .row")).toContainText([new RegExp(`1Bo.*${grouped(standing.scores[0])}`)]);
  await page.mouse.click(400, 300, { button: "right" });
  await click("Exit");
  await page.getByRole("dialog").getByRole("button", { name: "Exit" }).click();
  await expect(page.getByText("You can close this tab")).toBeVisible();
});

test.describe("on a static host, under a sub-path", () => {
  test.use({ serviceWorkers: "allow" });

  async function host(info) {
    const root = info.outputPath("www");
    cpSync("dist/site", `${root}/fun/arcade`, { recursive: true });
    const server = serve({
      fetch: new Hono().use(serveStatic({ root })).fetch,
      hostname: "127.0.0.1",
      port: 0,
    });
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    return {
      url: `http://127.0.0.1:${server.address().port}/fun/arcade/?debug`,
      folder: `${root}/fun/arcade`,
      stop,
      [Symbol.dispose]: stop,
    };
  }

  const installed = (page) =>
    page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });

  test("the site offers its single files, and after one visit plays any game with the server stopped", async ({
    page,
  }, info) => {
    using site = await host(info);
    await page.goto(`${site.url}#/options`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "vazpac.html").click(),
    ]);
    expect(readFileSync(await download.path()).equals(readFileSync(single("vazpac")))).toBe(true);
    await installed(page);
    site.stop();
    await page.reload();
    await page.goto(`${site.url}#/breach/play`);
    await onScreen(page, "play");
    expect((await afterTicks(page, 5)).tick).toBeGreaterThan(4);
    await page.goto(site.url.replace("?debug", "editor.html"));
    await expect(page.locator("canvas").first()).toBeVisible();
  });

  test("an update waits for the run to be left, and the save is still there", async ({ page }, info) => {
    using site = await host(info);
    await page.goto(`${site.url}#/vazbreak/play?seed=1`);
    await onScreen(page, "play");
    await afterTicks(page, 10);
    await page.keyboard.press("p");
    await installed(page);
    const { state } = await arcade(page);

    appendFileSync(`${site.folder}/index.html`, '<meta name="release" content="next">');
    const worker = readFileSync(`${site.folder}/sw.js`, "utf8");
    writeFileSync(`${site.folder}/sw.js`, worker.replace(/(url:"index\.html",revision:")/, "$1next"));
    await page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    await page.waitForTimeout(500);
    const release = page.locator("meta[name=release]");
    await expect(release).toHaveCount(0);

    await button(page, "Quit").click();
    await button(page, "Save and leave").click();
    await expect(release).toHaveCount(1);
    await button(page, "Continue").click();
    expect((await onScreen(page, "play")).state).toEqual(state);
  });
});
