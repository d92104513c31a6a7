// An hour of an endless OrbitClash match between two bots, played in the arcade itself.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { controlFrames, hurry } from "../../e2e/arcade.ts";
import { seconds } from "../../src/core/time.ts";
import { timeFrames, withPage } from "../support/browser.ts";
import { figure, printTable, verdict } from "../support/table.ts";

const MATCH = "orbitclash/play?seed=1&mode=remix&ending=endless&seats=novice,novice";
/** By `warm`, the code is compiled and the caches are full. */
const SECONDS = { warm: 10 * 60, all: 60 * 60, watched: 11 };
const GOAL = { frameMs: 16.7, heapMb: 30, growthMb: 1 };
/** A save's work is in the frames just before and after its write. */
const AROUND_SAVE_MS = 50;

async function heapMb(session) {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

/** Reads a second copy of the recording into the heap, to weigh it. */
async function copyRecording() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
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
  await sleep(1000 * SECONDS.watched);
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
  await page.goto(`${site}/?debug#/${MATCH}`);
  await page.locator(".cockpit canvas").waitFor();
  const session = await page.context().newCDPSession(page);
  await hurry(page, SECONDS.warm);
  const early = await heapMb(session);
  const { tick } = await hurry(page, SECONDS.all - SECONDS.warm);
  assert(tick >= seconds(SECONDS.all), "The match ended early.");
  const frames = await framesAtSaves(page);
  const heap = await heapMb(session);
  await page.evaluate(copyRecording);
  const recording = (await heapMb(session)) - heap;
  const growth = heap - early - recording * (1 - SECONDS.warm / SECONDS.all);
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
      row("Its growth since the tenth minute, beyond the recording's", growth, "MB", GOAL.growthMb),
    ],
  );
}
