import { test as base, expect } from "@playwright/test";
import { findChromium } from "../scripts/browser.ts";
import { button, onScreen, until } from "./arcade.ts";
import { laggyProxy } from "./laggy-proxy.ts";

/** Unlike 127.0.0.1, a name is not a secure context, so these tests play as a local network does. */
const HOST = "arcade.test";

export const test = base.extend({
  launchOptions: {
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
  },

  /** `await visitor("Ann", { lag, choices })` is a browser of somebody's own, with its own way to the server. */
  visitor: async ({ browser, baseURL }, use) => {
    const stack = new AsyncDisposableStack();
    const errors = [];
    await use(async (name, { lag, choices = {}, ...device } = {}) => {
      const proxy = stack.adopt(await laggyProxy(baseURL, lag), ({ close }) => close());
      const site = `http://${HOST}:${proxy.port}`;
      const viewport = { width: 480, height: 400 };
      const context = stack.use(await browser.newContext({ baseURL: site, viewport, ...device }));
      const stored = { "profiles/player1": { name } };
      for (const [game, options] of Object.entries(choices))
        stored[`choices/${game}/online`] = { options, lineup: [] };
      await context.addInitScript((values) => {
        for (const [key, value] of Object.entries(values))
          localStorage.setItem(`five-quarters/${key}`, JSON.stringify({ version: 1, value }));
      }, stored);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      return Object.assign(page, { proxy });
    });
    await stack.disposeAsync();
    expect(errors).toEqual([]);
  },
});

/** `{ id, seat, confirmed, agreed, tallies, steps, stalls, rollbacks, deepest }` */
export const match = (page) => page.evaluate(() => window.arcadeMatch);

export const roomCode = (page) => page.locator(".room-card .code").textContent();

export const joinRoom = (page, code) => page.goto(`/?debug#/join?code=${code}`);

export const underWay = (...pages) =>
  Promise.all(pages.map((page) => until(page, ({ screen, tick }) => screen === "play" && tick > 0)));

/** The first hosts, the others follow the link, and all say that they are ready. */
export async function beginMatch(game, [host, ...guests]) {
  await host.goto(`/?debug#/${game}/room`);
  const code = await roomCode(host);
  for (const guest of guests) {
    await joinRoom(guest, code);
    await roomCode(guest);
  }
  await Promise.all([host, ...guests].map((page) => button(page, "Ready").click()));
  await underWay(host, ...guests);
  return code;
}

/** A headless tab is never hidden, so this does what a browser would: it says so, and gives no more frames. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    window.shown ??= { request: requestAnimationFrame, owed: [] };
    const { request, owed } = window.shown;
    window.requestAnimationFrame = value ? (callback) => owed.push(callback) : request;
    if (!value) for (const callback of owed.splice(0)) requestAnimationFrame(callback);
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

export async function endMatch(page) {
  await page.keyboard.press("Escape");
  await button(page, "End match").click();
  await button(page, "End match").click();
}

/** Waits for everyone's results, which must be of one and the same state. */
export async function sameResults(pages, timeout = 45_000) {
  const ends = await Promise.all(
    pages.map((page) => until(page, ({ screen }) => screen === "results", null, timeout)),
  );
  for (const [index, page] of pages.entries()) {
    await expect(page.locator(".results .score")).toBeVisible();
    expect(ends[index].tick).toBe(ends[0].tick);
    expect(ends[index].state).toEqual(ends[0].state);
  }
  return ends[0];
}

/** Seats the game's own ace at the page's keyboard, until the page is reloaded. It plays by key events alone. */
export async function autopilot(page, id) {
  await onScreen(page, "play");
  await page.evaluate(async (name) => {
    const files = performance.getEntriesByType("resource").map((entry) => entry.name);
    const { game } = await import(files.find((file) => file.includes(`/${name}-`)));
    const actions = Object.keys(game.controls.actions);
    const chords = actions.reduce((all, action) => all.flatMap((some) => [some, [...some, action]]), [[]]);
    const holding = (chord) => ({
      held: (action) => chord.includes(action),
      latest: (...some) => some.find((action) => chord.includes(action)),
      axis: (less, more) => chord.includes(more) - chord.includes(less),
    });
    chords.sort((a, b) => a.length - b.length);

    let [bot, played, coming] = [];
    requestAnimationFrame(function frame() {
      requestAnimationFrame(frame);
      const { screen, state, inputs, tick } = window.arcade;
      const { seat, id: matchId } = window.arcadeMatch;
      if (played !== matchId) [bot, played, coming] = [game.bot("ace", seat + 1), matchId, [0, 0]];
      if (screen !== "play" || tick === 0) return;
      // What it pressed in the last two ticks is still to be played.
      for (const input of coming) game.rules.step(state, inputs.with(seat, input), () => {});
      const wanted = bot(state, seat);
      coming = [coming[1], wanted];
      const chord = chords.find((some) => game.controls.encode(holding(some), state, seat) === wanted) ?? [];
      for (const action of actions) {
        const code = game.controls.actions[action].keys[0];
        dispatchEvent(new KeyboardEvent(chord.includes(action) ? "keydown" : "keyup", { code, key: code }));
      }
    });
  }, id);
}
