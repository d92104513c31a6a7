import { BOARD_LIMITS } from "../../core/board-api.ts";
import type { Database } from "../database/tables.ts";

/** Drops what nobody will ask for again: past weeks' and days' charts, old seeds, and players who never came back. */
export async function sweep(db: Database, now: number): Promise<void> {
  const old = now - BOARD_LIMITS.seedLifeMs;
  for (const table of ["bests", "bands"] as const)
    await db.deleteFrom(table).where("expires", "<=", now).execute();
  await db.deleteFrom("seeds").where("issued", "<", old).execute();
  await db.deleteFrom("players").where("name", "is", null).where("seen", "<", old).execute();
}
