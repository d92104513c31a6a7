// Everything that a player has, as one file. See docs/formats.md.
import * as v from "valibot";
import { type Bytes, type FileKind, pack, unpack } from "../../core/container.ts";
import { Refusal } from "../../core/refusal.ts";
import { MAX_TICKS } from "../../core/timeline.ts";
import { lastChoice, presets, storedBindings } from "./choices.ts";
import { ChunkSchema, type Parcel, putParcel, recordingOf, storedChunks } from "./chunks.ts";
import { request, write } from "./database.ts";
import type { Drawer } from "./drawer.ts";
import { levels } from "./levels.ts";
import { libraryReady } from "./library.ts";
import { profiles } from "./profiles.ts";
import { announce, runKey, type RunRecord, RunSchema, runs } from "./runs.ts";
import { storedSettings } from "./settings.ts";

export const BACKUP: FileKind = {
  magic: "5QEX",
  version: 1,
  noun: "export",
  maxBytes: 128 * 2 ** 20,
  maxInflatedBytes: 480 * 2 ** 20,
};
export const BACKUP_EXTENSION = ".quarters";

const DRAWERS: readonly Drawer<unknown>[] = [
  storedSettings,
  storedBindings,
  profiles,
  lastChoice,
  presets,
  levels,
];

/** Its value is checked by its drawer. */
const Entry = v.custom<[string, unknown]>((entry) => Array.isArray(entry) && typeof entry[0] === "string");

const Contents = v.object({
  drawers: v.record(v.string(), v.array(Entry)),
  runs: v.array(v.object({ record: RunSchema, chunks: v.array(ChunkSchema) })),
});

/** A recording that cannot be read is left out, or the whole file would be refused on import. */
async function withChunks(record: RunRecord): Promise<{ record: RunRecord; chunks: unknown[] }> {
  try {
    const chunks = record.kept ? await storedChunks(record.id) : [];
    recordingOf(record, chunks);
    return { record, chunks };
  } catch {
    return { record: { ...record, kept: false }, chunks: [] };
  }
}

export async function exportAll(): Promise<Bytes> {
  await libraryReady;
  const drawers = Object.fromEntries(DRAWERS.map((drawer) => [drawer.name, [...drawer.all]]));
  return pack(BACKUP, { drawers, runs: await Promise.all([...runs.peek().values()].map(withChunks)) }, []);
}

/** Whether an incoming copy of a run has more than the one here. What cannot be read is never replaced. */
function improves(incoming: RunRecord, stored: unknown): boolean {
  if (!v.is(RunSchema, stored)) return stored === undefined;
  return (
    incoming.updated > stored.updated ||
    (incoming.updated === stored.updated && incoming.kept && !stored.kept)
  );
}

/** Adds what this browser lacks, and returns how many runs that was. A file with any fault changes nothing. */
export async function importAll(file: Bytes): Promise<number> {
  const damaged = (what: string): Refusal =>
    new Refusal(`This export is damaged: its ${what} are not valid. Nothing was changed.`);
  const { success, output: contents } = v.safeParse(Contents, (await unpack(BACKUP, file)).json, {
    abortEarly: true,
  });
  if (!success) throw damaged("contents");
  const entries = DRAWERS.flatMap((drawer) =>
    (contents.drawers[drawer.name] ?? []).map(([key, value]) => {
      const checked = v.safeParse(drawer.schema, value);
      if (!checked.success) throw damaged(drawer.name);
      return { drawer, key, value: checked.output };
    }),
  );
  const parcels = contents.runs.map(({ record, chunks }): Parcel => {
    if (record.ticks > MAX_TICKS) throw damaged("runs");
    if (record.kept) recordingOf(record, chunks);
    return { record: { ...record, imported: true }, first: 0, chunks };
  });

  await libraryReady;
  const added = await write(async (objects) => {
    const stored = await Promise.all(
      parcels.map(({ record }) => request<unknown>(objects.get(runKey(record.id)))),
    );
    const fresh = parcels.filter(({ record }, index) => improves(record, stored[index]));
    for (const parcel of fresh) putParcel(objects, parcel);
    return fresh.map(({ record }) => record);
  }).catch(() => {
    throw new Refusal("This browser’s storage is blocked or full, so nothing was imported.");
  });
  announce(added);
  for (const { drawer, key, value } of entries) if (drawer.get(key) === undefined) drawer.set(key, value);
  return added.length;
}
