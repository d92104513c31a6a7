import { catalog } from "../src/games/catalog.ts";
import { afterTicks, button, controlFrames, expect, hurry, open, test } from "./arcade.ts";
import { bundlePage } from "./support/bundle.ts";
import { playALittle } from "./support/runs.ts";

test("every sound is audible, short and unclipped, even when all of a game's play at once", async ({
  page,
}, info) => {
  const code = `
    import { allGames } from "/src/core/game.ts";
    import { catalog } from "/src/games/catalog.ts";
    import { duration, limiter, playTone } from "/src/stage/synth.ts";
    async function render(name, sound, limited) {
      const context = new OfflineAudioContext(1, Math.ceil(22050 * (duration(sound) + 0.1)), 22050);
      const out = limited ? limiter(context) : context.destination;
      for (const tone of sound) playTone(out, tone, 0);
      const samples = (await context.startRendering()).getChannelData(0);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      return { name, peak, tail: Math.abs(samples.at(-1)), seconds: duration(sound), music: sound.some((tone) => tone.music) };
    }
    window.rendered = allGames(catalog).then(async (games) => ({
      each: await Promise.all(games.flatMap(({ rules, sounds }) => Object.entries(sounds).map(([name, sound]) => render(rules.id + " " + name, sound)))),
      together: await Promise.all(games.map(({ rules, sounds }) => render(rules.id, Object.values(sounds).flat(), true))),
    }));`;
  await page.goto(await bundlePage(info.outputPath("sounds.html"), code));
  const { each, together } = await page.evaluate(() => rendered);
  expect(each.length).toBeGreaterThan(50);
  expect(
    each.filter(
      ({ peak, tail, seconds, music }) =>
        peak < 0.015 || peak > 0.95 || tail > 0.001 || seconds > (music ? 12 : 2.5),
    ),
  ).toEqual([]);
  expect(together.filter(({ peak }) => peak < 0.5 || peak > 0.96)).toEqual([]);
});

test.describe("audio", () => {
  test.beforeEach(async ({ page }) => {
    await controlFrames(page);
    await page.addInitScript(() => {
      window.voices = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (time) {
        window.audio = this.context;
        voices++;
        start.call(this, time);
      };
    });
  });

  test("starts on the first gesture, and comes back on the next after an interruption", async ({ page }) => {
    await open(page, "vazteroids/play?seed=1");
    await afterTicks(page, 5);
    expect(await page.evaluate(() => voices)).toBe(0);
    await page.keyboard.down("Space");
    await hurry(page, 3);
    await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe("running");
    await page.evaluate(() => audio.suspend());
    await page.keyboard.press("ArrowUp");
    await expect.poll(() => page.evaluate(() => audio.state)).toBe("running");
  });

  test("is silent in the lobby, behind a title, and when muted", async ({ page }) => {
    for (const path of ["", "vazbreak"]) {
      await open(page, path);
      await page.keyboard.press("ArrowDown");
      await hurry(page, 5);
    }
    await page.keyboard.press("m");
    await playALittle(page);
    expect(await page.evaluate(() => voices)).toBe(0);
  });

  test("can be missing altogether, and the game still runs", async ({ page }) => {
    await page.addInitScript(() => delete window.AudioContext);
    expect((await playALittle(page)).standing.scores[0]).toBeGreaterThan(0);
  });
});

test("under the system's reduced motion the lobby rests, unless the player says otherwise", async ({
  page,
}) => {
  await controlFrames(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const moves = async () => {
    await open(page);
    await expect(page.locator(".tile canvas")).toHaveCount(Object.keys(catalog).length);
    return page.locator(".featured canvas").evaluate(async (canvas) => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      const before = canvas.toDataURL();
      frames_.pass(60);
      return canvas.toDataURL() !== before;
    });
  };
  expect(await moves()).toBe(false);
  await button(page, "Options").click();
  await page.getByRole("group", { name: "Reduced motion" }).getByRole("button", { name: "Off" }).click();
  expect(await moves()).toBe(true);
});

test("high contrast clears the scenery from behind the play", async ({ page }) => {
  const blackShare = async () => {
    await open(page, "vazteroids/play?seed=1");
    await afterTicks(page, 3);
    return page.locator("canvas").evaluate((canvas) => {
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      return pixels.filter((pixel) => pixel === 0xff00_0000).length / pixels.length;
    });
  };
  expect(await blackShare()).toBeLessThan(0.1);
  await open(page, "options");
  await page.getByRole("group", { name: "High contrast" }).getByRole("button", { name: "On" }).click();
  expect(await blackShare()).toBeGreaterThan(0.75);
});
