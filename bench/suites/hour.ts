// An hour of an endless OrbitClash match between two bots, played in the arcade itself.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { arcade, controlFrames, hurry } from "../../e2e/arcade.ts";
import { seconds } from "../../src/core/time.ts";
import { timeFrames, withPage } from "../support/browser.ts";
import { figure, printTable, verdict } from "../support/table.ts";

const MATCH = "orbitclash/play?seed=1&mode=remix&ending=endless&seats=novice,novice";
/**
 * In minutes. Drawing the whole hour would take minutes, so the canvas is shown only for the end.
 * Each part warms up, so that its code is compiled and its caches are full, before its growth counts.
 */
const UNSEEN = { warm: 5, counted: 48 };
const SEEN = { warm: 2, counted: 5 };
const HOUR = 60;
const WATCHED_SECONDS = 11;
const GOAL = { frameMs: 16.7, heapMb: 30, growthMb: 1 };
/** A save's work is in the frames just before and after its write. */
const AROUND_SAVE_MS = 50;

async function heapMb(session) {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

/** Saves come far faster than in real play, so the database gets time to catch up: a read waits for every write. */
async function playFor(page, minutes) {
  for (let minute = 0; minute < minutes; minute++) {
    await hurry(page, 60);
    await page.evaluate(async () => {
      const database = await done(indexedDB.open("five-quarters"));
      await done(database.transaction("runs").objectStore("runs").get(""));
      database.close();
    });
  }
}

/** Reads a second copy of the recording into the heap, to weigh it. */
async function copyRecording() {
  const database = await done(indexedDB.open("five-quarters"));
  const chunks = await done(
    database.transaction("runs").objectStore("runs").getAll(IDBKeyRange.bound("chunk/", "chunk0")),
  );
  window.twin = [
    chunks.map(({ keyframe }) => keyframe),
    chunks.flatMap(({ marks }) => marks),
    Uint32Array.from(chunks.flatMap(({ inputs }) => inputs)),
  ];
}

/** The frames round the next saves, at the real pace. */
async function framesAtSaves(page) {
  await sleep(1000);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.writes = [];
    IDBObjectStore.prototype.put = function (...entry) {
      writes.push(performance.now());
      return put.apply(this, entry);
    };
  });
  await sleep(1000 * WATCHED_SECONDS);
  const { writes, frames } = await page.evaluate(() => ({
    writes: window.writes,
    frames: frameTimes.splice(0),
  }));
  assert(writes.length > 0, "The run was never saved.");
  return frames.filter(({ began }) => writes.some((write) => Math.abs(write - began) < AROUND_SAVE_MS));
}

async function playAnHour(page, site) {
  await timeFrames(page);
  await controlFrames(page);
  await page.addInitScript(() => {
    window.done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  });
  await page.goto(`${site}/?debug#/credits`);
  const session = await page.context().newCDPSession(page);
  const grow = async ({ warm, counted }) => {
    await playFor(page, warm);
    const before = await heapMb(session);
    await playFor(page, counted);
    return (await heapMb(session)) - before;
  };
  // A stage that has never had a size draws nothing.
  await page.evaluate((match) => {
    document.body.style.display = "none";
    location.hash = `/${match}`;
  }, MATCH);
  await page.locator(".cockpit canvas").waitFor({ state: "attached" });
  const unseen = await grow(UNSEEN);
  await page.evaluate(() => (document.body.style.display = ""));
  const seen = await grow(SEEN);
  assert((await arcade(page)).tick >= seconds(60 * HOUR), "The match ended early.");
  const frames = await framesAtSaves(page);
  const heap = await heapMb(session);
  await page.evaluate(copyRecording);
  const recording = (await heapMb(session)) - heap;
  const growth = unseen + seen - (recording * (UNSEEN.counted + SEEN.counted)) / HOUR;
  return { frame: Math.max(...frames.map(({ took }) => took)), heap, recording, growth };
}

export async function hour(subjects) {
  const site = await subjects.site();
  const { frame, heap, recording, growth } = await withPage(await subjects.browser(), (page) =>
    playAnHour(page, site),
  );
  const row = (label, value, unit, goal) => [
    label,
    `${figure(value, 1)} ${unit}`,
    `under ${goal} ${unit}`,
    verdict(value < goal),
  ];
  printTable(
    ["An hour into a run", "", "Goal", ""],
    [
      row("The longest frame round a save", frame, "ms", GOAL.frameMs),
      row(`The heap, of which ${figure(recording, 1)} MB is the recording`, heap, "MB", GOAL.heapMb),
      row("Its growth beyond the recording's", growth, "MB", GOAL.growthMb),
    ],
  );
}
