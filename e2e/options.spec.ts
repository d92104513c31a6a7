import { afterTicks, button, expect, onScreen, open, test } from "./arcade.ts";

test("at twice the sensitivity, the same movement turns the paddle twice as far", async ({ page }) => {
  const turn = async () => {
    await open(page, "breach/play?seed=1");
    await onScreen(page, "play");
    await page.mouse.down();
    await expect.poll(() => page.evaluate(() => !!document.pointerLockElement)).toBe(true);
    const facing = async () => (await afterTicks(page, 3)).state.paddle.facing;
    const before = await facing();
    await page.evaluate(() =>
      dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", movementX: 8 })),
    );
    const after = await facing();
    await page.mouse.up();
    return after - before;
  };
  const usual = await turn();
  await open(page, "options");
  await page.getByRole("slider", { name: "Mouse sensitivity" }).fill("200");
  expect((await turn()) / usual).toBeCloseTo(2, 1);
});

test("in full screen, Left Ctrl and Right Alt fire too, as in the original OrbitClash", async ({ page }) => {
  const fired = async (...keys) => {
    for (const key of keys) await page.keyboard.down(key);
    const { inputs } = await afterTicks(page, 2);
    for (const key of keys) await page.keyboard.up(key);
    await afterTicks(page, 2);
    return inputs;
  };
  const fullScreen = () => page.evaluate(() => !!document.fullscreenElement);
  await open(page, "orbitclash/play?seed=1&seats=person,person");
  const firing = await fired("f", "Slash");
  expect(await fired("ControlLeft", "AltRight")).toEqual([0, 0]);
  await button(page, "Full screen").click();
  await expect.poll(fullScreen).toBe(true);
  await expect.poll(() => fired("ControlLeft", "AltRight")).toEqual(firing);

  await page.keyboard.press("p");
  await button(page, "Options").click();
  await button(page, "Switch full screen").click();
  await expect.poll(fullScreen).toBe(false);
});

test("titles and figures are set in Orbitron", async ({ page }) => {
  await open(page, "orbitclash");
  await expect(page.locator("h1")).toHaveCSS("font-family", /^Orbitron/);
  expect(
    await page.evaluate(() => [...document.fonts].map(({ family, status }) => [family, status])),
  ).toEqual([["Orbitron", "loaded"]]);
});
