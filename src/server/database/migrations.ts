// One set for SQLite and PostgreSQL. A migration that has been released never changes: add another.
import { sql } from "kysely";
import { type Migration, Migrator } from "kysely/migration";
import { Refusal } from "../../core/refusal.ts";
import type { Database } from "./tables.ts";

const STATEMENTS: Readonly<Record<string, readonly string[]>> = {
  "0001-boards": [
    `create table players (
      id text not null primary key,
      token_hash text not null unique,
      name text,
      seen bigint not null
    )`,
    `create table seeds (
      player text not null references players on delete cascade,
      seed bigint not null,
      issued bigint not null,
      primary key (player, seed)
    )`,
    `create table attempts (
      player text not null references players on delete cascade,
      day integer not null,
      primary key (player, day)
    )`,
    `create table entries (
      id text not null primary key,
      player text not null references players on delete cascade,
      digest text not null,
      contest text not null,
      game text not null,
      board text,
      day integer,
      revision integer not null,
      score double precision not null,
      timed integer not null,
      handicap double precision not null,
      level integer not null,
      ticks integer not null,
      created bigint not null,
      unique (player, digest)
    )`,
    `create table replays (
      entry text not null primary key references entries on delete cascade,
      file bytea not null
    )`,
    `create table bests (
      player text not null references players on delete cascade,
      chart text not null,
      entry text not null references entries on delete cascade,
      band double precision not null,
      handicap double precision not null,
      created bigint not null,
      expires bigint,
      primary key (player, chart)
    )`,
    `create table bands (
      chart text not null,
      band double precision not null,
      players integer not null,
      expires bigint,
      primary key (chart, band)
    )`,
    "create index bests_in_order on bests (chart, band, handicap, created, entry)",
    "create index bests_by_entry on bests (entry)",
    "create index bests_by_expiry on bests (expires) where expires is not null",
    "create index seeds_by_age on seeds (issued)",
    "create index unnamed_players on players (seen) where name is null",
  ],
  "0002-entries-by-player": [
    "create index entries_by_merit on entries (player, contest, handicap, created)",
    "create index entries_by_age on entries (player, created)",
  ],
};

const migrationOf = (statements: readonly string[]): Migration => ({
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

export async function migrate(db: Database): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(STATEMENTS).map(([name, statements]) => [name, migrationOf(statements)]),
  );
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message))
    throw new Refusal("It was last used by a newer release. Update to open it.");
  if (error) throw error;
}
