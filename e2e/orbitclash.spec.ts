import { arcade, button, controlFrames, expect, hurry, onScreen, open, test, until } from "./arcade.ts";

const YELLOW = { seat: 0, left: "KeyA", right: "KeyD", thrust: "KeyW", fire: "KeyF" };
const RED = { seat: 1, left: "ArrowLeft", right: "ArrowRight", thrust: "ArrowUp", fire: "Slash" };
const FRAME = 1 / 15;

/** Holds a turning key until the ship points within 4 degrees of `angle`. */
async function face(page, player, angle) {
  const off = ({ state }) => {
    const turn = angle - state.ships[player.seat].angle;
    return Math.atan2(Math.sin(turn), Math.cos(turn));
  };
  let now = await arcade(page);
  const key = off(now) < 0 ? player.left : player.right;
  await page.keyboard.down(key);
  // Half-speed turning is 1.75 radians a second.
  now = await hurry(page, Math.abs(off(now)) / 1.75 - 2 * FRAME);
  for (let frames = 0; frames < 10 && Math.abs(off(now)) > 0.07; frames++) now = await hurry(page, FRAME);
  await page.keyboard.up(key);
}

/** Holds a key until a ship is lost, then waits for it to return and for its protection to end. */
async function holdUntilLoss(page, key) {
  await page.keyboard.down(key);
  await hurry(page, 8, ({ state }) => state.ships.some((ship) => !ship.alive));
  await page.keyboard.up(key);
  return hurry(page, 2.2);
}

test("in OrbitClash two people at one keyboard kill, lose and crash, and both profiles keep the result", async ({
  page,
}) => {
  await controlFrames(page);
  // With wrapping edges the two start 100 px apart, back to back across the seam.
  await open(
    page,
    "orbitclash/play?seed=7&seats=person,person&edges=wrap&shields=1&bullets=1&turn=50&thrust=500&respawn=1",
  );
  await until(page, ({ tick }) => tick > 0);
  await page.evaluate(() => window.frames_.hold(true));

  await face(page, YELLOW, Math.PI);
  await holdUntilLoss(page, YELLOW.fire);
  await face(page, RED, 0);
  await holdUntilLoss(page, RED.fire);
  await face(page, RED, Math.PI);
  const { state, standing } = await holdUntilLoss(page, RED.thrust);
  expect(state.ships).toMatchObject([
    { kills: 1, defeats: 1, suicides: 0 },
    { kills: 1, defeats: 1, suicides: 1 },
  ]);
  expect(standing.scores).toEqual([2, 1]);

  await page.evaluate(() => window.frames_.hold(false));
  await page.keyboard.press("KeyP");
  await button(page, "Quit").click();
  await button(page, "End game").click();
  await onScreen(page, "results");
  await expect(page.getByRole("heading", { name: /wins\s*2 : 1/ })).toBeVisible();

  await open(page, "orbitclash/profiles");
  const career = page.getByRole("region", { name: "OrbitClash" });
  const figure = (label) => career.locator("dl > div").filter({ hasText: label }).locator("dd");
  for (const [index, suicides, record] of [
    [0, "0", "1 won, 0 drawn, 0 lost"],
    [1, "1", "0 won, 0 drawn, 1 lost"],
  ]) {
    await page.getByLabel("Who is playing").getByRole("button").nth(index).click();
    await expect(career).toContainText(record);
    await expect(figure("Kills")).toHaveText("1");
    await expect(figure("Defeats")).toHaveText("1");
    await expect(figure("Suicides")).toHaveText(suicides);
  }
});

test("OrbitClash waits at its title for the spacebar, which starts a duel with the AI", async ({ page }) => {
  await open(page, "orbitclash");
  await expect(button(page, "Play the AI")).toBeFocused();
  await page.keyboard.press("Space");
  const { inputs } = await until(page, (now) => now.screen === "play" && now.inputs[1] > 0);
  expect(inputs[0]).toBe(0);
});
