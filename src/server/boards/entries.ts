// Storing, reading and removing runs.
import { type Entry, PERIODS } from "../../core/board-api.ts";
import { dayOf } from "../../core/daily.ts";
import type { Database } from "../database/tables.ts";
import { Denial } from "../denial.ts";
import { bandOf } from "./bands.ts";
import { chartOf, dailyClosed } from "./contest.ts";
import { isId, newId } from "./ids.ts";
import type { JudgedRun } from "./judge.ts";
import { asPlayer } from "./players.ts";
import { spendSeed } from "./seeds.ts";

export const PAGE_ROWS = 25;

/** Newest first. */
async function readEntries(
  db: Database,
  now: number,
  [column, values]: ["entries.id" | "player", string[]],
  { offset = 0, limit = values.length } = {},
): Promise<Entry[]> {
  if (values.length === 0) return [];
  const rows = await db
    .selectFrom("entries")
    .innerJoin("players", "players.id", "player")
    .select(["entries.id", "player", "name", "game", "board", "day", "revision"])
    .select(["score", "timed", "level", "ticks", "created"])
    .where(column, "in", values)
    .orderBy("created", "desc")
    .orderBy("entries.id")
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map((row) => ({
    ...row,
    name: row.name!,
    timed: row.timed === 1,
    hidden: row.day !== null && !dailyClosed(row.day, now),
  }));
}

export const entriesWithIds = (db: Database, ids: string[], now: number): Promise<Entry[]> =>
  readEntries(db, now, ["entries.id", ids.filter(isId)]);

export const entryWithId = async (db: Database, id: string, now: number): Promise<Entry | undefined> =>
  (await entriesWithIds(db, [id], now))[0];

export async function entriesOf(
  db: Database,
  player: string,
  page: number,
  now: number,
): Promise<{ entries: Entry[]; more: boolean }> {
  const span = { offset: (page - 1) * PAGE_ROWS, limit: PAGE_ROWS + 1 };
  const entries = await readEntries(db, now, ["player", [player]], span);
  return { entries: entries.slice(0, PAGE_ROWS), more: entries.length > PAGE_ROWS };
}

export async function replayFile(db: Database, entry: string): Promise<Uint8Array | undefined> {
  return (await db.selectFrom("replays").select("file").where("entry", "=", entry).executeTakeFirst())?.file;
}

/** Puts the player's best run on each of a contest's charts. A daily challenge has just the one. */
async function refreshBests(
  db: Database,
  { player, contest, day }: { player: string; contest: string; day: number | null },
  now: number,
): Promise<void> {
  for (const period of day === null ? PERIODS : (["all"] as const)) {
    const { key: chart, from, until: expires } = chartOf(contest, period, now);
    const run = await db
      .selectFrom("entries")
      .select(["id as entry", "handicap", "created"])
      .where((row) => row.and({ player, contest }))
      .where("created", ">=", from)
      .orderBy("handicap")
      .orderBy("created")
      .limit(1)
      .executeTakeFirst();
    if (!run) continue;
    const best = { ...run, band: bandOf(run.handicap) };
    await db
      .insertInto("bests")
      .values({ player, chart, expires, ...best })
      .onConflict((conflict) => conflict.columns(["player", "chart"]).doUpdateSet(best))
      .execute();
  }
}

/** Uses up the player's right to enter this run: a seed, or their one try at a day's challenge. */
async function admit(db: Database, player: string, run: JudgedRun, now: number): Promise<void> {
  const { day } = run.entry;
  if (day === null) {
    if (await spendSeed(db, player, run.seed)) return;
    throw new Denial(422, "This game was not started here by this player, or was already sent.");
  }
  if (day > dayOf(now)) throw new Denial(422, "That day's challenge has not begun.");
  if (dailyClosed(day, now)) throw new Denial(422, "That day's challenge has closed.");
  const attempt = db
    .insertInto("attempts")
    .values({ player, day })
    .onConflict((conflict) => conflict.doNothing());
  await attempt
    .returning("day")
    .executeTakeFirstOrThrow(() => new Denial(422, "Only your first run of a daily challenge is ranked."));
}

/** It resolves once the run is on disk. A run that is there already is not `fresh`. */
export function storeRun(
  db: Database,
  player: string,
  run: JudgedRun,
  now: number,
): Promise<{ id: string; fresh: boolean }> {
  return asPlayer(db, player, now, async (transaction) => {
    const stored = await transaction
      .selectFrom("entries")
      .select("id")
      .where((row) => row.and({ player, digest: run.entry.digest }))
      .executeTakeFirst();
    if (stored) return { id: stored.id, fresh: false };

    await admit(transaction, player, run, now);
    const entry = { ...run.entry, id: newId(), player, created: now };
    await transaction.insertInto("entries").values(entry).execute();
    await transaction.insertInto("replays").values({ entry: entry.id, file: run.file }).execute();
    await refreshBests(transaction, entry, now);
    return { id: entry.id, fresh: true };
  });
}

/** The player's next best takes its place. */
export function removeEntry(db: Database, { id, player }: Entry, now: number): Promise<void> {
  return asPlayer(db, player, now, async (transaction) => {
    const remove = transaction
      .deleteFrom("entries")
      .where("id", "=", id)
      .returning(["player", "contest", "day"]);
    const removed = await remove.executeTakeFirst();
    if (removed) await refreshBests(transaction, removed, now);
  });
}
