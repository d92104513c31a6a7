import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Dialect, Kysely } from "kysely";
import { Refusal } from "../../core/refusal.ts";
import type { Settings } from "../settings.ts";
import { systemReason } from "../system-reason.ts";
import { migrate } from "./migrations.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Database, Tables } from "./tables.ts";

export const sqliteFile = (data: string): string => join(data, "scores.sqlite");

async function open(name: string, dialect: () => Promise<Dialect>): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: await dialect() });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    throw new Refusal(`Cannot use the database ${name}: ${systemReason(error)}`);
  }
}

export const openSqlite = (file: string, worker: string): Promise<Database> =>
  open(file, async () => {
    await mkdir(dirname(file), { recursive: true });
    return sqliteDialect(file, worker);
  });

/** The database that the settings name, brought up to date. */
export function openDatabase(
  { data, databaseUrl }: Pick<Settings, "data" | "databaseUrl">,
  worker: string,
): Promise<Database> {
  if (!databaseUrl) return openSqlite(sqliteFile(data), worker);
  // No message repeats the URL, which may hold a password.
  if (!/^postgres(ql)?:\/\//i.test(databaseUrl))
    throw new Refusal("DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME.");
  return open("at DATABASE_URL", async () => (await import("./postgres.ts")).postgresDialect(databaseUrl));
}
