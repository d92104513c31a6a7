import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findChromium, NO_CHORES } from "../../scripts/browser.ts";

const SMALL = { width: 800, height: 600 };
export const WARM_UP_SECONDS = 1;

export const launch = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: ["--autoplay-policy=no-user-gesture-required", NO_CHORES],
  });

/** Gives `use` a page with nothing cached or stored. An error in the page fails the measurement. */
export async function withPage(browser, use, options = {}) {
  await using context = await browser.newContext({ viewport: SMALL, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  return await Promise.race([use(page), failure]);
}

/** The milliseconds of CPU that all the browser's processes use while `work` goes on. */
export async function cpuDuring(browser, work) {
  const system = await browser.newBrowserCDPSession();
  const read = async () => (await system.send("SystemInfo.getProcessInfo")).processInfo;
  const before = new Map((await read()).map(({ id, cpuTime }) => [id, cpuTime]));
  await work();
  const after = await read();
  await system.detach();
  return 1000 * after.reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0);
}

/**
 * Call it before a page opens. `frameTimes` then gains when each frame `began` and what it `took` on the
 * main thread: from its first callback until its scripts, layout and canvas painting are done.
 */
export const timeFrames = (page) =>
  page.addInitScript(() => {
    const { port1, port2 } = new MessageChannel();
    const request = requestAnimationFrame.bind(window);
    window.frameTimes = [];
    port1.onmessage = ({ data: began }) => frameTimes.push({ began, took: performance.now() - began });
    request(function frame() {
      request(frame);
      port2.postMessage(performance.now());
    });
  });

/** Opens a page, waits until `ready` holds in it, lets it warm up, and watches its frames for `seconds`. */
export function watchFrames(browser, { url, ready = () => window.ready }, seconds, viewport = SMALL) {
  const watch = async (page) => {
    await timeFrames(page);
    await page.goto(url);
    await page.waitForFunction(ready);
    await sleep(1000 * WARM_UP_SECONDS);
    let times;
    const cpu = await cpuDuring(browser, async () => {
      times = await page.evaluate(async (ms) => {
        frameTimes.length = 0;
        await new Promise((resolve) => setTimeout(resolve, ms));
        return frameTimes.map(({ took }) => took);
      }, 1000 * seconds);
    });
    return { cpu: cpu / times.length, rate: times.length / seconds, times };
  };
  return withPage(browser, watch, { viewport });
}
