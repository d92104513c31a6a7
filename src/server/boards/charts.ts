// Reading who stands where. Every query here walks a short stretch of the index that holds a chart in order.
import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { BoardView, Row } from "../../core/board-api.ts";
import type { Database, Tables } from "../database/tables.ts";
import { bandAt, playersOn } from "./bands.ts";
import type { Chart } from "./contest.ts";
import { entriesWithIds } from "./entries.ts";

const TOP_ROWS = 10;
const NEIGHBOURS = 2;

type Best = Tables["bests"];
type Bests<Output = object> = SelectQueryBuilder<Tables, "bests", Output>;

const bestsOn = (db: Database, chart: string): Bests => db.selectFrom("bests").where("chart", "=", chart);

const inOrder = (bests: Bests, direction: "asc" | "desc"): Bests<{ entry: string }> =>
  bests
    .select("entry")
    .orderBy("band", direction)
    .orderBy("handicap", direction)
    .orderBy("created", direction)
    .orderBy("entry", direction);

const placed = (side: "<" | ">", best: Best): RawBuilder<boolean> =>
  sql`(band, handicap, created, entry) ${sql.raw(side)} (${best.band}, ${best.handicap}, ${best.created}, ${best.entry})`;

async function rankOf(db: Database, best: Best): Promise<number> {
  const { rivals } = await bestsOn(db, best.chart)
    .select(({ fn }) => fn.countAll<number>().as("rivals"))
    .where("band", "=", best.band)
    .where(sql<boolean>`(handicap, created, entry) < (${best.handicap}, ${best.created}, ${best.entry})`)
    .executeTakeFirstOrThrow();
  return 1 + rivals + (await playersOn(db, best.chart, best.band));
}

/** One that was removed a moment ago is left out. */
async function rowsOf(db: Database, ranked: { entry: string; rank: number }[], now: number): Promise<Row[]> {
  const entries = await entriesWithIds(
    db,
    ranked.map(({ entry }) => entry),
    now,
  );
  return ranked.flatMap(({ entry, rank }) =>
    entries.filter(({ id }) => id === entry).map((found) => ({ ...found, rank })),
  );
}

const rankedFrom = (first: number, bests: { entry: string }[]): { entry: string; rank: number }[] =>
  bests.map(({ entry }, index) => ({ entry, rank: first + index }));

export async function rowsOn(
  db: Database,
  chart: Chart,
  { offset = 0, limit }: { offset?: number; limit: number },
  now: number,
): Promise<Row[]> {
  const start = await bandAt(db, chart.key, offset);
  if (!start) return [];
  const onwards = bestsOn(db, chart.key).where("band", ">=", start.band);
  const bests = await inOrder(onwards, "asc")
    .limit(limit)
    .offset(offset - start.above)
    .execute();
  return rowsOf(db, rankedFrom(offset + 1, bests), now);
}

async function placeOn(
  db: Database,
  chart: Chart,
  player: string | undefined,
  now: number,
): Promise<Pick<BoardView, "rank" | "around">> {
  const bests = bestsOn(db, chart.key);
  const own = player && (await bests.selectAll().where("player", "=", player).executeTakeFirst());
  if (!own) return { rank: null, around: [] };
  const [rank, above, below] = await Promise.all([
    rankOf(db, own),
    inOrder(bests.where(placed("<", own)), "desc")
      .limit(NEIGHBOURS)
      .execute(),
    inOrder(bests.where(placed(">", own)), "asc")
      .limit(NEIGHBOURS)
      .execute(),
  ]);
  const around = rankedFrom(rank - above.length, [...above.toReversed(), own, ...below]);
  return { rank, around: await rowsOf(db, around, now) };
}

export async function viewOf(
  db: Database,
  chart: Chart,
  player: string | undefined,
  now: number,
): Promise<BoardView> {
  const [players, top, place] = await Promise.all([
    playersOn(db, chart.key),
    rowsOn(db, chart, { limit: TOP_ROWS }, now),
    placeOn(db, chart, player, now),
  ]);
  return { players, top, ...place };
}

/** Where a player stands for all time, on every board but the daily ones. */
export async function standingsOf(db: Database, player: string, now: number): Promise<Row[]> {
  const bests = await db
    .selectFrom("bests")
    .innerJoin("entries", "entries.id", "entry")
    .selectAll("bests")
    .where("bests.player", "=", player)
    .where("expires", "is", null)
    .where("day", "is", null)
    .orderBy("chart")
    .execute();
  const ranked = bests.map(async (best) => ({ entry: best.entry, rank: await rankOf(db, best) }));
  return rowsOf(db, await Promise.all(ranked), now);
}
