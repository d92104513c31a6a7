import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { inflateSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { API } from "../src/core/board-api.ts";
import { pack } from "../src/core/container.ts";
import { inputsOnly, replayOf } from "../src/core/replay.ts";
import { readSetup } from "../src/core/rules.ts";
import { seconds } from "../src/core/time.ts";
import { simulate } from "../src/core/simulate.ts";
import { game } from "../src/games/vazteroids/index.ts";
import { player } from "../src/server/testing/visitor.ts";
import { arcade, test as base, button, controlFrames, expect, hurry, open } from "./arcade.ts";
import { choose, downloaded, grouped } from "./support/runs.ts";

const test = base.extend({
  /** Starts a server of the test's own, always on the same data. It may have its clock put forward. */
  serve: async ({ page }, use, info) => {
    const started = [];
    await use(async ({ port = 0, skew = 0 } = {}) => {
      const clock = `const{now}=Date;Date.now=()=>now()+${skew}`;
      await page.addInitScript(`{${clock}}`);
      const flags = ["--no-open", "--port", String(port), "--data", info.outputPath("data")];
      const child = spawn(
        "node",
        ["--import", `data:text/javascript,${clock}`, "dist/node/five-quarters.js", ...flags],
        {
          stdio: ["ignore", "pipe", "inherit"],
        },
      );
      const exited = once(child, "exit");
      const kill = () => (child.kill("SIGKILL"), exited);
      started.push(kill);
      const [line] = await once(createInterface(child.stdout), "line");
      const { origin, port: chosen } = new URL(/http\S+/.exec(line)[0]);
      return { url: origin, port: chosen, kill };
    });
    for (const kill of started) await kill();
  },
});

// Nothing here needs the game to run in real time.
test.beforeEach(async ({ page }) => {
  await controlFrames(page);
  await page.addInitScript(() => frames_.hold(true));
});

const visit = (page, hash) => page.evaluate((to) => (location.hash = `#/${to}`), hash);
const playing = (page) => page.locator(".cockpit:not([inert]) canvas").waitFor();
const standing = (page) => page.locator(".standing");
const notice = (page) => page.locator(".notes [role=status]");
const read = async (page, path) => (await page.request.get(new URL(path, page.url()).href)).json();

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

const seedsInHand = (page) =>
  page.evaluate(async () => {
    const name = "five-quarters/seeds";
    if (!(await indexedDB.databases()).some((each) => each.name === name)) return [];
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const hands = await done(database.transaction("hands").objectStore("hands").getAll());
    database.close();
    return hands.flatMap(({ seeds }) => seeds.map(({ seed }) => seed));
  });

async function arrive(page, url = "") {
  await page.goto(`${url}/?debug#/vazteroids/help`);
  await expect.poll(() => seedsInHand(page), { intervals: [50] }).not.toEqual([]);
}

async function endRun(page) {
  await page.keyboard.press("p");
  await button(page, "Quit").press("Enter");
  await button(page, "End game").press("Enter");
  await page.locator(".results").waitFor();
}

/** Starts a game of Vazteroids, scores a little, and ends it. Gives the score. */
async function play(page, query, { onStart } = {}) {
  await visit(page, `vazteroids/play?${query}`);
  await playing(page);
  await onStart?.();
  for (const key of ["Space", "ArrowLeft"]) await page.keyboard.down(key);
  await hurry(page, 60, (now) => now.standing.scores[0] > 0);
  for (const key of ["Space", "ArrowLeft"]) await page.keyboard.up(key);
  await endRun(page);
  return (await arcade(page)).standing.scores[0];
}

async function agree(page, name) {
  await expect(button(page, "Again")).toBeFocused();
  await button(page, "Publish").press("Enter");
  await page.getByRole("textbox", { name: "Your public name" }).fill(name);
  await page.keyboard.press("Enter");
}

/** Somebody else, with a run on a board. */
async function rival(url, name, options, ticks) {
  const someone = await player(url, name);
  const setup = readSetup(game.rules, { seed: await someone.seed(), options });
  const run = simulate(game.rules, setup, [game.bot("ace", 1)], { ticks });
  const { body } = await someone.send(inputsOnly(replayOf(run, [])));
  return { ...someone, entry: body.entry };
}

test("nothing is published until the player agrees; then each run is, with their name as typed, and they are on a board once", async ({
  page,
  baseURL,
}) => {
  const name = "<b>É</b> 🕹️ 太郎 שלום";
  const board = API.board("vazteroids", "classic");
  const query = "mode=classic";
  const uploads = [];
  page.on(
    "request",
    (request) => /PUT|entries/.test(request.method() + request.url()) && uploads.push(request.url()),
  );
  await page.setViewportSize({ width: 360, height: 640 });
  await rival(baseURL, "Ahead", { mode: "classic" }, seconds(40));
  await arrive(page);
  const first = await play(page, query, { onStart: () => expect(notice(page)).toHaveCount(0) });
  await expect(button(page, "Again")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expect(button(page, "Publish")).toBeFocused();
  expect(uploads).toEqual([]);
  await button(page, "Again").focus();

  await agree(page, name);
  await expect(standing(page)).toContainText("#2 verified rank of 2");
  await expect(standing(page).locator("bdi")).toHaveText(["Ahead", name]);
  await expect(button(page, "Again")).toBeFocused();
  await expectAccessible(page);
  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.locator(".veil").evaluate((screen) => screen.scrollHeight)).toBe(height);
  }

  const second = await play(page, query);
  await expect(standing(page)).toContainText("#2");
  const { top } = await read(page, board);
  expect(top.slice(1)).toMatchObject([{ name, score: Math.max(first, second) }]);
  expect(uploads.filter((url) => url.endsWith(API.entries))).toHaveLength(2);

  await visit(page, "vazteroids/scores");
  await expect(page.locator(".online .label bdi bdi")).toHaveText(["Ahead", name]);
  await expectAccessible(page);
  await button(page, "Full leaderboard").click();
  await expect(page.getByRole("rowheader")).toHaveText(["Ahead", name]);
});

test("an entry on the site can be watched and raced", async ({ page, baseURL }) => {
  const options = { mode: "remix" };
  const { entry } = await rival(baseURL, "<i>Zoë</i> 🚀", options, seconds(8));
  await page.goto("/scores/vazteroids?board=remix");
  const [watch, race] = await Promise.all(
    ["Watch", "Race"].map((label) =>
      page.getByRole("row", { name: entry.name }).getByRole("link", { name: label }).getAttribute("href"),
    ),
  );

  await page.goto(watch.replace("/#", "/?debug#"));
  await expect(page.locator(".viewer header")).toContainText(entry.name);
  expect((await hurry(page, 9)).standing.scores).toEqual([entry.score]);

  await page.goto(race.replace("/#", "/?debug#"));
  await playing(page);
  await hurry(page, 9);
  await expect(page.locator(".rival")).toContainText(`${entry.name} finished, ${grouped(entry.score)}`);
  await expect(page.locator(".notes")).toContainText("not ranked");

  await visit(page, "vazteroids/watch?entry=gone");
  await expect(page.getByRole("alert")).toHaveText("There is no such entry.");
});

test("a run that ends while the server is down is sent later, even after a reload and the loss of its recording", async ({
  page,
  serve,
}) => {
  const server = await serve();
  await arrive(page, server.url);
  const score = await play(page, "mode=classic", { onStart: server.kill });
  await agree(page, "Patient");
  await expect(standing(page)).toHaveText(
    "The server cannot be reached. Your run is kept, and will be sent later.",
  );

  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const objects = (await done(indexedDB.open("five-quarters")))
      .transaction("runs", "readwrite")
      .objectStore("runs");
    const [run] = await done(objects.getAll(IDBKeyRange.bound("run/", "run0")));
    objects.clear();
    objects.put({ ...run, kept: false }, `run/${run.id}`);
    await new Promise((resolve) => (objects.transaction.oncomplete = resolve));
  });
  await page.goto("about:blank");
  await serve({ port: server.port });
  // At first the run arrives, but the answer is lost on its way back.
  await page.route(`**${API.entries}`, async (route) => (await route.fetch(), route.abort()));
  await page.goto(`${server.url}/#/vazteroids/options`);
  await expect(page.getByText("1 run is kept, and will be sent later.")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(button(page, "Try again")).toBeHidden();
  await button(page, "Published runs").click();
  await expect(page.getByRole("dialog").locator("strong")).toHaveText([grouped(score)]);
});

test("the daily board takes a player's first run, and later ones say so", async ({ page, serve }) => {
  const noon = Date.parse("2027-01-07T12:00Z");
  const { url } = await serve({ skew: noon - Date.now() });
  await arrive(page, url);
  const score = await play(page, "daily=today");
  await agree(page, "Early bird");
  await expect(standing(page)).toContainText("#1 verified rank of 1 today");

  const why = "only your first run of the day counts";
  await play(page, "daily=today", { onStart: () => expect(notice(page)).toContainText(why) });
  await expect(standing(page)).toContainText(why);
  await visit(page, "vazteroids/scores");
  await button(page, "Daily challenge").click();
  await expect(page.locator(".online strong")).toHaveText([grouped(score)]);
  await expect(page.locator(".online").getByRole("link", { name: "Watch" })).toHaveCount(0);
});

test("a run that cannot be ranked says why: as it starts if that is a surprise, and without waiting for the network", async ({
  page,
}) => {
  await page.route(`**${API.seeds}`, () => {});
  await open(page, "vazteroids/help");
  for (const [query, why] of [
    ["mode=classic", "before the server answered"],
    ["seed=7", "set up elsewhere"],
  ]) {
    await visit(page, `vazteroids/play?${query}`);
    await expect(notice(page)).toContainText(why);
  }
  for (const [query, why] of [
    ["seats=ace", "a bot is playing"],
    ["mode=remix&seats=person,person", "for one player"],
    ["ships=9", "custom options"],
  ]) {
    await visit(page, "vazteroids/help");
    await visit(page, `vazteroids/play?${query}`);
    await playing(page);
    expect(await notice(page).count()).toBe(0);
    await endRun(page);
    await expect(standing(page)).toContainText(why);
  }
});

test("two tabs that start at once spend two seeds", async ({ page, context }) => {
  await arrive(page);
  const before = await seedsInHand(page);
  const other = await context.newPage();
  await open(other, "vazteroids/help");
  const tabs = [page, other];
  await Promise.all(tabs.map((tab) => visit(tab, "vazteroids/play")));
  await Promise.all(tabs.map(playing));
  expect(await seedsInHand(page)).toEqual(before.slice(2));
});

test("a player who says no is not asked again, and can later publish, move to another browser and remove it all", async ({
  page,
  browser,
}, info) => {
  const board = API.board("vazteroids", "remix");
  const query = "mode=remix";
  const names = async () => (await read(page, board)).top.map(({ name }) => name);
  await arrive(page);
  await play(page, query);
  await expect(button(page, "Again")).toBeFocused();
  await button(page, "No thanks").press("Enter");
  await expect(standing(page)).toHaveCount(0);
  await expect(button(page, "Again")).toBeFocused();

  await visit(page, "vazteroids/options");
  await page.getByRole("group", { name: "Publish my runs" }).getByText("On").click();
  await page.getByRole("textbox").fill("Mover");
  await page.keyboard.press("Enter");
  await expect(button(page, "Change name")).toBeVisible();
  await expectAccessible(page);
  const score = await play(page, query);
  await expect(standing(page)).toContainText("verified rank");

  await visit(page, "vazteroids/options");
  const inside = (path) => inflateSync(readFileSync(path).subarray(13)).toString();
  await button(page, "Save identity").click();
  const identity = await downloaded(page, "Save the file", info.outputPath("identity"));
  const everything = await downloaded(page, "Export", info.outputPath("export"));
  expect(inside(everything)).not.toContain(JSON.parse(inside(identity)).token);

  const other = await browser.newPage();
  await open(other, "vazteroids/options");
  await choose(other, "Load identity", everything);
  await expect(other.getByText("This is not a Five Quarters identity file.")).toBeVisible();
  await choose(other, "Load identity", identity);
  await button(other, "Published runs").click();
  await expect(other.getByRole("dialog").locator("strong")).toHaveText([grouped(score)]);
  expect(await names()).toContain("Mover");
  await button(other, "Remove").click();
  await button(other, "Remove").click();
  await expect(other.getByText("You have no runs on the leaderboards.")).toBeVisible();
  expect(await names()).not.toContain("Mover");
  await other.close();

  const headers = { Authorization: `Bearer ${JSON.parse(inside(identity)).token}` };
  await button(page, "Remove everything").click();
  await button(page, "Remove everything").click();
  await expect(page.getByText("The server now holds nothing of yours.")).toBeVisible();
  expect((await page.request.get(API.player, { headers })).status()).toBe(401);
});

test("an identity that is loaded never takes the place of another", async ({ page, baseURL }) => {
  await open(page, "vazteroids/options");
  const everyone = [await player(baseURL, "First"), await player(baseURL, "Second")];
  for (const [index, name] of ["First", "Second"].entries()) {
    const contents = { server: baseURL, token: everyone[index].token, name, publishing: true };
    const buffer = Buffer.from(await pack({ magic: "5QID", version: 1 }, contents, []));
    await choose(page, "Load identity", {
      name: "saved.identity",
      mimeType: "application/octet-stream",
      buffer,
    });
    await expect(page.locator(".row", { hasText: "Public name" }).locator("small bdi")).toHaveText(name);
  }
  await visit(page, "vazteroids/profiles");
  await button(page, "First").click();
  await visit(page, "vazteroids/options");
  await expect(page.locator("small bdi")).toHaveText("First");
});

test("an identity file from the first release loads", async ({ page }) => {
  await open(page, "vazteroids/options");
  await choose(page, "Load identity", "e2e/samples/identity-1.identity");
  // It was saved at another address, so the arcade asks first.
  await page.getByRole("dialog").locator(".main").click();
  await expect(page.getByText("You are now Zoë on the leaderboards.")).toBeVisible();
});

for (const folder of ["/", "/games/arcade/"]) {
  test(`on a static host at ${folder} only the high scores mention that there are no boards, and no request fails`, async ({
    page,
  }) => {
    const types = { html: "text/html", js: "text/javascript", css: "text/css" };
    const missed = [];
    await using host = createServer(({ url }, response) => {
      const file = `dist/site/${url.split("?")[0].slice(folder.length) || "index.html"}`;
      if (!url.startsWith(folder) || !existsSync(file))
        return (missed.push(url), response.writeHead(404).end());
      response
        .writeHead(200, { "Content-Type": types[file.split(".").at(-1)] ?? "", Connection: "close" })
        .end(readFileSync(file));
    }).listen(0, "127.0.0.1");
    await once(host, "listening");
    await page.goto(`http://127.0.0.1:${host.address().port}${folder}#/vazteroids/scores`);
    await expect(page.locator(".online")).toContainText("This site has no leaderboard server");
    await visit(page, "vazteroids/play");
    await playing(page);
    expect(await notice(page).count()).toBe(0);
    await endRun(page);
    expect(await standing(page).count()).toBe(0);
    host.closeAllConnections();
    expect(missed).toEqual([]);
  });
}
