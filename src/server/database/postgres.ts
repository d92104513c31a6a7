import { type Dialect, PostgresDialect } from "kysely";
import { Pool, TypeOverrides, types } from "pg";

const CONNECT_TIMEOUT_MS = 5000;

export function postgresDialect(url: string): Dialect {
  // Our bigints are times, seeds and counts, all of which fit a number.
  const numbers = new TypeOverrides();
  numbers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    types: numbers,
  });
  // A lost connection fails the query that was using it, and is replaced. Unheard, it would end the process.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({ pool });
}
