import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { brotliCompressSync } from "node:zlib";
import { withPage } from "../support/browser.ts";
import { figure, inRounds, printTable, verdict } from "../support/table.ts";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;
const GOAL = 0.5;

/** Ready, as in the engines' scene, is the start of the frame after the first that is drawn. */
function noticePlay() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...picture) {
    CanvasRenderingContext2D.prototype.drawImage = drawImage;
    requestAnimationFrame(() => (window.ready = performance.now()));
    this.drawImage(...picture);
  };
}

async function timeLoad(page, { url, engine }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  if (!engine) await page.addInitScript(noticePlay);
  await page.goto(url, { waitUntil: "commit" });
  // Asked only once it is there, since asking takes the page's time.
  return page.evaluate(async () => {
    while (!window.ready) await new Promise((resolve) => setTimeout(resolve, 250));
    const fetched = performance.getEntries().filter(({ responseEnd }) => responseEnd < ready);
    return { ms: ready, bytes: fetched.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) };
  });
}

export async function load(subjects, { rounds }) {
  // Compressed as the arcade's own files are.
  const pixi = brotliCompressSync(readFileSync(new URL(await subjects.engine("pixi"))));
  await using server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html", "content-encoding": "br" }).end(pixi),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const [site, browser] = [await subjects.site(), await subjects.browser()];
  const cases = [
    { engine: true, label: "PixiJS's bare scene", url: `http://127.0.0.1:${server.address().port}/` },
    ...subjects.games.map(({ rules, about }) => ({
      label: about.title,
      url: `${site}/#/${rules.id}/play?seed=1`,
    })),
  ];
  const results = await inRounds(rounds, cases, (item) => withPage(browser, (page) => timeLoad(page, item)));
  const peer = results[0].ms;
  printTable(
    ["From a link", "Fetched", "Playing after", "Of PixiJS's", `Goal: ${GOAL}`],
    results.map(({ label, engine, ms, bytes }) => [
      label,
      `${figure(bytes / 1000)} kB`,
      `${figure(ms)} ms`,
      figure(ms / peer, 2),
      engine ? "" : verdict(ms / peer <= GOAL),
    ]),
  );
}
