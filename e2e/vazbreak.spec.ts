import { afterTicks, expect, fieldPoint, fingers, open, test, until } from "./arcade.ts";

const at = (page, x, y = 500) => fieldPoint(page, x, y, 800);
const paddleAt = (page, x) => until(page, ({ state }, goal) => Math.abs(state.paddle.x - goal) < 2, x);

async function begin(page, mode) {
  await open(page, `vazbreak/play?seed=7&mode=${mode}`);
  await until(page, ({ screen, tick }) => screen === "play" && tick > 1);
}

/** Checks that the ball leaves before it would have by itself, 180 ticks in. */
async function expectServed(page) {
  const { tick } = await until(page, ({ state }) => !state.balls[0].held);
  expect(tick).toBeLessThan(180);
}

test("in VazBreak Space serves, and the arrows move the paddle from wall to wall", async ({ page }) => {
  await begin(page, "classic");
  await page.keyboard.press("Space");
  await expectServed(page);
  for (const [key, x] of Object.entries({ ArrowLeft: 55, ArrowRight: 748 })) {
    await page.keyboard.down(key);
    await paddleAt(page, x);
    await page.keyboard.up(key);
  }
  const { standing } = await until(page, (now) => now.standing.scores[0] > 0);
  expect(standing.scores[0] % 10).toBe(0);
});

test("VazBreak's paddle follows the mouse, even off the field, until a key takes over", async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 500 });
  await begin(page, "remix");
  const { x, y } = await at(page, 250);
  await page.mouse.click(x, y);
  await expectServed(page);
  await paddleAt(page, 250);
  await page.mouse.move(2, y);
  await paddleAt(page, 65);

  await page.keyboard.down("ArrowRight");
  await until(page, ({ state }) => state.paddle.x > 200);
  await page.keyboard.up("ArrowRight");
  expect((await afterTicks(page, 5)).state.paddle.x).toBeGreaterThan(200);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 780 } });

  test("a finger below the field steers VazBreak's paddle without covering it", async ({ page }) => {
    await begin(page, "remix");
    const touch = await fingers(page);
    await touch("touchStart", await at(page, 400, 700));
    await touch("touchMove", await at(page, 620, 700));
    expect((await paddleAt(page, 620)).paused).toBe(false);
  });
});
