import { hash } from "node:crypto";
import type { Player } from "../../core/board-api.ts";
import type { Database } from "../database/tables.ts";
import { Denial } from "../denial.ts";
import { recounting } from "./bands.ts";
import { isId, newId } from "./ids.ts";

export const unknownPlayer = (): Denial => new Denial(401, "This server does not know this player.");

/** A token is long and random, so a quick hash with no salt is enough. */
const hashOf = (token: string): string => hash("sha256", token, "base64url");

export const playerWithToken = (db: Database, token: string): Promise<Player | undefined> =>
  db.selectFrom("players").select(["id", "name"]).where("token_hash", "=", hashOf(token)).executeTakeFirst();

export const playerWithId = async (db: Database, id: string): Promise<Player | undefined> =>
  isId(id)
    ? db.selectFrom("players").select(["id", "name"]).where("id", "=", id).executeTakeFirst()
    : undefined;

export const register = (db: Database, token: string, now: number): Promise<Player> =>
  db
    .insertInto("players")
    .values({ id: newId(), token_hash: hashOf(token), name: null, seen: now })
    .onConflict((conflict) => conflict.column("token_hash").doUpdateSet({ seen: now }))
    .returning(["id", "name"])
    .executeTakeFirstOrThrow();

export async function rename(db: Database, id: string, name: string): Promise<Player> {
  await db.updateTable("players").set({ name }).where("id", "=", id).execute();
  return { id, name };
}

/** A transaction in which nothing else changes this player's records, on any process, and the bands stay true. */
export function asPlayer<Value>(
  db: Database,
  id: string,
  now: number,
  work: (transaction: Database) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (transaction) => {
    // Writing the row locks it.
    const lock = transaction.updateTable("players").set({ seen: now }).where("id", "=", id).returning("id");
    await lock.executeTakeFirstOrThrow(unknownPlayer);
    return recounting(transaction, id, () => work(transaction));
  });
}

/** With everything of theirs. */
export async function removePlayer(db: Database, id: string, now: number): Promise<void> {
  await asPlayer(db, id, now, (transaction) =>
    transaction.deleteFrom("players").where("id", "=", id).execute(),
  );
}
