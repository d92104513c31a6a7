import open from "open";
import { networkLinks } from "../server/address.ts";
import type { Installation } from "../server/installation.ts";
import { consoleLog, errorDetails } from "../server/log.ts";
import type { Settings } from "../server/settings.ts";
import { startServer } from "../server/start.ts";
import { readArguments, wholeNumber } from "./arguments.ts";
import { DATA_FLAG, readData } from "./data.ts";
import { greeting } from "./greeting.ts";
import { SERVE_DEFAULTS } from "./help.ts";

const MAX_PORT = 65_535;
const MAX_PROXIES = 9;

export const SERVE_FLAGS = {
  port: { type: "string", default: String(SERVE_DEFAULTS.port) },
  host: { type: "string", default: SERVE_DEFAULTS.host },
  ...DATA_FLAG,
  proxies: { type: "string", default: "0" },
  "no-open": { type: "boolean" },
} as const;

type Flags = ReturnType<typeof readArguments<typeof SERVE_FLAGS>>["values"];

export const readSettings = (flags: Flags): Settings => ({
  port: wholeNumber("--port", flags.port, 0, MAX_PORT),
  host: flags.host,
  proxies: wholeNumber("--proxies", flags.proxies, 0, MAX_PROXIES),
  ...readData(flags),
  redisUrl: process.env.REDIS_URL || undefined,
  publicAddress: process.env.PUBLIC_ADDRESS || undefined,
});

/** The link is always printed too, so a machine with no browser loses nothing. */
export async function openBrowser(link: string, flags: Flags): Promise<void> {
  if (!flags["no-open"]) await open(link).catch(() => console.log("Open that link in a browser."));
}

/** Serves until a signal says to stop, and gives the address. */
export async function serve(installation: Installation, settings: Settings): Promise<string> {
  const server = await startServer(installation, settings);
  const stop = (): void => {
    // A second signal then ends the process at once.
    process.off("SIGINT", stop).off("SIGTERM", stop);
    void server.stop().then(() => process.exit());
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  process.on("uncaughtExceptionMonitor", (error) => consoleLog("crashed", errorDetails(error)));

  console.log(greeting(server.url, networkLinks(settings.host, server.port), settings));
  return server.url;
}

export async function serveCommand(args: string[], installation: Installation): Promise<void> {
  const { values } = readArguments(args, "five-quarters", SERVE_FLAGS);
  await openBrowser(await serve(installation, readSettings(values)), values);
}
