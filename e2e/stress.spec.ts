// STRESS_SECONDS sets how long the monkey goes on, and STRESS_SEED what it does.
import { writeFileSync } from "node:fs";
import { controlFrames, expect, test } from "./arcade.ts";
import { CONTROLS, monkey } from "./support/monkey.ts";

const LENGTH_MS = 1000 * Number(process.env.STRESS_SECONDS ?? 60);
const SEED = Number(process.env.STRESS_SEED ?? 1);
const MOVES_BETWEEN_WAYS_OUT = 60;
const WAY_OUT_MS = 30_000;
/** What a player would press to get out, the most direct first. Where there is none of them, it is Esc. */
const EXITS = ["Save and leave", "Leave", "Quit", "Go to the start", "Arcade", "Back to the editor", "Back"];
const PROGRAMMERS_WORDS = /undefined|\bNaN\b|\[object |is not a function|Cannot read|Failed to execute/;

/** Runs in the page. */
function look(selector) {
  return {
    usable: [...document.querySelectorAll(selector)].some(
      (each) => each.checkVisibility() && (each.tabIndex >= 0 || each.closest(".cockpit")),
    ),
    text: document.body.innerText,
  };
}

/** Runs in the page. Presses the best exit, and says whether there was one. */
function pressExit([selector, exits]) {
  const controls = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const named = (name) => controls.find((each) => (each.ariaLabel ?? each.textContent).trim() === name);
  const exit = exits.map(named).find(Boolean) ?? (document.querySelector(".editor") && named("Menu"));
  exit?.click();
  return !!exit;
}

async function expectWayToStart(page) {
  await expect(async () => {
    if (await page.locator(".lobby").isVisible()) return;
    if (!(await page.evaluate(pressExit, [CONTROLS, EXITS]))) await page.keyboard.press("Escape");
    throw new Error(`There is no way to the start from ${page.url()}`);
  }).toPass({ intervals: [100], timeout: WAY_OUT_MS });
}

test("random keys, clicks, resizes, reloads, Back and Forward meet no error and no dead end @slow", async ({
  page,
  context,
  baseURL,
}, info) => {
  test.setTimeout(LENGTH_MS + 3 * WAY_OUT_MS);
  const diary = [];
  let failed = false;
  page.on("pageerror", () => (failed = true));
  page.on("filechooser", () => {});
  page.on("popup", (popup) => popup.close());
  await context.route(
    (url) => url.origin !== new URL(baseURL).origin,
    (route) => route.fulfill({ status: 204 }),
  );
  await controlFrames(page);
  await page.goto("/");

  const move = monkey(page, SEED);
  try {
    for (const end = Date.now() + LENGTH_MS; Date.now() < end;) {
      diary.push(`${await move()} → ${page.url()}`);
      if (failed) break;
      await expect(async () => {
        // Back has gone past the first page.
        if (page.url() === "about:blank") await page.goto("/");
        const { usable, text } = await page.evaluate(look, CONTROLS);
        expect(usable, `${page.url()} has something to press`).toBe(true);
        expect(text).not.toMatch(PROGRAMMERS_WORDS);
      }).toPass({ intervals: [20], timeout: 15_000 });
      if (diary.length % MOVES_BETWEEN_WAYS_OUT === 0) await expectWayToStart(page);
    }
  } finally {
    writeFileSync(info.outputPath("moves.txt"), diary.join("\n"));
  }
});
