import { afterAll, beforeAll, beforeEach } from "vitest";
import { openDatabase } from "../database/open.ts";
import { startServer } from "../start.ts";
import { emptyDatabase } from "./databases.ts";
import { scratch, testInstallation } from "./installation.ts";
import { player, visitor } from "./visitor.ts";

/** A Wednesday. */
export const NOON = Date.parse("2027-01-06T12:00Z");

/** A running server for a suite. Each test finds it with no players, and its clock at NOON. */
export function testArcade(kind) {
  const stack = new AsyncDisposableStack();
  const arcade = {
    visitor: (token) => visitor(arcade.url, token),
    async clear() {
      for (const table of ["players", "bands"]) await arcade.db.deleteFrom(table).execute();
    },
    player: (name) => player(arcade.url, name),
  };
  beforeAll(async () => {
    const { folder, remove } = scratch();
    stack.defer(remove);
    const { name, databaseUrl, drop } = await emptyDatabase(kind);
    stack.defer(drop);
    const installation = testInstallation(folder);
    const settings = { host: "127.0.0.1", port: 0, proxies: 1, data: folder, databaseUrl };
    const server = await startServer(installation, settings, {
      log: (event, details) => arcade.logged.push({ event, ...details }),
      now: () => arcade.time++,
    });
    stack.defer(() => server.stop());
    const db = stack.use(await openDatabase(settings, installation.worker));
    Object.assign(arcade, { url: server.url, db, databaseName: name, installation, logged: [] });
  });
  beforeEach(async () => {
    Object.assign(arcade, { time: NOON, logged: [] });
    await arcade.clear();
  });
  afterAll(() => stack.disposeAsync());
  return arcade;
}
