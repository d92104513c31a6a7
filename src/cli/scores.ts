// The operator's commands. They work on the database itself, whether or not a server is running on it.
import { existsSync } from "node:fs";
import { copyFile, mkdtempDisposable, rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasMagic } from "../core/container.ts";
import { scoreText } from "../core/format.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { entryWithId, removeEntry } from "../server/boards/entries.ts";
import { playerWithId, removePlayer } from "../server/boards/players.ts";
import { copyDatabase } from "../server/database/copy.ts";
import { openDatabase, openSqlite, sqliteFile } from "../server/database/open.ts";
import type { Database } from "../server/database/tables.ts";
import type { Installation } from "../server/installation.ts";
import { type Command, dispatch, readArguments } from "./arguments.ts";
import { DATA_FLAG, readData } from "./data.ts";
import { aboutFile, readUpTo } from "./files.ts";

const SQLITE_MAGIC = "SQLite format 3";

type Operation = (db: Database, operand: string, worker: string) => Promise<string>;

function command(usage: string, operate: Operation, { creates = false } = {}): Command<Installation> {
  return async (args, { worker }) => {
    const { values, operands } = readArguments(args, `five-quarters scores ${usage}`, DATA_FLAG);
    const place = readData(values);
    if (!creates && !place.databaseUrl && !existsSync(sqliteFile(place.data)))
      throw new Refusal(`There are no scores in ${place.data}. Name the server's folder with --data.`);
    await using db = await openDatabase(place, worker);
    console.log(await operate(db, operands[0]!, worker));
  };
}

const dropEntry: Operation = async (db, id) => {
  const entry = await entryWithId(db, id, Date.now());
  if (!entry) throw new Refusal(`There is no entry ${quote(id)}. An entry's id ends its Watch link.`);
  await removeEntry(db, entry, Date.now());
  return `Removed ${scoreText(entry.score, entry.timed)} at ${entry.game}, by ${quote(entry.name)}.`;
};

const dropPlayer: Operation = async (db, id) => {
  const player = await playerWithId(db, id);
  if (!player)
    throw new Refusal(`There is no player ${quote(id)}. A player's id ends the link to their page.`);
  await removePlayer(db, id, Date.now());
  return `Removed ${quote(player.name ?? id)}, with all their entries.`;
};

const backUp: Operation = async (db, file, worker) => {
  if (existsSync(file)) throw new Refusal(`${file} already exists. Choose another name.`);
  // It gets its name only once it is whole.
  await using folder = await aboutFile(file, () => mkdtempDisposable(`${file}.partial-`));
  const partial = join(folder.path, "backup");
  const backup = await openSqlite(partial, worker);
  await copyDatabase(db, backup).finally(() => backup.destroy());
  await rename(partial, file);
  return `Wrote ${file}.`;
};

const restore: Operation = async (db, file, worker) => {
  // Opening an older backup migrates it, so that is done to a copy.
  await using folder = await mkdtempDisposable(join(tmpdir(), "five-quarters-"));
  const copy = join(folder.path, "backup");
  await aboutFile(file, async () => {
    if (!hasMagic(await readUpTo(file, SQLITE_MAGIC.length), SQLITE_MAGIC))
      throw new Refusal("This is not a backup.");
    // Its latest scores are in the log beside it, and a copy of the one file would lack them.
    if (existsSync(`${file}-wal`))
      throw new Refusal("This database is in use, or was not closed. Back it up, and restore the backup.");
    await copyFile(file, copy);
  });
  await using backup = await aboutFile(file, () => openSqlite(copy, worker));
  const { entries, players } = await copyDatabase(backup, db);
  return `Restored ${file}. Players: ${players}. Entries: ${entries}.`;
};

const COMMANDS = {
  "remove-entry": command("remove-entry ID", dropEntry),
  "remove-player": command("remove-player ID", dropPlayer),
  backup: command("backup FILE", backUp),
  restore: command("restore FILE", restore, { creates: true }),
};

export const scoresCommand: Command<Installation> = (args, installation) =>
  dispatch(COMMANDS, args, installation);
