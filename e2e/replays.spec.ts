import { readFileSync } from "node:fs";
import { arcade, button, controlFrames, expect, hurry, onScreen, open, test, until } from "./arcade.ts";
import { choose, downloaded, endGame, grouped, playALittle, resultsListen } from "./support/runs.ts";

test.beforeEach(({ page }) => controlFrames(page));

test("the score graph opens the replay at that moment, which scrubs, steps, changes speed and plays on", async ({
  page,
}) => {
  await open(page, "vazbreak/play?seed=1");
  await hurry(page, 600, ({ screen }) => screen === "results");
  const end = await resultsListen(page);
  await page.evaluate(() => frames_.hold(true));
  await page.getByRole("slider", { name: "Moment to watch" }).click();
  expect(Math.abs((await onScreen(page, "watch")).tick / end.tick - 0.5)).toBeLessThan(0.02);
  await expect(page.locator(".scrub .life-lost")).toHaveCount(3);

  const bar = page.getByRole("slider", { name: "Moment" });
  for (const [name, presses, speed] of [
    ["Faster", 4, 8],
    ["Slower", 6, 0.25],
  ]) {
    for (let i = 0; i < presses; i++) await button(page, name).click();
    await bar.press("Home");
    await expect(page.getByRole("status", { name: "Speed" })).toHaveText(`${speed}×`);
    expect(Math.abs((await hurry(page, 1)).tick - 60 * speed)).toBeLessThanOrEqual(3 * speed + 1);
  }
  await bar.press("End");
  expect((await arcade(page)).state).toEqual(end.state);
  await bar.press("ArrowLeft");
  for (const step of ["Step back", "Step back", "Step forward"]) await button(page, step).click();
  const moment = await arcade(page);
  expect(moment).toMatchObject({ tick: end.tick - 301, paused: true });

  await button(page, "Play on from here").click();
  expect(await onScreen(page, "play")).toMatchObject({
    tick: moment.tick,
    state: moment.state,
    paused: true,
  });
  await endGame(page);
  await expect(page.locator(".verdict")).toContainText("Practice");
});

test("an exported replay opens elsewhere, by picker or by dropping it, and never counts as a best", async ({
  page,
  browser,
}, info) => {
  await playALittle(page);
  const end = await endGame(page);
  const file = await downloaded(page, "Share", info.outputPath("run.replay"));

  const elsewhere = await (await browser.newContext()).newPage();
  await open(elsewhere, "replays");
  await choose(elsewhere, "Open a file", file);
  await elsewhere.getByRole("slider").press("End");
  expect((await arcade(elsewhere)).state).toEqual(end.state);

  await open(elsewhere, "vazteroids/scores");
  await expect(elsewhere.getByText("No scores here yet")).toBeVisible();
  await elsewhere.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "RUN.REPLAY"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...readFileSync(file)],
  );
  await onScreen(elsewhere, "watch");
  await elsewhere.context().close();
});

test("racing a best plays the same game with its score alongside, unranked, and starting again races it again", async ({
  page,
}) => {
  await playALittle(page);
  const { standing } = await endGame(page);
  await open(page, "vazteroids/scores");
  await button(page, "Race").first().click();
  await onScreen(page, "play");
  await hurry(page, 40);
  await expect(page.locator(".rival")).toContainText(`finished, ${grouped(standing.scores[0])}`);
  await expect(page.getByText("A race: not ranked")).toBeVisible();

  await page.keyboard.press("p");
  await button(page, "Restart").click();
  await button(page, "Start again").click();
  await until(page, ({ screen, paused }) => screen === "play" && !paused);
  await expect(page.locator(".rival")).toContainText("0, level");
});

test("each profile has its own bests, lifetime figures and achievements", async ({ page }) => {
  await playALittle(page);
  const { standing } = await endGame(page);
  await open(page, "profiles");
  const career = page.getByRole("region", { name: "Vazteroids" });
  await expect(career).toContainText(`best, Classic${grouped(standing.scores[0])}game1`);
  await button(page, "New profile").click();
  await page.getByRole("textbox").fill("منى");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { pressed: true })).toHaveText("منى");
  await expect(career).toContainText("Not played yet.Achievements: 0 of");
});

test("an achievement is announced as it is earned, shown on the results, and kept", async ({ page }) => {
  const title = "Full tilt";
  await page.addInitScript(() => frames_.hold(true));
  await open(page, "vazteroids/play?seed=1&ships=9");
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.down(key);
  for (let second = 0; second < 90 && !(await page.locator(".notices p").count()); second += 3)
    await hurry(page, 3);
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.up(key);
  await expect(page.locator(".notices")).toHaveText(`★ Player 1 earned “${title}”`);
  await page.evaluate(() => frames_.hold(false));
  await page.keyboard.press("p");
  await endGame(page);
  await expect(page.locator(".results")).toContainText(`★ ${title}`);

  await open(page, "vazteroids/profiles");
  await page.reload();
  await page.getByText("Achievements: 1 of").press("Enter");
  const award = page.getByRole("listitem").filter({ hasText: title });
  await expect(award.getByRole("img")).toHaveAccessibleName("Earned");
});

test("the daily challenge is the same for everyone on a UTC date, and days in a row make a streak", async ({
  page,
}) => {
  const playDaily = async (time) => {
    // Playwright's clock would take over the frames too.
    await open(page, "credits");
    await page.evaluate((now) => void (Date.now = () => now), Date.parse(time));
    await open(page);
    await page.evaluate(() => frames_.hold(true));
    await page.locator("a.daily").click();
    const { state } = await onScreen(page, "play");
    await hurry(page, 1);
    await page.keyboard.press("p");
    await until(page, ({ paused }) => paused);
    await page.evaluate(() => frames_.hold(false));
    await endGame(page);
    return state;
  };
  const morning = await playDaily("2027-03-01T00:01Z");
  expect(await playDaily("2027-03-01T23:59Z")).toEqual(morning);
  expect(await playDaily("2027-03-02T00:01Z")).not.toEqual(morning);
  await open(page);
  await expect(page.locator("a.daily")).toContainText("2-day streak");
});
