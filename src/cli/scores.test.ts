import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { API } from "../core/board-api.ts";
import { readReplay } from "../core/replay.ts";
import { DATABASES, emptyDatabase } from "../server/testing/databases.ts";
import { player, visitor } from "../server/testing/visitor.ts";
import { terminal } from "./testing/terminal.ts";

const SAMPLE = join(import.meta.dirname, "..", "server", "database", "samples", "version-1.sqlite");
const { run, file, start } = terminal();

async function database(kind, name) {
  const { databaseUrl, drop } = await emptyDatabase(kind);
  onTestFinished(drop);
  const data = ["--data", file(`${name}-${kind}`)];
  return {
    serve: async () => {
      const flags = ["--port", "0", "--no-open", "--proxies", "1", ...data];
      const server = start("arcade", flags, { DATABASE_URL: databaseUrl });
      return { ...server, url: await server.printed(/http:\S+/) };
    },
    scores: (...args) => run("scores", ...args, ...data, { DATABASE_URL: databaseUrl }),
  };
}

describe.each(DATABASES)("on %s", (kind) => {
  test("killing the server while scores arrive loses none that it acknowledged", async () => {
    const { serve } = await database(kind, "killed");
    const server = await serve();
    const acknowledged = [];
    const players = await Promise.all(["A", "B", "C", "D"].map((name) => player(server.url, name)));
    const sending = Promise.allSettled(
      players.map(async (someone) => {
        while (true) {
          const { entry } = await someone.score(50);
          if (acknowledged.push(entry) === 20) server.child.kill("SIGKILL");
        }
      }),
    );
    await Promise.all([sending, server.ended]);
    expect(acknowledged.length).toBeGreaterThanOrEqual(20);

    const reader = visitor((await serve()).url);
    for (const entry of acknowledged) {
      expect(await reader.get(API.entry(entry.id))).toEqual(entry);
      expect((await readReplay(await reader.get(API.replay(entry.id)))).result.scores).toEqual([50]);
    }
  });

  test("the operator restores a version 1 database, then backs up and removes while it serves", async () => {
    const { serve, scores } = await database(kind, "operated");
    expect(await scores("restore", SAMPLE)).toContain("Players: 3. Entries: 4.");
    const reader = visitor((await serve()).url);
    const top = async () => (await reader.get(API.board("gates", "classic"))).top;
    const [ann, zoe] = await top();
    expect([ann, zoe]).toMatchObject([
      { name: "Ann", score: 90 },
      { name: "Zoë 🎮", score: 50 },
    ]);
    expect((await readReplay(await reader.get(API.replay(ann.id)))).result.scores).toEqual([90]);

    const backup = file(`backup-${kind}`);
    await scores("backup", backup);
    expect(await scores("remove-entry", ann.id)).toBe('Removed 90 at gates, by "Ann".');
    await scores("remove-player", zoe.player);
    expect(await top()).toMatchObject([{ name: "Ann", score: 20 }]);

    expect(readdirSync(file(".")).filter((name) => name.startsWith(`backup-${kind}`))).toHaveLength(1);
    copyFileSync(SAMPLE, file("sample"));
    using saved = new DatabaseSync(backup);
    using sample = new DatabaseSync(file("sample"));
    for (const table of ["players", "seeds", "attempts", "entries", "replays", "bests", "bands"]) {
      const [now, then] = [saved, sample].map((db) =>
        db.prepare(`select * from ${table} order by 1, 2`).all(),
      );
      expect(now).toEqual(then);
    }
  });
});

test("an operator's slip is refused, and nothing is lost", async () => {
  const { scores } = await database("SQLite", "slips");
  await expect(scores("backup", file("none"))).rejects.toThrow("There are no scores in");
  await expect(scores("restore", file("notes.txt", "Notes"))).rejects.toThrow(
    "notes.txt: This is not a backup.",
  );
  await expect(scores("backup", file("notes.txt"))).rejects.toThrow("already exists");
  expect(readFileSync(file("notes.txt"), "utf8")).toBe("Notes");
  copyFileSync(SAMPLE, file("slips-SQLite/scores.sqlite"));
  await expect(scores("restore", SAMPLE)).rejects.toThrow("already has players");
  await expect(scores("remove-entry", "7")).rejects.toThrow('There is no entry "7".');
});

test("a database whose players have all been removed is empty enough to restore into", async () => {
  const { scores } = await database("SQLite", "emptied");
  await scores("restore", SAMPLE);
  using db = new DatabaseSync(file("emptied-SQLite/scores.sqlite"));
  for (const { id } of db.prepare("select id from players").all()) await scores("remove-player", id);
  expect(await scores("restore", SAMPLE)).toContain("Entries: 4.");
});

test("a database that is in use is not taken for a backup, as its newest scores would be lost", async () => {
  copyFileSync(SAMPLE, file("live"));
  using live = new DatabaseSync(file("live"));
  live.exec("pragma journal_mode = wal; update players set name = 'Newest'");
  const { scores } = await database("SQLite", "moved");
  await expect(scores("restore", file("live"))).rejects.toThrow("Back it up, and restore the backup.");
});

test("a database from a newer release is left alone", async () => {
  const { scores } = await database("SQLite", "newer");
  mkdirSync(file("newer-SQLite"));
  copyFileSync(SAMPLE, file("newer-SQLite/scores.sqlite"));
  using db = new DatabaseSync(file("newer-SQLite/scores.sqlite"));
  db.exec("insert into kysely_migration values ('9999-future', '9999-01-01T00:00:00Z')");
  await expect(scores("remove-player", "7")).rejects.toThrow("last used by a newer release");
});
