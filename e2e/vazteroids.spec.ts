import { afterTicks, expect, open, test, until } from "./arcade.ts";

async function launch(page, query) {
  await open(page, `vazteroids/play?seed=7&${query}`);
  await until(page, ({ state }) => state?.ships.every(({ phase }) => phase === "flying"));
}

/** Holds the keys until `holds(arcade)`. */
async function hold(page, keys, holds) {
  for (const key of keys) await page.keyboard.down(key);
  const seen = await until(page, holds);
  for (const key of keys) await page.keyboard.up(key);
  return seen;
}

test("in Vazteroids a tap turns one step, Shift thrusts, and Ctrl and Space fire", async ({ page }) => {
  await launch(page, "mode=classic");
  // Down and up in one task, so that a slow machine cannot stretch the tap into a hold.
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"])
      document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { code: "ArrowRight", key: "ArrowRight", bubbles: true }),
      );
  });
  expect((await afterTicks(page, 3)).state.ships[0].angle).toBeCloseTo(Math.PI / 16);

  await hold(page, ["ControlLeft"], ({ state }) => state.bullets.length > 0);
  await hold(page, ["ShiftLeft"], ({ state }) => state.ships[0].vy < 0);
  const { standing } = await hold(page, ["ArrowLeft", "Space"], (now) => now.standing.scores[0] > 0);
  expect(standing.scores[0]).toBeGreaterThanOrEqual(10);
});

test("two people share a keyboard in Vazteroids Remix, each with a shield and hyperspace", async ({
  page,
}) => {
  await launch(page, "mode=remix&seats=person,person");
  await hold(
    page,
    ["Space", "ArrowDown"],
    ({ state }) => state.bullets.length > 0 && state.ships[1].shielded,
  );
  const { state } = await hold(page, ["KeyE"], (now) => now.state.ships[0].jumpReady > 0);
  expect(state.ships).toMatchObject([{ charge: 1 }, { jumpReady: 0, record: { fired: 0 } }]);
  expect(state.ships[1].charge).toBeLessThan(1);
});
