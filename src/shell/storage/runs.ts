// The ledger: one small record for every run ever played here. High scores, bests, lifetime figures,
// achievements and streaks are all worked out from it, so merging two browsers is a plain union.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Count, Name, ResultSchema, SetupSchema, TallySchema } from "../../core/replay.ts";
import { read, request, under, write } from "./database.ts";
import { cannotSave, PREFIX, setAside } from "./trouble.ts";

export const RunSchema = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
  game: Name,
  revision: Count,
  setup: SetupSchema,
  /** By seat: a profile's id or a bot's skill, the name shown, the tally, and the achievements earned. */
  lineup: v.array(Name),
  names: v.array(Name),
  tallies: v.array(TallySchema),
  awards: v.array(v.array(Name)),
  ticks: Count,
  result: ResultSchema,
  /** The game is over, or the player ended it. */
  finished: v.boolean(),
  board: v.nullable(Name),
  /** The score is a time, so lower is better. */
  timed: v.boolean(),
  /** Why it stays off the boards. */
  practice: v.nullable(v.picklist(["slowed", "rewound", "forked", "raced", "outdated"])),
  /** The UTC date of the daily challenge that it is. */
  daily: v.nullable(Name),
  /** The run that it was copied from, and how much of it was played there. */
  source: v.nullable(v.object({ id: Name, ticks: Count, tallies: v.array(TallySchema) })),
  /** A named save has one. */
  title: Name,
  starred: v.boolean(),
  /** Its recording is still here. */
  kept: v.boolean(),
  /** It came in a file, so its keyframes are not trusted. */
  imported: v.boolean(),
  /** Both in ms since 1970. `updated` changes only when it is played. */
  started: Count,
  updated: Count,
});

export type RunRecord = v.InferOutput<typeof RunSchema>;

export const runKey = (id: string): string => `run/${id}`;

export const runs = signal<ReadonlyMap<string, RunRecord>>(new Map());

const otherTabs = new BroadcastChannel(PREFIX);

function merge(records: readonly RunRecord[]): void {
  const all = new Map(runs.peek());
  for (const record of records)
    if (record.updated >= (all.get(record.id)?.updated ?? 0)) all.set(record.id, record);
  runs.value = all;
}

const isRun = (value: unknown): value is RunRecord => v.is(RunSchema, value);

otherTabs.addEventListener("message", ({ data }: MessageEvent<unknown[]>) => merge(data.filter(isRun)));

/** Shows records to this tab and the others. Storing them is the caller's job. */
export function announce(records: readonly RunRecord[]): void {
  merge(records);
  otherTabs.postMessage(records);
}

export async function loadRuns(): Promise<void> {
  const stored = await read((objects) => request<unknown[]>(objects.getAll(under(runKey("")))));
  const readable = stored.filter(isRun);
  if (readable.length < stored.length) setAside();
  merge(readable);
}

/** What a player can change about a run without playing it. */
export async function amendRun(
  id: string,
  change: Partial<Pick<RunRecord, "starred" | "names" | "kept">>,
): Promise<void> {
  const known = runs.peek().get(id);
  if (known) announce([{ ...known, ...change }]);
  await write(async (objects) => {
    const stored = await request<unknown>(objects.get(runKey(id)));
    if (isRun(stored)) objects.put({ ...stored, ...change }, runKey(id));
  }).catch(cannotSave);
}
