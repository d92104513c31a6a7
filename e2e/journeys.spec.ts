// From the lobby to a high score, with one device at a time.
import { catalog } from "../src/games/catalog.ts";
import {
  afterTicks,
  arcade,
  button,
  controlFrames,
  expect,
  fingers,
  hurry,
  onScreen,
  open,
  test,
  until,
} from "./arcade.ts";
import { fakeGamepads } from "./support/gamepad.ts";
import { grouped, resultsListen } from "./support/runs.ts";

test.beforeEach(({ page }) => controlFrames(page));

const scored = ({ standing }) => standing.scores[0] > 0;
const over = ({ screen }) => screen === "results";

/** Moves the focus to a control with direction presses alone, and presses it. */
const byDirections = (page, press, confirm) => async (target) => {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    const way = await target.evaluate((element) => {
      if (element === document.activeElement) return null;
      const [to, from] = [element, document.activeElement].map((each) => each.getBoundingClientRect());
      return to.top >= from.bottom - 2
        ? "down"
        : to.bottom <= from.top + 2
          ? "up"
          : to.left > from.left
            ? "right"
            : "left";
    });
    if (!way) return confirm();
    await press(way);
  }
  throw new Error(`The focus never reached ${target}`);
};

/** `device` has `pick(locator)`, `back()`, `pause()`, and `play()`, which scores and then lets go. */
async function journey(page, game, device) {
  const pick = (name) => device.pick(button(page, name));
  await pick("Options");
  await device.pick(page.getByRole("group", { name: "Mute" }).getByRole("button", { name: "On" }));
  await expect(page.getByRole("group", { name: "Mute" }).getByRole("button", { pressed: true })).toHaveText(
    "On",
  );
  await device.back();
  await onScreen(page, "lobby");
  await expect(page.locator(".tile canvas")).toHaveCount(Object.keys(catalog).length);
  await device.pick(page.locator(`.tile > a[href="#/${game}"]`));
  await pick("Play");
  await onScreen(page, "play");
  await device.play();

  await device.pause();
  const { tick } = await until(page, ({ paused }) => paused);
  expect((await hurry(page, 1)).tick).toBe(tick);
  await pick("Resume");
  await until(page, ({ paused }) => !paused);
  await hurry(page, 1800, over);
  const { standing } = await resultsListen(page);
  expect(standing).toMatchObject({ over: true, lives: 0 });

  await pick("Add your name");
  for (const letter of ["A", "d", "a"]) await pick(letter);
  await pick("Done");
  await expect(button(page, "Signed Ada")).toBeVisible();
  await pick("Menu");
  await pick("High scores");
  await page.reload();
  await expect(page.locator(".list .row").first()).toContainText(
    new RegExp(`1Ada.*${grouped(standing.scores[0])}`),
  );
}

for (const [game, keys] of Object.entries({ vazteroids: ["Space", "ArrowLeft"], vazbreak: ["Space"] })) {
  test(`the keyboard alone goes from the lobby through ${game} to a named high score`, async ({ page }) => {
    const { keyboard } = page;
    await open(page);
    const arrow = (way) => keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await journey(page, game, {
      pick: byDirections(page, arrow, () => keyboard.press("Space")),
      back: () => keyboard.press("Escape"),
      pause: () => keyboard.press("p"),
      async play() {
        for (const key of keys) await keyboard.down(key);
        await hurry(page, 60, scored);
        for (const key of keys) await keyboard.up(key);
      },
    });
  });
}

test("the mouse alone goes from the lobby to a named high score", async ({ page }) => {
  const rightClick = () => page.mouse.click(400, 300, { button: "right" });
  await open(page);
  await journey(page, "vazbreak", {
    pick: (target) => target.click(),
    back: rightClick,
    pause: rightClick,
    async play() {
      await page.mouse.click(300, 500);
      await hurry(page, 60, scored);
    },
  });
});

test("a gamepad alone goes from the lobby to a named high score, and rumbles when the ship is hit", async ({
  page,
}) => {
  const plugIn = await fakeGamepads(page);
  await open(page);
  const pad = await plugIn();
  let rumbles;
  await journey(page, "vazteroids", {
    pick: async (target) => {
      rumbles = await page.evaluate(() => rumbles.length);
      await byDirections(page, pad.press, () => pad.press("a"))(target);
    },
    back: () => pad.press("b"),
    pause: () => pad.press("start"),
    async play() {
      await pad.hold("a");
      await pad.tilt(0, -1);
      await hurry(page, 60, scored);
      await pad.hold("a", false);
      await pad.tilt(0, 0);
    },
  });
  expect(rumbles).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("touch alone goes from the lobby to a named high score", async ({ page }) => {
    const touch = await fingers(page);
    const centre = async (name) => {
      const { x, y, width, height } = await button(page, name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await open(page);
    await journey(page, "vazteroids", {
      pick: (target) => target.tap(),
      back: () => button(page, "Back").tap(),
      pause: () => button(page, "Pause").tap(),
      async play() {
        await touch("touchStart", await centre("Turn left"), await centre("Fire"));
        await hurry(page, 60, scored);
        await touch("touchEnd");
      },
    });
  });
});

test("from a cold start two presses begin a game, and after it one press begins another", async ({
  page,
}) => {
  await open(page);
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeFocused();
  await page.keyboard.press("Space");
  await onScreen(page, "play");
  await hurry(page, 1800, over);
  await resultsListen(page);
  await page.keyboard.press("Space");
  await onScreen(page, "play");
  expect((await afterTicks(page, 1)).standing).toMatchObject({ over: false, scores: [0] });
});

test("the browser's Back closes a dialog, then leaves the game, which is there to continue", async ({
  page,
}) => {
  await open(page, "vazbreak");
  await button(page, "Play").click();
  await onScreen(page, "play");
  await afterTicks(page, 5);
  await page.keyboard.press("h");
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  const { tick } = await arcade(page);
  await page.goBack();
  await expect(button(page, "Resume")).toBeFocused();
  // The second half of a double click on Restart may land on the answer.
  await button(page, "Restart").click();
  await button(page, "Start again").dispatchEvent("click", { detail: 2 });
  await button(page, "Cancel").click();
  await expect(button(page, "Restart")).toBeFocused();
  await page.goBack();
  await button(page, "Continue").click();
  expect(await onScreen(page, "play")).toMatchObject({ tick, paused: true });
});

test("a dialog that a reload or Forward has left behind swallows no press, and a double click acts once", async ({
  page,
}) => {
  const dialog = page.getByRole("dialog", { name: "New player’s name" });
  const settled = () => page.waitForFunction(() => history.state.dialogs === 0, null, { timeout: 5000 });
  await open(page, "vazbreak/help");
  await open(page, "vazbreak/profiles");
  await expect(page.getByRole("region", { name: "Profiles" })).toBeVisible();
  await button(page, "New profile").click();
  await page.reload();
  await settled();
  await page.goForward();
  await settled();

  await button(page, "New profile").click();
  await dialog.getByRole("textbox").fill("Twin");
  await button(page, "Done").evaluate((done) => (done.click(), done.click()));
  await expect(dialog).toBeHidden();
  await expect(button(page, "Twin")).toHaveCount(1);
  await button(page, "Back").click();
  await expect(page.getByRole("region", { name: "How to play" })).toBeVisible();
});

test("a game that is slow to arrive says so and can be left, and one that never does says why", async ({
  page,
}) => {
  const request = Promise.withResolvers();
  await page.route("**/breach-*.js", request.resolve);
  await page.goto("/#/breach/help", { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/#\/breach$/);
  await page.route("**/breach-*.js", (route) => route.abort());
  await (await request.promise).abort();
  await expect(page.getByRole("alert")).toContainText("Check your connection");
});

test("a link with an unknown game, option or page says what is valid, and leads on", async ({ page }) => {
  for (const [path, message] of [
    ["pong", "The games are vazteroids"],
    ["vazbreak/play?difficulty=<b>", 'one of easy, normal, hard, not "<b>"'],
    ["vazbreak/constructor", "no such page"],
    ["vazbreak/play?run=gone", "not stored"],
  ]) {
    await open(page, path);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await button(page, "Go to the start").click();
  await onScreen(page, "lobby");
});
