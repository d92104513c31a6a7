import { readFileSync } from "node:fs";
import { readReplay, verify } from "../src/core/replay.ts";
import { checksum } from "../src/core/state.ts";
import { wrapAngle } from "../src/core/trig.ts";
import { game as orbitclash } from "../src/games/orbitclash/index.ts";
import { afterTicks, button, expect, onScreen, until } from "./arcade.ts";
import {
  autopilot,
  beginMatch,
  endMatch,
  joinRoom,
  match,
  roomCode,
  sameResults,
  setHidden,
  test,
  underWay,
} from "./matches.ts";

const lag = { roundTripMs: 150, jitterMs: 15 };
const SHORT_DUEL = { preset: "quick", points: 1, shields: 1 };

const hits = ({ tallies }) => tallies.reduce((sum, { hit = 0 }) => sum + hit, 0);
const confirmsMore = async (page, ticks) =>
  page.waitForFunction((end) => window.arcadeMatch.confirmed >= end, (await match(page)).confirmed + ticks);

/** How many ticks pass between a real key press and the first picture in which the ship obeys it. */
async function ticksToAnswer(page, key) {
  await page.evaluate(() => {
    addEventListener("keydown", () => (window.pressedAt = window.arcade.tick), { once: true });
    window.samples = [];
    requestAnimationFrame(function frame() {
      const { tick, state } = window.arcade;
      window.samples.push({ tick, angle: state.ships[window.arcadeMatch.seat].angle });
      if (!(tick > window.pressedAt + 8)) requestAnimationFrame(frame);
    });
  });
  await page.keyboard.down(key);
  await page.waitForFunction(() => window.samples.at(-1)?.tick > window.pressedAt + 8);
  await page.keyboard.up(key);
  const { samples, pressedAt } = await page.evaluate(() => ({ samples, pressedAt }));
  // A slow machine plays several ticks a frame, so the turn's start is worked out from its rate.
  const [before, last] = samples.filter(({ angle }) => angle !== samples[0].angle).slice(-2);
  const rate = wrapAngle(last.angle - before.angle) / (last.tick - before.tick);
  return Math.round(last.tick - wrapAngle(last.angle - samples[0].angle) / rate + 1 - pressedAt);
}

test("a duel at 150 ms stays in step through a rematch, a reload and a late spectator", async ({
  visitor,
}) => {
  test.slow();
  const ann = await visitor("Ann", { lag, choices: { orbitclash: SHORT_DUEL } });
  const bob = await visitor("<b>鮑勃</b> 🎮", { lag });
  const code = await beginMatch("orbitclash", [ann, bob]);
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  await expect(ann.locator(".notes")).toContainText(/\b(1[2-9]\d|[2-9]\d\d|\d{4}) ms/);

  for (const page of [ann, bob]) await autopilot(page, "orbitclash");
  const { standing } = await sameResults([ann, bob], 120_000);
  expect(standing.over).toBe(true);
  for (const fared of [await match(ann), await match(bob)]) {
    expect(fared.rollbacks).toBeGreaterThan(0);
    expect(fared.agreed).toBeGreaterThan(0);
  }
  await expect(ann.locator(".results")).toContainText("<b>鮑勃</b> 🎮");

  // Nobody wins the rematch before it is ended.
  await button(ann, "Room").click();
  await button(ann, "Endless").click();
  await button(ann, "Ready").click();
  await expect(bob.getByText("Waiting for you", { exact: true })).toBeVisible();
  await button(bob, "Rematch").click();
  await underWay(ann, bob);
  const { id } = await match(bob);
  await ann.waitForFunction(() => window.arcadeMatch.tallies.some(({ hit }) => hit > 0));
  const cat = await visitor("Cat");
  await Promise.all([bob.reload(), joinRoom(cat, code)]);
  await underWay(bob, cat);
  expect([await match(bob), await match(cat)]).toMatchObject([
    { id, seat: 1 },
    { id, seat: null },
  ]);
  await bob.keyboard.down("Space");
  await until(ann, ({ inputs }) => inputs[1] !== 0);
  await bob.keyboard.up("Space");

  await endMatch(bob);
  const { tick, state } = await sameResults([ann, bob, cat]);
  expect(hits(await match(cat))).toBeGreaterThan(0);
  await expect(ann.getByText("<b>鮑勃</b> 🎮 ended the match")).toBeVisible();

  await button(ann, "Watch replay").click();
  await expect(ann.locator(".viewer canvas")).toBeVisible();
  await bob.goto("/?debug#/orbitclash/profiles");
  const record = await bob.locator(".row", { hasText: "Against Ann" }).textContent();
  expect(record.match(/\d+/g).reduce((sum, count) => sum + Number(count), 0)).toBe(2);

  // What Bob stored before and after his reload is one whole replay.
  await bob.goto(`/?debug&afresh#/orbitclash/watch?run=${id}_1`);
  const [download] = await Promise.all([bob.waitForEvent("download"), button(bob, "Export").click()]);
  const replayed = verify(
    orbitclash.rules,
    await readReplay(new Uint8Array(readFileSync(await download.path()))),
  );
  expect([replayed.length, checksum(replayed.state)]).toEqual([tick, checksum(state)]);
});

test("a quick match outlasts a hidden tab and a broken link, and a lost server leaves a way out", async ({
  visitor,
}) => {
  const [ann, bob] = [await visitor("Ann"), await visitor("Bob")];
  for (const page of [ann, bob]) {
    await page.goto("/?debug#/vazteroids");
    await button(page, "Online co-op").click();
    await button(page, "Quick match").click();
    await roomCode(page);
  }
  for (const page of [ann, bob]) await button(page, "Ready").click();
  await underWay(ann, bob);

  await setHidden(bob, true);
  await expect(ann.getByText("Bob is away")).toBeVisible();
  await confirmsMore(ann, 40);
  await setHidden(bob, false);
  await expect(ann.getByText("Bob is away")).toBeHidden();

  bob.proxy.cut();
  await bob.keyboard.down("Space");
  await confirmsMore(bob, 40);
  await until(ann, ({ inputs }) => inputs[1] !== 0);
  await bob.keyboard.up("Space");

  bob.proxy.close();
  await expect(bob.getByText(/Connection lost. Trying again for \d+ s/)).toBeVisible();
  await expect(ann.getByText("Bob is reconnecting")).toBeVisible();
  await bob.keyboard.press("Escape");
  await button(bob, "Leave").click();
  await button(bob, "Leave").click();
  await expect(bob.getByRole("alert")).toContainText("The server does not answer.");
  await expect(button(bob, "Play here")).toBeVisible();
});

test("a desync stops the match on every screen", async ({ visitor }) => {
  const pages = [
    await visitor("Ann", { choices: { orbitclash: { preset: "slingshot" } } }),
    await visitor("Bob"),
  ];
  await beginMatch("orbitclash", pages);
  await pages[1].evaluate(() => {
    const { sqrt } = Math;
    Math.sqrt = (x) => sqrt(x) * (1 + 1e-9);
  });
  await pages[0].keyboard.down("ArrowUp");
  for (const page of pages) await expect(page.getByText("Out of step")).toBeVisible({ timeout: 30_000 });
  const { steps } = await match(pages[0]);
  await button(pages[0], "Leave").click({ trial: true });
  expect((await match(pages[0])).steps).toBe(steps);
  await pages[0].goto("/?debug#/orbitclash/profiles");
  await expect(pages[0].getByText("Not played yet.")).toBeVisible();
});

test("a wrong code and a static host each say so, and online code loads only when asked for", async ({
  visitor,
}) => {
  const page = await visitor("Ann");
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await page.goto("/?debug#/orbitclash");
  await button(page, "Online").click();
  await button(page, "Join by code").click();
  await page.getByRole("textbox").fill("bbb bbb");
  await button(page, "Done").click();
  await expect(page.getByText("There is no room with that code.")).toBeVisible();
  expect((await Promise.all(scripts)).join()).not.toContain("consumeSeatReservation");

  await page.route("**/api/**", (route) => route.fulfill({ status: 404, body: "<h1>Not found</h1>" }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("This site has no match server.");
  await button(page, "Play here").click();
  await button(page, "Play").click();
  await onScreen(page, "play");
});

test("at 150 ms your ship answers within 3 ticks, and under 1% of frames stall @slow", async ({
  visitor,
}) => {
  const choices = { orbitclash: { preset: "quick", ending: "endless" } };
  const pages = [await visitor("Ann", { lag, choices }), await visitor("Bob", { lag })];
  await beginMatch("orbitclash", pages);
  for (const page of pages) expect(await ticksToAnswer(page, "ArrowRight")).toBe(3);
  for (const page of pages) await autopilot(page, "orbitclash");
  await afterTicks(pages[0], 30 * 60);
  await endMatch(pages[0]);
  await sameResults(pages);
  for (const page of pages) {
    const { steps, stalls, rollbacks, deepest, agreed, confirmed } = await match(page);
    console.log({ steps, stalls, rollbacks, deepest, agreed });
    expect(stalls / steps).toBeLessThan(0.01);
    expect(agreed).toBeGreaterThan((0.9 * confirmed) / 30);
  }
});

test("three browsers finish a match of three ships in step @slow", async ({ visitor }) => {
  test.slow();
  const choices = { orbitclash: { mode: "remix", points: 3, shields: 2 } };
  const pages = [await visitor("Ann", { choices }), await visitor("Bob", { lag }), await visitor("Cat")];
  await beginMatch("orbitclash", pages);
  for (const page of pages) await autopilot(page, "orbitclash");
  const { standing } = await sameResults(pages, 200_000);
  expect(standing).toMatchObject({ over: true, scores: { length: 3 } });
});

for (const [game, options] of Object.entries({
  vazteroids: { ships: 9 },
  vazpac: { difficulty: "easy", lives: 9, ghosts: 2 },
})) {
  test(`two browsers finish a co-op level of ${game} in step @slow`, async ({ visitor }) => {
    test.slow();
    const pages = [await visitor("Ann", { choices: { [game]: options } }), await visitor("Bob", { lag })];
    await beginMatch(game, pages);
    for (const page of pages) await autopilot(page, game);
    await pages[0].waitForFunction(() => window.arcadeMatch.tallies[0]["level-clear"], null, {
      timeout: 220_000,
    });
    await endMatch(pages[0]);
    const { standing } = await sameResults(pages);
    expect(Math.min(...standing.scores)).toBeGreaterThan(0);
  });
}

test("when the server stays away for 30 s, the match ends and is kept @slow", async ({ visitor }) => {
  const [ann, bob] = [await visitor("Ann"), await visitor("Bob")];
  await beginMatch("orbitclash", [ann, bob]);
  await confirmsMore(bob, 30);
  bob.proxy.close();
  await expect(bob.getByText("The connection to the server was lost.")).toBeVisible({ timeout: 60_000 });
  await expect(ann.getByText("Bob left the match")).toBeVisible();
  await button(bob, "Watch replay").click();
  await expect(bob.locator(".viewer canvas")).toBeVisible();
});
