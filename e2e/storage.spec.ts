import { readFileSync, writeFileSync } from "node:fs";
import { pack } from "../src/core/container.ts";
import { button, controlFrames, expect, hurry, onScreen, open, test, until } from "./arcade.ts";
import { bundlePage } from "./support/bundle.ts";
import {
  choose,
  downloaded,
  endGame,
  grouped,
  playALittle,
  resultsListen,
  store,
  storedThings,
} from "./support/runs.ts";

test.beforeEach(({ context }) => controlFrames(context));

/** Not the online board's, which other tests add to. */
const rows = (page) => page.locator(".list .row:not(.online *)");
const notices = (page) => page.locator(".notices p");

async function finishARun(page, seed = 7) {
  await playALittle(page, { path: `vazteroids/play?seed=${seed}` });
  return (await endGame(page)).standing.scores[0];
}

for (const [trouble, spoil] of Object.entries({
  blocked: () => {
    const refuse = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    IDBFactory.prototype.open = refuse;
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${trouble} the game plays, says so once, and still shows the replay`, async ({
    page,
  }) => {
    await page.addInitScript(spoil);
    await page.addInitScript(() => {
      window.said = new Set();
      new MutationObserver(() =>
        document.querySelectorAll(".notices p").forEach((notice) => said.add(notice)),
      ).observe(document, { subtree: true, childList: true });
    });
    await finishARun(page);
    await button(page, "Watch replay").click();
    await onScreen(page, "watch");
    const said = await page.evaluate(() => [...said].map((notice) => notice.textContent));
    expect(said.filter((text) => text.includes("storage is blocked or full"))).toHaveLength(1);
  });
}

test("a store that fills up still shows what it holds, owns up to a failed save, and takes the game once it has room", async ({
  page,
}) => {
  const score = await finishARun(page);
  await page.addInitScript(() => {
    if (!sessionStorage.full) return;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const reload = async (full) => {
    await page.evaluate((value) => (sessionStorage.full = value), full ? "yes" : "");
    await page.reload();
  };
  await reload(true);
  await playALittle(page, { path: "vazteroids/play?seed=8" });
  await button(page, "Save").click();
  await button(page, "Done").click();
  await expect(page.getByText("It could not be saved.")).toBeVisible();

  await open(page, "vazteroids/scores");
  await reload(true);
  await expect(rows(page).locator("strong")).toHaveText([grouped(score)]);
  await reload(false);
  await open(page, "vazteroids/saves");
  await expect(rows(page)).toHaveCount(1);
  await button(page, "Continue").click();
  expect((await until(page, ({ paused }) => paused)).standing.scores[0]).toBeGreaterThan(0);
});

test("damaged and newer records are set aside, never overwritten, and the rest loads", async ({ page }) => {
  const score = await finishARun(page);
  const local = {
    "five-quarters/settings/muted": "{broken",
    "five-quarters/profiles/player2": '{"version":9,"value":{"label":"Zed"}}',
  };
  const database = { "run/damaged": { version: 1, id: 5 }, "run/newer": { version: 9, id: "newer" } };
  await store(page, { local, database });
  await open(page, "vazteroids/scores");
  await page.reload();
  await expect(notices(page)).toContainText(["set aside"]);
  await expect(rows(page)).toContainText([grouped(score)]);
  await page.keyboard.press("m");
  await finishARun(page, 8);
  const after = await storedThings(page);
  expect(after.database).toMatchObject(database);
  expect(Object.values(after.local)).toEqual(expect.arrayContaining(Object.values(local)));
});

test("two tabs keep each other's scores, and one run played on in both becomes two", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other, "vazteroids/scores");
  await finishARun(page, 7);
  await expect(rows(other)).toHaveCount(1);

  await playALittle(page, { path: "vazteroids/play?seed=8" });
  await expect
    .poll(
      async () =>
        Object.keys((await storedThings(page)).database).filter((key) => key.startsWith("run/")).length,
    )
    .toBe(2);
  await other.goto(page.url());
  await onScreen(other, "play");
  await endGame(other);
  await endGame(page);
  await expect(page.locator(".verdict")).toContainText("Practice");
  await open(other, "replays");
  await other.reload();
  await expect(rows(other)).toHaveCount(3);
  await open(page, "vazteroids/scores");
  await expect(rows(page)).toHaveCount(2);
});

test("a named save continues its run, still ranked, and stays to be loaded again as practice", async ({
  page,
}) => {
  const { state } = await playALittle(page);
  await button(page, "Save").click();
  await page.getByRole("textbox").fill("<i>Böse 🚀");
  await button(page, "Done").click();
  await expect(notices(page)).toContainText(["Saved as"]);
  for (const verdict of ["New best", "Practice"]) {
    await open(page, "vazteroids/saves");
    await rows(page).filter({ hasText: "<i>Böse 🚀" }).getByRole("link", { name: "Load" }).click();
    expect(await onScreen(page, "play")).toMatchObject({ paused: true, state });
    await endGame(page);
    await expect(page.locator(".verdict")).toContainText(verdict);
  }
});

test("one file carries everything to another browser, merging with what is there", async ({
  page,
  browser,
}, info) => {
  const score = await finishARun(page, 7);
  await page.keyboard.press("m");
  await open(page, "options");
  const file = await downloaded(page, "Export", info.outputPath("all.quarters"));

  const elsewhere = await (await browser.newContext()).newPage();
  await controlFrames(elsewhere);
  await finishARun(elsewhere, 8);
  await open(elsewhere, "options");
  for (const added of ["1 new run", "0 new runs"]) {
    await choose(elsewhere, "Import", file);
    await expect(notices(elsewhere).filter({ hasText: added })).toBeVisible();
  }
  await elsewhere.reload();
  await expect(
    elsewhere.getByRole("group", { name: "Mute" }).getByRole("button", { pressed: true }),
  ).toHaveText("On");
  await open(elsewhere, "vazteroids/scores");
  await expect(rows(elsewhere)).toHaveCount(2);
  await rows(elsewhere)
    .filter({ has: elsewhere.getByText(grouped(score), { exact: true }) })
    .first()
    .getByRole("link", { name: "Watch" })
    .click();
  await onScreen(elsewhere, "watch");
  expect((await hurry(elsewhere, 60, ({ paused }) => paused)).standing.scores).toEqual([score]);
  await elsewhere.context().close();
});

test("a damaged, oversized, newer or foreign import names its cause and changes nothing", async ({
  page,
}, info) => {
  const kind = { magic: "5QEX", version: 1 };
  const good = await pack(kind, { drawers: { settings: [["muted", true]] }, runs: [] }, []);
  const files = {
    "cut short": good.slice(0, -3),
    "checksum does not match": good.with(20, good[20] ^ 1),
    "newer release": good.with(4, 2),
    "profiles are not valid": await pack(
      kind,
      { drawers: { settings: [["muted", true]], profiles: [["x", 5]] }, runs: [] },
      [],
    ),
    "too large": Buffer.concat([good], 129 * 2 ** 20),
    "not a": Buffer.from("Dear diary, \0"),
  };
  await open(page, "options");
  // A first visit stores this by itself, in its own time.
  await page.waitForFunction(() => localStorage["five-quarters/identities/player1"], null, { polling: 100 });
  const before = await storedThings(page);
  for (const [cause, bytes] of Object.entries(files)) {
    writeFileSync(info.outputPath("bad.quarters"), bytes);
    await choose(page, "Import", info.outputPath("bad.quarters"));
    await expect(notices(page).filter({ hasText: cause })).toBeVisible();
  }
  expect(await storedThings(page)).toEqual(before);
});

test("the bests, the starred and the latest 50 keep their recordings, and every score stays", async ({
  page,
}) => {
  await finishARun(page);
  const stored = Object.entries((await storedThings(page)).database);
  const [, record] = stored.find(([key]) => key.startsWith("run/"));
  const copies = Array.from({ length: 70 }, (_, i) => {
    const id = `old${i}`;
    // The oldest ten score highest, and the eleventh is starred.
    const run = {
      ...record,
      id,
      updated: i + 1,
      starred: i === 10,
      result: { ...record.result, scores: [i < 10 ? 90_000 + i : 5] },
    };
    return stored.map(([key, value]) => [key.replace(record.id, id), value === record ? run : value]);
  });
  await store(page, { database: Object.fromEntries(copies.flat()) });
  await page.reload();
  await finishARun(page, 8);
  const without = async () => {
    const keys = Object.keys((await storedThings(page)).database);
    return keys
      .filter((key) => key.startsWith("run/") && !keys.includes(`${key.replace("run", "chunk")}/00000`))
      .sort((a, b) => a.localeCompare(b));
  };
  await expect.poll(without).toEqual(Array.from({ length: 11 }, (_, i) => `run/old${11 + i}`));
});

test("a time is a high score only if the course was finished", async ({ page }) => {
  await finishARun(page);
  const stored = Object.entries((await storedThings(page)).database);
  const [, record] = stored.find(([key]) => key.startsWith("run/"));
  const timed = (id, winners) => ({
    ...record,
    id,
    names: [id],
    timed: true,
    kept: false,
    result: { ...record.result, over: true, winners },
  });
  await store(page, { database: { "run/done": timed("done", [0]), "run/late": timed("late", []) } });
  await open(page, "vazteroids/scores");
  await page.reload();
  await expect(rows(page).filter({ hasText: "done" })).toHaveCount(1);
  await expect(rows(page).filter({ hasText: "late" })).toHaveCount(0);
});

test("what the first release stored, and what it exported, opens whole", async ({ page, browser }) => {
  const sample = (name) => new URL(`samples/${name}`, import.meta.url);
  const elsewhere = await (await browser.newContext()).newPage();
  await open(elsewhere, "options");
  await choose(elsewhere, "Import", {
    name: "all.quarters",
    mimeType: "application/octet-stream",
    buffer: readFileSync(sample("export-1.quarters")),
  });
  await expect(notices(elsewhere)).toContainText(["Imported"]);
  await open(page, "options");
  await store(page, JSON.parse(readFileSync(sample("browser-store-1.json"), "utf8")));

  for (const each of [page, elsewhere]) {
    await each.reload();
    await expect(each.getByRole("slider", { name: "Music volume" })).toHaveValue("35");
    await open(each, "vazteroids/controls");
    await expect(button(each, "Fire, key: Q")).toBeVisible();
    await open(each, "orbitclash/modes");
    await expect(each.getByText("Our duel")).toBeVisible();
    await open(each, "vazpac/levels");
    await expect(rows(each)).toContainText(["Cross Currents"]);
    await open(each, "vazteroids/scores");
    await expect(rows(each)).toContainText(["Zoë"]);
    await open(each, "vazteroids/saves");
    await button(each, "Load").click();
    expect((await onScreen(each, "play")).tick).toBeGreaterThan(300);
    await expect(notices(each)).toHaveCount(0);
  }
  await elsewhere.context().close();
});

test("after the rules change, a saved game goes on unranked, a replay says so, and the old board stays", async ({
  page,
}, info) => {
  const path = info.outputPath("walker.html");
  const address = await bundlePage(
    path,
    `import * as walker from "/src/core/testing/walker.ts";
     import { startArcade } from "/src/shell/start.tsx";
     const game = walker.walkerGame(walker[new URLSearchParams(location.search).get("rules")]);
     startArcade({ Home: () => null, catalog: { walker: async () => ({ game }) } });`,
  );
  const visit = async (rules, screen) => {
    await page.goto(`${address}?debug&rules=${rules}#/walker${screen}`);
    await page.locator("h1").waitFor({ state: "attached" });
  };
  await visit("first", "/play?seed=1");
  await hurry(page, 30, ({ screen }) => screen === "results");
  const finished = await resultsListen(page);
  await visit("first", "/play?seed=2");
  await hurry(page, 7);
  await page.keyboard.press("p");
  const saved = await until(page, ({ paused }) => paused);

  await visit("second", "");
  await button(page, "Continue").click();
  expect(await onScreen(page, "play")).toMatchObject({
    tick: saved.tick,
    state: { walker: { far: saved.state.far } },
  });
  await page.keyboard.press("p");
  await until(page, ({ paused }) => !paused);
  await hurry(page, 30, ({ screen }) => screen === "results");
  await expect(page.locator(".verdict")).toContainText("earlier rules");

  await visit("second", "/scores");
  await expect(page.getByRole("button", { pressed: true })).toContainText("earlier rules");
  await button(page, "Watch").click();
  await expect(page.getByRole("heading")).toContainText("made under earlier rules");
  expect((await hurry(page, 30, ({ paused }) => paused)).standing).toEqual(finished.standing);
});
