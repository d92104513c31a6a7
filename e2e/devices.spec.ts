import { afterTicks, button, controlFrames, expect, fingers, onScreen, open, test, until } from "./arcade.ts";
import { fakeGamepads } from "./support/gamepad.ts";

test.beforeEach(({ page }) => controlFrames(page));

const sent = async (page) => (await afterTicks(page, 2)).inputs;

async function inputOf(page, key) {
  await page.keyboard.down(key);
  const inputs = await sent(page);
  await page.keyboard.up(key);
  await sent(page);
  expect(inputs).not.toEqual(inputs.map(() => 0));
  return inputs;
}

const DUEL = "orbitclash/play?seed=1&seats=person,person";

test.describe("keyboard", () => {
  test("on another layout, play keys go by place and show their own letters, and P goes by letter", async ({
    page,
  }) => {
    await open(page, DUEL);
    const left = await inputOf(page, "a");
    const session = await page.context().newCDPSession(page);
    const key = (type, code, letter) => session.send("Input.dispatchKeyEvent", { type, code, key: letter });
    await key("keyDown", "KeyA", "q");
    expect(await sent(page)).toEqual(left);
    await key("keyUp", "KeyA", "q");
    await key("keyDown", "KeyR", "p");
    await button(page, "Controls").click();
    await button(page, "Player 1").click();
    await expect(page.getByRole("button", { name: /left, key: Q$/i })).toBeVisible();
  });

  test("a key that goes down and up between two ticks counts for exactly one", async ({ page }) => {
    await open(page, "vazteroids/play?seed=1");
    const fire = await inputOf(page, "Space");
    await page.evaluate(() => frames_.hold(true));
    await page.keyboard.press("Space");
    const nextTick = () =>
      page.evaluate(() => {
        for (const { tick } = arcade; arcade.tick === tick;) frames_.pass(4);
        return arcade.inputs;
      });
    expect([await nextTick(), await nextTick()]).toEqual([fire, [0]]);
  });

  test("of two opposite keys the later wins, until it is let go", async ({ page }) => {
    await open(page, "vazteroids/play?seed=1");
    const [left, right] = [await inputOf(page, "ArrowLeft"), await inputOf(page, "ArrowRight")];
    await page.keyboard.down("ArrowLeft");
    expect(await inputOf(page, "ArrowRight")).toEqual(right);
    expect(await sent(page)).toEqual(left);
  });

  test("play keys never scroll the page, and the browser's own shortcuts are left alone", async ({
    page,
  }) => {
    await open(page, "vazpac/play?seed=1");
    const taken = (code, key, more = {}) =>
      page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), {
        code,
        key,
        ...more,
      });
    for (const [code, key] of [
      ["ArrowDown", "ArrowDown"],
      ["Space", " "],
    ])
      expect(await taken(code, key)).toBe(true);
    for (const code of ["F5", "F11", "F12"]) expect(await taken(code, code)).toBe(false);
    for (const held of ["ctrlKey", "metaKey"])
      for (const letter of "LR") expect(await taken(`Key${letter}`, letter, { [held]: true })).toBe(false);
  });

  test("the key test shows what registers", async ({ page }) => {
    await open(page, "orbitclash/controls");
    await button(page, "Key test").click();
    for (const key of ["w", "f", "ArrowUp"]) await page.keyboard.down(key);
    await page.keyboard.up("f");
    await expect(page.locator(".key-test kbd")).toHaveText(["W", "↑"]);
  });

  test("a binding that clashes offers a swap, which plays and lasts, and the defaults can be restored", async ({
    page,
  }) => {
    await open(page, "vazteroids/play?seed=1");
    const fire = await inputOf(page, "Space");
    await open(page, "vazteroids/controls");
    await page.getByRole("button", { name: /^Fire, key/ }).click();
    await expect(page.getByText("Press a key.")).toBeVisible();
    await page.keyboard.press("ArrowLeft");
    await expect(page.getByText("← is set to Turn left.")).toBeVisible();
    await button(page, "Swap").click();
    await expect(page.getByRole("button", { name: /^Turn left, key: Space/ })).toBeVisible();
    await page.reload();
    await open(page, "vazteroids/play?seed=1");
    expect(await inputOf(page, "ArrowLeft")).toEqual(fire);
    await open(page, "vazteroids/controls");
    await button(page, "Restore defaults").click();
    await expect(page.getByRole("button", { name: /^Fire, key: Space/ })).toBeVisible();
  });
});

test.describe("gamepads", () => {
  test("an odd pad's raw axis can be bound, drift is ignored, and unplugging pauses", async ({ page }) => {
    const plugIn = await fakeGamepads(page);
    await open(page, "vazteroids/controls");
    const pad = await plugIn(0, { mapping: "", axes: [0, 0, 0, 0, 0, -1] });
    await page.getByRole("button", { name: /^Fire, gamepad/ }).click();
    await expect(page.getByText("Press a button")).toBeVisible();
    await pad.tilt(5, 1);
    await expect(button(page, "Fire, gamepad: Axis 5+")).toBeVisible();
    await pad.tilt(5, -1);

    await open(page, "vazteroids/play?seed=1");
    const fire = await inputOf(page, "Space");
    await pad.tilt(0, 0.22);
    expect(await sent(page)).toEqual([0]);
    await pad.tilt(5, 1);
    expect(await sent(page)).toEqual(fire);
    await pad.unplug();
    await until(page, ({ paused }) => paused);
  });

  test("each pad takes a seat when its button is pressed", async ({ page }) => {
    const plugIn = await fakeGamepads(page);
    await open(page, DUEL);
    const [fire] = await inputOf(page, "f");
    const pads = [await plugIn(0), await plugIn(1)];
    await pads[1].hold("a");
    expect(await sent(page)).toEqual([fire, 0]);
    await pads[1].hold("a", false);
    await pads[0].hold("a");
    expect(await sent(page)).toEqual([0, fire]);
  });
});

test.describe("pointer", () => {
  const locked = (page) => page.evaluate(() => !!document.pointerLockElement);
  const turn = async (page, movementX) => {
    const facing = async () => (await afterTicks(page, 3)).state.paddle.facing;
    const before = await facing();
    await page.evaluate(
      (by) =>
        dispatchEvent(
          new PointerEvent("pointermove", { pointerType: "mouse", movementX: by, movementY: by }),
        ),
      movementX,
    );
    return (await facing()) !== before;
  };

  test("a locked mouse turns the paddle, a huge jump is dropped, and losing the lock pauses", async ({
    page,
  }) => {
    await open(page, "breach");
    await button(page, "Play").click();
    await expect.poll(() => locked(page)).toBe(true);
    expect([await turn(page, 20), await turn(page, 900), await turn(page, 20)]).toEqual([true, false, true]);
    await page.evaluate(() => document.exitPointerLock());
    await until(page, ({ paused }) => paused);
  });

  test("where the lock is refused, the paddle faces the pointer", async ({ page }) => {
    await page.addInitScript(
      () =>
        (Element.prototype.requestPointerLock = () =>
          Promise.reject(new DOMException("No", "NotAllowedError"))),
    );
    await open(page, "breach");
    await button(page, "Play").click();
    await onScreen(page, "play");
    const facing = async (x, y) => (await page.mouse.move(x, y), sent(page));
    const [east, south, farEast] = [await facing(500, 300), await facing(400, 500), await facing(700, 300)];
    expect(east).toEqual(farEast);
    expect(east).not.toEqual(south);
  });

  for (const [width, height, deviceScaleFactor] of [
    [1300, 500, 1],
    [401, 777, 2.5],
  ]) {
    test.describe(`at ${width}x${height} and ${deviceScaleFactor}x`, () => {
      test.use({ viewport: { width, height }, deviceScaleFactor });

      test("the field is whole, undistorted and sharp, and the paddle follows truly, even from off the canvas", async ({
        page,
      }) => {
        await open(page, "vazbreak/play?seed=1");
        const canvas = page.locator("canvas");
        const box = await canvas.boundingBox();
        expect(box.width / box.height).toBeCloseTo(4 / 3, 2);
        expect(
          Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
        ).toBeGreaterThanOrEqual(0);
        expect(Math.min(width - box.width, height - box.height)).toBeLessThan(4);
        await afterTicks(page, 1);
        expect(
          Math.abs((await canvas.evaluate((each) => each.width)) - box.width * deviceScaleFactor),
        ).toBeLessThanOrEqual(1);

        const paddleAt = async (x, y) => (
          await page.mouse.move(x, y),
          (await afterTicks(page, 3)).state.paddle.x
        );
        expect(Math.abs((await paddleAt(box.x + box.width / 4, 2)) - 200)).toBeLessThan(2);
        expect(await paddleAt(width - 1, height - 1)).toBe(748);
      });
    });
  }
});

test.describe("touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  const centre = async (page, name) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    return { x: x + width / 2, y: y + height / 2, width };
  };

  test("a thumb slides between buttons, whose size and side can be set", async ({ page }) => {
    const touch = await fingers(page);
    await open(page, "vazteroids/play?seed=1");
    const [left, right] = [await centre(page, "Turn left"), await centre(page, "Turn right")];
    await touch("touchStart", { x: left.x, y: left.y });
    const first = await sent(page);
    await touch("touchMove", { x: right.x, y: right.y });
    const second = await sent(page);
    await touch("touchEnd");
    expect(await sent(page)).toEqual([0]);
    expect([first, second]).toEqual([await inputOf(page, "ArrowLeft"), await inputOf(page, "ArrowRight")]);

    await open(page, "options");
    await button(page, "Right").tap();
    await button(page, "Lower Touch button size").tap();
    await open(page, "vazteroids/play?seed=1");
    const moved = await centre(page, "Turn left");
    expect([left.x < 180, moved.x > 180, moved.width < left.width]).toEqual([true, true, true]);
  });

  test("the paddle follows a finger well below it, and nothing zooms, scrolls or is selected", async ({
    page,
  }) => {
    const touch = await fingers(page);
    await open(page, "vazbreak/play?seed=1");
    await touch("touchStart", { x: 180, y: 450 });
    for (const y of [480, 540, 600]) await touch("touchMove", { x: 90, y });
    expect(Math.abs((await afterTicks(page, 3)).state.paddle.x - 200)).toBeLessThan(3);
    await touch("touchEnd");
    await touch("touchStart", { x: 170, y: 400 }, { x: 190, y: 420 });
    for (const spread of [30, 80, 140])
      await touch("touchMove", { x: 170 - spread, y: 400 - spread }, { x: 190 + spread, y: 420 + spread });
    await touch("touchEnd");
    expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([
      1,
      0,
      "",
    ]);
  });

  test("a swipe registers before the finger lifts", async ({ page }) => {
    const touch = await fingers(page);
    await open(page, "vazpac/play?seed=1");
    await expect(page.locator(".lessons li")).toHaveText(["Swipe Steer", "● Fire"]);
    await touch("touchStart", { x: 180, y: 450 });
    await touch("touchMove", { x: 140, y: 455 });
    const swiped = await sent(page);
    await touch("touchEnd");
    expect(swiped).toEqual(await inputOf(page, "ArrowLeft"));
  });
});

test("a first run shows the controls, and each fades once it is used", async ({ page }) => {
  await open(page, "vazteroids/play?seed=1");
  await page.keyboard.down("Space");
  await expect(page.locator(".lessons .spent")).toHaveText("Space Fire");
  await expect(page.locator(".lessons li:not(.spent)")).toHaveText([/Turn left/, /Turn right/, /Thrust/]);
});
