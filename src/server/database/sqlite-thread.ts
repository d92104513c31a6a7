// Runs in a worker, because node:sqlite blocks its thread and the main one has matches to relay.
import { DatabaseSync, type SQLInputValue } from "node:sqlite";

/** How long to wait for another process, such as an operator's command, to finish writing. */
const LOCK_TIMEOUT_MS = 10_000;

export interface Query {
  file: string;
  sql: string;
  parameters: readonly unknown[];
}

let database: DatabaseSync | undefined;

function open(file: string): DatabaseSync {
  const opened = new DatabaseSync(file, { timeout: LOCK_TIMEOUT_MS });
  // With `full`, a score that was acknowledged survives a power cut too.
  opened.exec("pragma journal_mode = wal; pragma synchronous = full");
  return opened;
}

export function query({ file, sql, parameters }: Query): unknown[] {
  database ??= open(file);
  return database.prepare(sql).all(...(parameters as SQLInputValue[]));
}

/** Folds the write-ahead log into the database, which is then one file. */
export function close(): void {
  database?.close();
}
