// The rules give the same bits in every JavaScript engine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onPath } from "../scripts/browser.ts";
import { readReplay } from "../src/core/replay.ts";
import { expect, test } from "./arcade.ts";
import { bundlePage } from "./support/bundle.ts";

const PLAYER = `
  import { findGame } from "/src/core/game.ts";
  import { openReplay, readReplay, resultOf } from "/src/core/replay.ts";
  import { catalog } from "/src/games/catalog.ts";
  async function playAll() {
    const results = {};
    for (const [name, text] of Object.entries(await (await fetch("/replays")).json())) {
      const replay = await readReplay(Uint8Array.fromBase64(text));
      const timeline = openReplay((await findGame(catalog, replay.game)).rules, replay);
      timeline.seek(timeline.length);
      results[name] = resultOf(timeline);
    }
    return results;
  }
  playAll().catch(String).then((results) => fetch("/results", { method: "POST", body: JSON.stringify(results) }));`;

/** Has a browser play every golden replay. Their own results were made, and are checked, in Node. */
async function agreeWithNode(info, visit) {
  const files = globSync("src/games/*/replays/*.replay").map((name) => [name, readFileSync(name)]);
  const page = readFileSync(new URL(await bundlePage(info.outputPath("player.html"), PLAYER)));
  const played = Promise.withResolvers();
  await using server = createServer((request, response) => {
    if (request.url === "/results") played.resolve(json(request).finally(() => response.end()));
    else if (request.url === "/replays")
      response.end(
        JSON.stringify(Object.fromEntries(files.map(([name, bytes]) => [name, bytes.toString("base64")]))),
      );
    else response.setHeader("content-type", "text/html").end(page);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  await visit(`http://127.0.0.1:${server.address().port}/`);
  const results = await played.promise;
  server.closeAllConnections();
  expect(files.length).toBeGreaterThanOrEqual(10);
  expect(results).toEqual(
    Object.fromEntries(
      await Promise.all(files.map(async ([name, bytes]) => [name, (await readReplay(bytes)).result])),
    ),
  );
}

test("golden replays end on the same checksums in Chromium", ({ page }, info) =>
  agreeWithNode(info, (url) => page.goto(url)));

test("golden replays end on the same checksums in Firefox @slow", async () => {
  const info = test.info();
  const program = process.env.FIREFOX_PATH ?? onPath("firefox", "firefox-esr");
  expect(program, "Install Firefox, or set FIREFOX_PATH").toBeDefined();
  const profile = info.outputPath("profile");
  mkdirSync(profile, { recursive: true });
  // Offline, Firefox reaches only this machine.
  const words = ["--headless", "--offline", "--no-remote", "--profile", profile];
  using stack = new DisposableStack();
  await agreeWithNode(info, (url) => stack.use(spawn(program, [...words, url], { stdio: "ignore" })));
});
