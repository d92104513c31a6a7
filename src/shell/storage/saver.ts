import * as v from "valibot";
import { Count } from "../../core/replay.ts";
import { KEYFRAME_TICKS, type Timeline } from "../../core/timeline.ts";
import { ChunkSchema, chunksOf, type Parcel, putParcel } from "./chunks.ts";
import { request, write } from "./database.ts";
import { Drawer } from "./drawer.ts";
import { announce, runKey, type RunRecord, RunSchema } from "./runs.ts";
import { cannotSave } from "./trouble.ts";

/**
 * By run: what the database may not have yet. A write to it is lost if the page is closing, and
 * one to localStorage is not.
 */
const tails = new Drawer(
  "tails",
  v.object({ record: RunSchema, first: Count, chunks: v.array(ChunkSchema), follows: v.array(Count) }),
);

/** Stores a parcel unless the run has been played on elsewhere: it must follow one of these saves. */
const append = (parcel: Parcel, follows: readonly number[]): Promise<boolean> =>
  write(async (objects) => {
    const stored = await request<Partial<RunRecord> | undefined>(objects.get(runKey(parcel.record.id)));
    const fits = stored
      ? follows.includes(stored.updated ?? -1) && (stored.kept || parcel.first === 0)
      : parcel.first === 0;
    if (fits)
      putParcel(objects, { ...parcel, record: { ...parcel.record, starred: stored?.starred ?? false } });
    return fits;
  });

/** Moves what closed pages left behind into the database. */
export async function recoverTails(): Promise<void> {
  for (const [id, tail] of tails.all) {
    await append(tail, tail.follows);
    tails.set(id, undefined);
  }
}

/** Saves one run as it grows. */
export class Saver {
  /** The database refused the last save, so a closing page still has a tail to leave. */
  failing = false;
  readonly #timeline: Timeline;
  /** The first chunk that the database may not have as it now is. */
  #first: number;
  /** The stamps of the last save known to be stored, and of those since. */
  #stamps: number[];
  #saves = 0;

  /** `stored` is the run's record as it was loaded, if it was. */
  constructor(timeline: Timeline, stored?: RunRecord) {
    this.#timeline = timeline;
    this.#first = stored && !stored.imported ? Math.floor(stored.ticks / KEYFRAME_TICKS) : 0;
    this.#stamps = stored ? [stored.updated] : [];
  }

  /** Call when the timeline has been cut. */
  cut(): void {
    this.#first = Math.min(this.#first, Math.floor(this.#timeline.length / KEYFRAME_TICKS));
    this.#saves++;
  }

  /** False if another tab has played on in this run or deleted it, or if a named save could not be stored. */
  async save(record: RunRecord, { closing = false } = {}): Promise<boolean> {
    const parcel = { record, first: this.#first, chunks: chunksOf(this.#timeline, this.#first) };
    const follows = (this.#stamps = [...this.#stamps, record.updated]);
    const save = ++this.#saves;
    if (closing) tails.set(record.id, { ...parcel, follows });
    try {
      if (!(await append(parcel, follows))) return false;
      this.failing = false;
      if (save === this.#saves) {
        this.#first = parcel.first + parcel.chunks.length - 1;
        this.#stamps = [record.updated];
        if (tails.get(record.id)) tails.set(record.id, undefined);
      }
    } catch {
      cannotSave();
      this.failing = true;
      if (record.title) return false;
    }
    announce([record]);
    return true;
  }
}
