import { expect, test } from "vitest";
import { Spectacle } from "./spectacle.ts";

/** Something explodes every tick for ten seconds. Returns the ticks on which a new flash was drawn, and the worst shake. */
function barrage(spectacle) {
  const flashes = new Set();
  let shake = 0;
  for (let tick = 0; tick < 600; tick++) {
    spectacle.step();
    spectacle.flash(tick, 0, "#ffffff", 50);
    spectacle.shake(8);
    spectacle.sparks(0, 0, "#ffffff", { count: 300, speed: 3 });
    spectacle.under({ light: (x) => flashes.add(x), direct() {} });
    shake = Math.max(shake, Math.hypot(spectacle.offset.x, spectacle.offset.y));
  }
  return { flashes: [...flashes], shake };
}

test("there are never more than 3 flashes in any second", () => {
  const { flashes, shake } = barrage(new Spectacle({ width: 800 }));
  expect(flashes.length).toBeGreaterThan(20);
  expect(shake).toBeGreaterThan(4);
  for (let i = 3; i < flashes.length; i++) expect(flashes[i] - flashes[i - 3]).toBeGreaterThanOrEqual(60);
});

test("reduced motion turns off shake and flashes", () => {
  expect(barrage(Object.assign(new Spectacle({ width: 800 }), { calm: true }))).toEqual({
    flashes: [],
    shake: 0,
  });
});

test.each([
  [undefined, 2000],
  [250, 250],
])("with a limit of %s there are at most %s particles, and they all die away", (particles, most) => {
  const spectacle = new Spectacle({ width: 800, particles });
  barrage(spectacle);
  expect(spectacle.particles.count).toBe(most);
  for (let tick = 0; tick < 40; tick++) spectacle.step();
  expect(spectacle.particles.count).toBe(0);
});

test("at most 20 scores float at once", () => {
  const spectacle = new Spectacle({ width: 800 });
  const drawn = [];
  for (let i = 0; i < 30; i++) spectacle.label(400, 300, "#ffffff", `${i}`);
  spectacle.over({ text: (text) => drawn.push(text) });
  expect([drawn.length, drawn.at(-1)]).toEqual([20, "29"]);
});
