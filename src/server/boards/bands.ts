// A chart is cut into bands of similar scores, and we keep count of the players in each. A rank or a distant
// page is then a sum over a few hundred bands and a walk through one, however long the chart grows.
import { sql } from "kysely";
import type { Database, Tables } from "../database/tables.ts";

type Band = Tables["bands"];

/** Rounding keeps the order. It is stored with each best, so changing it takes a migration. */
export const bandOf = (handicap: number): number => Number(handicap.toPrecision(2));

const bandsOf = (db: Database, player: string): Promise<Omit<Band, "players">[]> =>
  db.selectFrom("bests").select(["chart", "band", "expires"]).where("player", "=", player).execute();

/** Runs whatever changes a player's bests, within that player's transaction, and corrects the counts after it. */
export async function recounting<Value>(
  db: Database,
  player: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const before = await bandsOf(db, player);
  const value = await work();
  const after = await bandsOf(db, player);

  const missingFrom = (others: typeof before) => (one: Omit<Band, "players">) =>
    !others.some(({ chart, band }) => chart === one.chart && band === one.band);
  const changes = [
    ...before.filter(missingFrom(after)).map((left) => ({ ...left, players: -1 })),
    ...after.filter(missingFrom(before)).map((joined) => ({ ...joined, players: 1 })),
  ];
  if (changes.length === 0) return value;
  // Every transaction locks its bands in the same order, so no two can wait for each other.
  changes.sort((a, b) => (a.chart === b.chart ? a.band - b.band : a.chart < b.chart ? -1 : 1));
  await db
    .insertInto("bands")
    .values(changes)
    .onConflict((conflict) =>
      conflict.columns(["chart", "band"]).doUpdateSet({ players: sql`bands.players + excluded.players` }),
    )
    .execute();
  return value;
}

/** How many players are on a chart, or in its bands above one. */
export async function playersOn(db: Database, chart: string, above = Number.MAX_VALUE): Promise<number> {
  const { players } = await db
    .selectFrom("bands")
    .select(sql<number>`coalesce(sum(players), 0)`.as("players"))
    .where("chart", "=", chart)
    .where("band", "<", above)
    .executeTakeFirstOrThrow();
  return players;
}

/** The band of the player who has `offset` others above them, and how many of those are in higher bands. */
export function bandAt(
  db: Database,
  chart: string,
  offset: number,
): Promise<{ band: number; above: number } | undefined> {
  const totals = db
    .selectFrom("bands")
    .select(["band", "players", sql<number>`sum(players) over (order by band)`.as("total")])
    .where("chart", "=", chart);
  return db
    .selectFrom(totals.as("totals"))
    .select(["band", sql<number>`total - players`.as("above")])
    .where("total", ">", offset)
    .orderBy("band")
    .limit(1)
    .executeTakeFirst();
}
