import { grouped } from "../core/format.ts";
import type { Catalog } from "../core/game.ts";
import { BUILT_IN_BOTS } from "./bot-module.ts";
import { SIMULATE_DEFAULTS } from "./simulate.ts";

/** Browsers keep saved games by address, so these never change. */
export const SERVE_DEFAULTS = { host: "127.0.0.1", port: 25_125 } as const;

const SERVING = `  --port N          the port (${SERVE_DEFAULTS.port})
  --host H          the address (${SERVE_DEFAULTS.host}); 0.0.0.0 lets your network join
  --data DIR        where leaderboards are kept (your own data folder)
  --proxies N       how many proxies in front are trusted for a client's address (0)
  --no-open         do not open a browser`;

export const arcadeHelp = (catalog: Catalog): string => `Usage:
  five-quarters [OPTIONS]                 serve the arcade, and open it in a browser
  five-quarters simulate GAME [OPTIONS]   let bots play
  five-quarters verify FILE [--json]      play a replay from its inputs, and check its result
  five-quarters level check FILE          say whether a level can be played
  five-quarters level convert IN OUT      write a level as binary or .txt, by extension
  five-quarters scores remove-entry ID    take a run off the leaderboards
  five-quarters scores remove-player ID   take a player off, with all their runs
  five-quarters scores backup FILE        copy the leaderboards to a new file
  five-quarters scores restore FILE       load a backup into an empty database
  five-quarters --help | --version

Serving:
${SERVING}

The server and the scores commands use --data, or PostgreSQL if DATABASE_URL is set.

Simulating (GAME is one of ${Object.keys(catalog).join(", ")}):
  --seed N          the seed (${SIMULATE_DEFAULTS.seed})
  --bot B[,B...]    one a seat: ${BUILT_IN_BOTS.join(", ")}, or a module's path (${SIMULATE_DEFAULTS.bot})
  --set KEY=VALUE   one of the game's options, such as mode=remix; may be repeated
  --level FILE      play this level
  --ticks N         stop after N ticks, at 60 a second (${grouped(SIMULATE_DEFAULTS.ticks)})
  --levels N        stop once N levels are cleared
  --out FILE        save the replay
  --json            print the result as JSON`;

export const EDITOR_HELP = `Usage:
  breach-editor [FILE] [OPTIONS]   open the level editor in a browser, with FILE in it
  breach-editor --help | --version

Options:
${SERVING}`;
