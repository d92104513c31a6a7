import { randomBytes } from "node:crypto";
import { Client } from "pg";

const POSTGRES = process.env.TEST_DATABASE_URL;

export const DATABASES = POSTGRES ? ["SQLite", "PostgreSQL"] : ["SQLite"];

export async function askPostgres(statement) {
  const client = new Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The `databaseUrl` of an empty database. SQLite has none, and lives in the data folder. */
export async function emptyDatabase(kind) {
  if (kind === "SQLite") return { databaseUrl: "", drop: async () => {} };
  const name = `five_quarters_${randomBytes(6).toString("hex")}`;
  await askPostgres(`create database ${name}`);
  const url = new URL(POSTGRES);
  url.pathname = name;
  return { name, databaseUrl: url.href, drop: () => askPostgres(`drop database ${name} with (force)`) };
}
