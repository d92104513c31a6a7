// Every screen, at three sizes: nothing for axe-core to find, nothing clipped, and no small targets.
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { catalog } from "../src/games/catalog.ts";
import { button, controlFrames, expect, hurry, onScreen, open, test } from "./arcade.ts";
import { endGame, playALittle, store } from "./support/runs.ts";

const SIZES = [
  { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, tag: "" },
  { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true, tag: " @slow" },
  { viewport: { width: 1920, height: 1080 }, tag: " @slow" },
];

function layoutFaults() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && !each.closest("[inert], .unseen"),
    );
  const name = (element) => `${element.tagName} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const small = shown("button, a, input, summary").filter(
    (each) => Math.min(each.offsetWidth, each.offsetHeight) < 44,
  );
  const clipped = shown("button, a, input, h1, h2, p, dd, dt, kbd, canvas").filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const scroller = each.closest(".screen");
    const outside = top + (scroller?.scrollTop ?? 0) < -1 || (!scroller && bottom > innerHeight + 1);
    return (
      outside ||
      left < -1 ||
      right > innerWidth + 1 ||
      (each.matches("h1, h2, button, dd") && each.scrollWidth > each.clientWidth + 1)
    );
  });
  return [...small.map((each) => `small: ${name(each)}`), ...clipped.map((each) => `clipped: ${name(each)}`)];
}

for (const { tag, ...size } of SIZES) {
  test.describe(`${size.viewport.width}x${size.viewport.height}`, () => {
    test.use(size);

    test(`every screen is accessible and fits${tag}`, async ({ page }, info) => {
      test.slow();
      const inspect = async (name) => {
        await page.evaluate(() => frames_.hold(true));
        await expect(page.locator(".notices p")).toHaveCount(0);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            name,
          )
          .toEqual([]);
        expect.soft(await page.evaluate(layoutFaults), name).toEqual([]);
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: info.outputPath(`${name.replaceAll("/", "-")}.png`) });
        await page.evaluate(() => frames_.hold(false));
      };
      const dialog = async (opener, name) => {
        await button(page, opener).first().click();
        await page.getByRole("dialog").waitFor();
        await inspect(name);
        await page.keyboard.press("Escape");
        await page.getByRole("dialog").waitFor({ state: "detached" });
      };

      await controlFrames(page);
      await open(page, "replays");
      await inspect("empty-list");
      await store(
        page,
        JSON.parse(readFileSync(new URL("samples/browser-store-1.json", import.meta.url), "utf8")),
      );
      await page.reload();
      await open(page);
      await expect(page.locator(".tile canvas")).toHaveCount(Object.keys(catalog).length);
      await inspect("lobby");
      const pages = [
        "options",
        "replays",
        "scores",
        "profiles",
        "credits",
        "goodbye",
        "nowhere",
        "vazteroids",
        "vazbreak",
        "vazpac",
        "orbitclash",
        "breach",
      ];
      for (const path of [
        ...pages,
        "vazteroids/saves",
        "vazpac/help",
        "breach/modes",
        "orbitclash/modes",
        "orbitclash/controls",
      ]) {
        await open(page, path);
        if (path.endsWith("modes") || path === "profiles") await page.locator("summary").first().click();
        await inspect(path);
      }
      await dialog("Key test", "key-test");

      await open(page, "vazteroids/play?seed=3&mode=remix");
      await hurry(page, 4);
      await page.evaluate(() => frames_.pass(16));
      await inspect("play");
      await playALittle(page, { seconds: 25, path: "vazteroids/play?seed=4&mode=remix" });
      await inspect("pause");
      await dialog("Save", "name");
      await dialog("Quit", "confirm");
      await endGame(page);
      await inspect("results");
      await button(page, "Watch replay").click();
      await onScreen(page, "watch");
      await inspect("viewer");

      await open(page, "orbitclash/play?seed=3&mode=remix&seats=person,ace,ace,ace");
      await hurry(page, 40);
      await page.keyboard.press("p");
      await endGame(page);
      await inspect("match-results");
    });
  });
}
