import { afterTicks, expect, fieldPoint, open, test, until } from "./arcade.ts";

const UP = -Math.PI / 2;

async function launch(page) {
  await open(page, "breach/play?seed=7&mode=classic");
  await until(page, ({ state }) => state?.phase === "playing");
}

const isLocked = (page) => page.evaluate(() => document.pointerLockElement !== null);

test("in Breach a locked mouse turns the paddle by its sideways movement alone, and a right click pauses", async ({
  page,
}) => {
  await launch(page);
  const { x, y } = await fieldPoint(page, 320, 100, 640);
  await page.mouse.click(x, y);
  await expect.poll(() => isLocked(page)).toBe(true);
  expect((await afterTicks(page, 3)).state.paddle.facing).toBeCloseTo(UP, 1);

  await page.mouse.move(x, y + 60, { steps: 3 });
  expect((await afterTicks(page, 3)).state.paddle.facing).toBeCloseTo(UP, 1);
  await page.mouse.move(x + 60, y + 60, { steps: 3 });
  const { facing } = (await afterTicks(page, 3)).state.paddle;
  expect(facing - UP).toBeGreaterThan(0.4);
  expect(facing - UP).toBeLessThan(0.8);

  await page.mouse.down();
  await until(page, ({ standing }) => standing.scores[0] > 0);
  await page.mouse.up();
  await page.mouse.down({ button: "right" });
  await until(page, ({ paused }) => paused);
  await expect.poll(() => isLocked(page)).toBe(false);
});

test("where the lock is refused, Breach's paddle faces the pointer, and a click serves that way", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Element.prototype.requestPointerLock = () =>
      Promise.reject(new DOMException("Refused", "NotAllowedError"));
  });
  await launch(page);
  for (const [x, y, facing] of [
    [420, 340, Math.PI / 4],
    [220, 140, (-3 * Math.PI) / 4],
    [600, 240, 0],
  ]) {
    const point = await fieldPoint(page, x, y, 640);
    await page.mouse.move(point.x, point.y);
    expect((await afterTicks(page, 3)).state.paddle.facing).toBeCloseTo(facing, 1);
  }

  await page.mouse.down();
  await page.mouse.up();
  const { state } = await until(page, ({ standing }) => standing.scores[0] > 0);
  expect(state.balls[0].x).toBeGreaterThan(320 + 50);
  expect(state.balls[0].y).toBeCloseTo(240, -1);
});
