import {
  afterTicks,
  arcade,
  button,
  controlFrames,
  expect,
  hurry,
  onScreen,
  open,
  test,
  until,
} from "./arcade.ts";
import { endGame, playALittle, resultsListen } from "./support/runs.ts";

test.beforeEach(({ page }) => controlFrames(page));

test("the game runs at one speed on any display, and never fast-forwards after a long frame", async ({
  page,
}) => {
  await open(page, "vazbreak/play?seed=1");
  await afterTicks(page, 2);
  const ticks = await page.evaluate(() => {
    const pass = (frames, ms) => {
      const before = arcade.tick;
      for (let i = 0; i < frames; i++) frames_.pass(ms);
      return arcade.tick - before;
    };
    return [...[30, 60, 144, 240].map((hertz) => pass(hertz / 2, 1000 / hertz)), pass(1, 60_000)];
  });
  for (const count of ticks.slice(0, 4)) expect(Math.abs(count - 30)).toBeLessThanOrEqual(1);
  expect(ticks[4]).toBe(4);
});

test("losing focus pauses and lets go of every key, and resuming counts in", async ({ page }) => {
  await open(page, "vazteroids/play?seed=1");
  await page.keyboard.down("ArrowUp");
  await until(page, ({ inputs }) => inputs[0] !== 0);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  const { tick } = await until(page, ({ paused }) => paused);
  await page.evaluate(() => frames_.hold(true));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("timer")).toHaveText("3");
  expect((await hurry(page, 0.8)).tick).toBe(tick);
  await expect(page.getByRole("timer")).toHaveText("1");
  const later = await hurry(page, 0.6);
  expect(later.tick).toBeGreaterThan(tick);
  expect(later.inputs).toEqual([0]);
});

test("the results ignore input for 0.7 s, and a fire key that is still held presses nothing", async ({
  page,
}) => {
  await open(page, "vazbreak/play?seed=1");
  await page.evaluate(() => {
    const watch = new MutationObserver(() => {
      if (!window.shown && document.querySelector(".results")) {
        window.shown = performance.now();
        for (const key of [" ", "Enter", "Escape"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
      if (document.querySelector(".screen:not([inert]) .results")) window.heard ??= performance.now();
    });
    watch.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await page.keyboard.down("Space");
  await hurry(page, 600, ({ screen }) => screen === "results");
  await resultsListen(page);
  expect(await page.evaluate(() => heard - shown)).toBeGreaterThan(690);
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect((await arcade(page)).screen).toBe("results");
});

test("a page that is reloaded or closed in mid-run loses nothing, and continues paused", async ({
  page,
  context,
}) => {
  await page.addInitScript(() =>
    addEventListener("pagehide", () => localStorage.setItem("seen", JSON.stringify(window.arcade))),
  );
  const lastSeen = async (tab) => ({
    ...JSON.parse(await tab.evaluate(() => localStorage.getItem("seen"))),
    paused: true,
    inputs: [0],
  });
  await open(page, "vazteroids/play?seed=7");
  await hurry(page, 7);
  await page.reload();
  expect(await onScreen(page, "play")).toEqual(await lastSeen(page));

  await page.keyboard.press("p");
  await until(page, ({ paused }) => !paused);
  await hurry(page, 6);
  const next = await context.newPage();
  await page.goto("about:blank");
  await open(next, "vazteroids");
  await button(next, "Continue").click();
  const continued = await onScreen(next, "play");
  expect(continued).toEqual(await lastSeen(next));
  expect(continued.tick).toBeGreaterThan(660);
});

test("a page that is killed in mid-run loses at most 5 s", async ({ page, context }) => {
  await open(page, "vazteroids/play?seed=7");
  await hurry(page, 14);
  await page.evaluate(() => frames_.hold(true));
  const { tick } = await arcade(page);
  // Game time was hurried, so the store is given the moment that it would have had.
  await page.waitForTimeout(700);
  const session = await context.newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");

  const next = await context.newPage();
  await open(next, "vazteroids");
  await button(next, "Continue").click();
  const lost = tick - (await onScreen(next, "play")).tick;
  expect(lost).toBeGreaterThanOrEqual(0);
  expect(lost).toBeLessThanOrEqual(300);
});

test("holding rewind runs the game backwards, and the run is then practice", async ({ page }) => {
  const { tick } = await playALittle(page, { seconds: 12 });
  await page.keyboard.press("p");
  await until(page, ({ paused }) => !paused);
  await page.keyboard.down("r");
  await hurry(page, 30, ({ tick }) => tick < 550);
  await page.keyboard.up("r");
  await page.keyboard.press("p");
  const rewound = await until(page, ({ paused }) => paused);
  expect(rewound.tick).toBeLessThan(tick - 150);
  await page.reload();
  expect((await onScreen(page, "play")).state).toEqual(rewound.state);
  await endGame(page);
  await expect(page.locator(".verdict")).toHaveText("Practice: rewound");
  await open(page, "vazteroids/scores");
  await expect(page.getByText("No scores here yet")).toBeVisible();
});

test("at half speed the game plays half as many ticks, as practice", async ({ page }) => {
  await open(page, "options");
  await page.getByRole("slider", { name: "Game speed" }).press("Home");
  await open(page, "vazbreak/play?seed=1");
  await afterTicks(page, 1);
  await page.evaluate(() => frames_.hold(true));
  const { tick } = await arcade(page);
  expect(Math.abs((await hurry(page, 2)).tick - tick - 60)).toBeLessThanOrEqual(1);
  await expect(page.getByText("Practice: slowed")).toBeVisible();
});
