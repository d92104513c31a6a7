// A recording is stored in 5 s pieces, so that saving costs the same an hour in as at the start.
import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { KeyframeSchema, MarkSchema } from "../../core/replay.ts";
import { KEYFRAME_TICKS, type Recording, type Timeline } from "../../core/timeline.ts";
import { read, request, under } from "./database.ts";
import { runKey, type RunRecord } from "./runs.ts";

export const ChunkSchema = v.object({
  version: v.literal(1),
  keyframe: KeyframeSchema,
  inputs: v.custom<number[]>(
    (inputs) => Array.isArray(inputs) && inputs.every((input) => input === (input as number) >>> 0),
  ),
  marks: v.array(MarkSchema),
  /** Only the last chunk has it. */
  end: v.nullable(KeyframeSchema),
});

export type Chunk = v.InferOutput<typeof ChunkSchema>;

/** A run's record, with its chunks from number `first` to the last. */
export interface Parcel {
  record: RunRecord;
  first: number;
  chunks: Chunk[];
}

const chunkPrefix = (id: string): string => `chunk/${id}/`;
const chunkName = (index: number): string => String(index).padStart(5, "0");

/** The cursor must be at the end. */
export function chunksOf(timeline: Timeline, first: number): Chunk[] {
  const last = timeline.keyframes.length - 1;
  const marks = Map.groupBy(
    timeline.marks.filter(({ tick }) => tick >= first * KEYFRAME_TICKS),
    ({ tick }) => Math.floor(tick / KEYFRAME_TICKS),
  );
  return timeline.keyframes.slice(first).map((keyframe, offset) => {
    const index = first + offset;
    const from = index * KEYFRAME_TICKS;
    const inputs = [...timeline.inputsBetween(from, Math.min(from + KEYFRAME_TICKS, timeline.length))];
    return {
      version: 1,
      keyframe,
      inputs,
      marks: marks.get(index) ?? [],
      end: index === last ? timeline.snapshot() : null,
    };
  });
}

export function dropChunks(objects: IDBObjectStore, id: string, first = 0): void {
  objects.delete(under(chunkPrefix(id), chunkName(first)));
}

export function putParcel(objects: IDBObjectStore, { record, first, chunks }: Parcel): void {
  dropChunks(objects, record.id, first);
  for (const [offset, chunk] of chunks.entries())
    objects.put(chunk, chunkPrefix(record.id) + chunkName(first + offset));
  objects.put(record, runKey(record.id));
}

export const storedChunks = (id: string): Promise<unknown[]> =>
  read((objects) => request<unknown[]>(objects.getAll(under(chunkPrefix(id)))));

export function recordingOf({ game, revision, setup, ticks }: RunRecord, stored: unknown): Recording {
  const { success, output: chunks } = v.safeParse(v.array(ChunkSchema), stored, { abortEarly: true });
  const whole =
    success &&
    chunks.length === Math.floor(ticks / KEYFRAME_TICKS) + 1 &&
    chunks.every(
      ({ inputs }, index) =>
        inputs.length === setup.seats * Math.min(KEYFRAME_TICKS, ticks - index * KEYFRAME_TICKS),
    );
  if (!whole)
    throw new Refusal(
      "This run’s recording is missing, damaged or from a newer release, so it cannot be opened.",
    );
  const inputs = new Uint32Array(ticks * setup.seats);
  for (const [index, chunk] of chunks.entries())
    inputs.set(chunk.inputs, index * KEYFRAME_TICKS * setup.seats);
  const keyframes = chunks.map((chunk) => chunk.keyframe);
  return {
    game,
    revision,
    setup,
    ticks,
    inputs,
    keyframes,
    marks: chunks.flatMap((chunk) => chunk.marks),
    end: chunks.at(-1)!.end,
  };
}
