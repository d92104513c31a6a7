import { test as base, expect } from "@playwright/test";

export { expect };

/** Any uncaught error in the page fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack || error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** `{ screen, tick, paused, inputs, standing, state }`, through JSON, since the sign of a zero means nothing. */
export const arcade = async (page) => JSON.parse(await page.evaluate(() => JSON.stringify(window.arcade)));

/** Waits until `holds(arcade, value)` is true. It runs in the page, so it sees no variables of the test's. */
export async function until(page, holds, value = null, timeout = 45_000) {
  // Given as a function's source: a bare expression would be evaluated at every poll, which the page's policy forbids.
  const source = `(value) => !!window.arcade && !!(${String(holds)})(window.arcade, value)`;
  await page.waitForFunction(
    Object.assign(() => {}, { toString: () => source }),
    value,
    { timeout, polling: 10 },
  );
  return arcade(page);
}

export const onScreen = (page, name) => until(page, ({ screen }, wanted) => screen === wanted, name);

/** Opens a screen with `?debug`: `open(page, "vazpac/play?seed=7")`. */
export async function open(page, path = "") {
  await page.goto(`/?debug#/${path}`);
  await page.locator("main :is(h1, .heading)").first().waitFor({ state: "attached" });
}

export const afterTicks = async (page, ticks) =>
  until(page, ({ tick }, end) => tick >= end, (await arcade(page)).tick + ticks);

export const button = (page, name) =>
  page
    .getByRole("button", { name, exact: true })
    .or(page.getByRole("link", { name, exact: true }))
    .and(page.locator(":not([inert] *)"));

/** Where a point of the field is in the window. */
export async function fieldPoint(page, x, y, fieldWidth) {
  const box = await page.locator(".cockpit canvas").boundingBox();
  return { x: box.x + (x * box.width) / fieldWidth, y: box.y + (y * box.width) / fieldWidth };
}

/** Real fingers, in a context with `hasTouch`: `await touch("touchStart", { x, y })`, then "touchMove" and "touchEnd". */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
}

/**
 * Puts the page's frames under the test's control; call it before `open`. Until `hurry` is used
 * they come as usual. Game time can then pass far faster than real time, by the same ticks.
 */
export async function controlFrames(page) {
  await page.addInitScript(() => {
    const real = requestAnimationFrame.bind(window);
    const waiting = new Map();
    let [next, skew, now, held, asked] = [0, 0, 0, false, false];
    const deliver = (time) => {
      now = time;
      for (const [id, callback] of Array.from(waiting)) if (waiting.delete(id)) callback(time);
    };
    const frame = (time) => {
      if (held) return void real(frame);
      asked = false;
      deliver(Math.max(now, time + skew));
    };
    window.requestAnimationFrame = (callback) => {
      if (!asked) real(frame);
      asked = true;
      waiting.set(++next, callback);
      return next;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.frames_ = {
      hold: (on) => (held = on),
      pass(ms) {
        skew += ms;
        deliver(now + ms);
      },
    };
  });
}

/** Lets `seconds` of game time pass at once, or fewer if `holds(arcade)` comes true. Needs `controlFrames`. */
export async function hurry(page, seconds, holds = () => false) {
  await page.evaluate(`(async () => {
    const canvas = document.querySelector("canvas");
    for (let frame = 0; frame < ${seconds} * 15 && !(${String(holds)})(window.arcade); frame++) {
      frames_.pass(1000 / 15);
      // Pictures that nobody will see are thrown away unpainted.
      if (canvas) Object.assign(Object.assign(canvas, { width: canvas.width }).getContext("2d"), { lineCap: "round", lineJoin: "round" });
      if (frame % 150 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  })()`);
  return arcade(page);
}
