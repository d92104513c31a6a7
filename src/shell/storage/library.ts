// Opening stored runs, and letting old ones go.
import { Refusal } from "../../core/refusal.ts";
import { readSetup, type Rules } from "../../core/rules.ts";
import { seconds } from "../../core/time.ts";
import { KEYFRAME_TICKS, type Recording, Timeline } from "../../core/timeline.ts";
import { route } from "../routes.ts";
import { dropChunks, recordingOf, storedChunks } from "./chunks.ts";
import { write } from "./database.ts";
import { amendRun, loadRuns, type RunRecord, runs } from "./runs.ts";
import { recoverTails } from "./saver.ts";
import { spareRuns } from "./standings.ts";
import { cannotSave } from "./trouble.ts";

/** Settles once the ledger has been read, or could not be. A store too full to take the tails can still be read. */
export const libraryReady: Promise<void> = recoverTails().finally(loadRuns).catch(cannotSave);

/** The run that was played last, which can be watched and continued even where nothing can be stored. */
let latest: { id: string; updated: number; timeline: Timeline } | undefined;

export function holdLatest({ id, updated }: RunRecord, timeline: Timeline): void {
  latest = { id, updated, timeline };
}

/** Plays a timeline to its end, pausing now and then so that the page stays alive, unless the player goes elsewhere. */
export async function playThrough(timeline: Timeline): Promise<Timeline> {
  const here = route.peek();
  // A run that has its keyframes gets there in one jump.
  while (timeline.length - timeline.keyframes.length * KEYFRAME_TICKS > seconds(60)) {
    timeline.seek(timeline.tick + seconds(60));
    await new Promise((resolve) => setTimeout(resolve));
    if (route.peek() !== here) throw new Refusal("Opening that run was cancelled.");
  }
  timeline.seek(timeline.length);
  return timeline;
}

async function loadRecording(record: RunRecord): Promise<Recording> {
  if (latest?.id === record.id && latest.updated === record.updated) return latest.timeline.recording();
  return recordingOf(record, await storedChunks(record.id));
}

/** A stored run, with the cursor at its end. */
export async function openRun(rules: Rules, id: string): Promise<{ record: RunRecord; timeline: Timeline }> {
  await libraryReady;
  const record = runs.peek().get(id);
  if (record?.game !== rules.id) throw new Refusal("That run is not stored in this browser.");
  if (!record.kept) throw new Refusal("That run’s recording is no longer kept.");
  const recording = { ...(await loadRecording(record)), setup: readSetup(rules, record.setup) };
  return {
    record,
    timeline: await playThrough(Timeline.open(rules, recording, { trusted: !record.imported })),
  };
}

/** Its score and figures stay in the ledger. */
export async function dropRecording(id: string): Promise<void> {
  await amendRun(id, { kept: false, starred: false });
  await write((objects) => dropChunks(objects, id)).catch(cannotSave);
}

export async function dropSpareRecordings(): Promise<void> {
  await libraryReady;
  for (const { id } of spareRuns()) await dropRecording(id);
}
