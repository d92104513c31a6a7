// Puts the server together, and takes it apart again.
import { listen, localLink } from "./address.ts";
import { createApp } from "./app.ts";
import { Judges } from "./boards/judges.ts";
import { sweep } from "./boards/sweep.ts";
import { openDatabase } from "./database/open.ts";
import { createHttp } from "./http.ts";
import type { Installation } from "./installation.ts";
import { consoleLog, errorDetails } from "./log.ts";
import { openRooms } from "./rooms/open.ts";
import type { Services } from "./services.ts";
import type { Settings } from "./settings.ts";

/** Often enough for a server that is open only while somebody plays. */
const SWEEP_EVERY_MS = 5 * 60 * 1000;

export interface RunningServer {
  url: string;
  port: number;
  stop(): Promise<void>;
}

export async function startServer(
  installation: Installation,
  settings: Settings,
  { log = consoleLog, now = Date.now }: Partial<Pick<Services, "log" | "now">> = {},
): Promise<RunningServer> {
  const { catalog, worker } = installation;
  // Parts stop in the reverse of the order that they are added in, also when a later one fails to start.
  await using parts = new AsyncDisposableStack();

  const db = parts.use(await openDatabase(settings, worker));
  const judges = parts.use(new Judges(worker));
  const sweepNow = (): void =>
    void sweep(db, now()).catch((error: unknown) => log("error", errorDetails(error)));
  parts.use(setInterval(sweepNow, SWEEP_EVERY_MS));

  const http = createHttp(createApp(installation, { catalog, db, log, now }, judges, settings));
  parts.defer(() => http.drain());
  parts.use(await openRooms(http.server, settings, { catalog, log, now }));

  const port = await listen(http.server, settings.host, settings.port);
  const running = parts.move();
  async function stop(): Promise<void> {
    await running.disposeAsync();
    log("stopped");
  }
  return { url: localLink(settings.host, port), port, stop };
}
