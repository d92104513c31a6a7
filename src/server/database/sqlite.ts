// Kysely's dialect for node:sqlite in a worker thread.
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { Piscina } from "piscina";
import type { Query } from "./sqlite-thread.ts";

/** A migration that is interrupted then leaves nothing behind. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function threadDriver(file: string, worker: string): Driver {
  const thread = new Piscina<Query | null, unknown[]>({
    filename: worker,
    name: "query",
    minThreads: 1,
    maxThreads: 1,
  });
  // Kysely lends a SQLite connection to one query or transaction at a time.
  const connection: DatabaseConnection = {
    executeQuery: async <Row>({ sql, parameters }: CompiledQuery) => ({
      rows: (await thread.run({ file, sql, parameters })) as Row[],
    }),
    streamQuery() {
      throw new Error("Queries on SQLite are not streamed.");
    },
  };
  async function run(sql: string): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(sql));
  }
  return {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(connection),
    releaseConnection: () => Promise.resolve(),
    // A writer takes its lock at once: one that began by reading could not wait for another process's.
    beginTransaction: (_, { accessMode }) => run(accessMode === "read only" ? "begin" : "begin immediate"),
    commitTransaction: () => run("commit"),
    // On a full disk SQLite has rolled back already, and that is the error worth reporting.
    rollbackTransaction: () => run("rollback").catch(() => {}),
    async destroy() {
      await thread.run(null, { name: "close" });
      await thread.destroy();
    },
  };
}

export const sqliteDialect = (file: string, worker: string): Dialect => ({
  createDriver: () => threadDriver(file, worker),
  createAdapter: () => new TransactionalAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
