// A ranked run starts from a seed that we gave to that player, once. So nobody can enter another's run.
import { randomInt } from "node:crypto";
import { BOARD_LIMITS } from "../../core/board-api.ts";
import { MAX_SEED } from "../../core/rules.ts";
import type { Database } from "../database/tables.ts";
import { asPlayer } from "./players.ts";

export function issueSeeds(db: Database, player: string, count: number, now: number): Promise<number[]> {
  return asPlayer(db, player, now, async (transaction) => {
    const newest = transaction
      .selectFrom("seeds")
      .select("seed")
      .where("player", "=", player)
      .orderBy("issued", "desc")
      .limit(BOARD_LIMITS.seedsHeld - count);
    await transaction
      .deleteFrom("seeds")
      .where("player", "=", player)
      .where("seed", "not in", newest)
      .execute();
    const issued = await transaction
      .insertInto("seeds")
      .values(Array.from({ length: count }, () => ({ player, seed: randomInt(MAX_SEED + 1), issued: now })))
      .onConflict((conflict) => conflict.doNothing())
      .returning("seed")
      .execute();
    return issued.map(({ seed }) => seed);
  });
}

/** False if the player holds no such seed. */
export async function spendSeed(db: Database, player: string, seed: number): Promise<boolean> {
  const spend = db
    .deleteFrom("seeds")
    .where("player", "=", player)
    .where("seed", "=", seed)
    .returning("seed");
  return (await spend.execute()).length > 0;
}
