import { type Kysely, sql } from "kysely";
import { Refusal } from "../../core/refusal.ts";
import { type Database, KEYS } from "./tables.ts";

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

/** Few enough that a batch of the longest replays fits in memory. */
const BATCH_ROWS = 200;

async function copyTable(
  from: AnyTables,
  to: AnyTables,
  table: string,
  key: readonly string[],
): Promise<number> {
  let copied = 0;
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = from.selectFrom(table).selectAll().orderBy(columns).limit(BATCH_ROWS);
  for (let rows = await first.execute(); rows.length > 0;) {
    await to.insertInto(table).values(rows).execute();
    copied += rows.length;
    const last = sql.join(key.map((column) => rows.at(-1)![column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
  return copied;
}

/** Copies one moment of `from`, which may be in use, into an empty `to` of either kind. It counts rows by table. */
export function copyDatabase(from: Database, to: Database): Promise<Record<string, number>> {
  const snapshot = from.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
  return snapshot.execute((source) =>
    to.transaction().execute(async (target) => {
      if (await target.selectFrom("players").select("id").limit(1).executeTakeFirst())
        throw new Refusal("This database already has players. Restore into an empty one.");
      // Counts of players outlive the players.
      await target.deleteFrom("bands").execute();
      const counts: Record<string, number> = {};
      for (const [table, key] of Object.entries(KEYS))
        counts[table] = await copyTable(
          source as unknown as AnyTables,
          target as unknown as AnyTables,
          table,
          key,
        );
      return counts;
    }),
  );
}
