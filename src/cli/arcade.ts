import type { Installation } from "../server/installation.ts";
import { answered, type Command, dispatch } from "./arguments.ts";
import { arcadeHelp } from "./help.ts";
import { levelCommand } from "./level.ts";
import { simulateCommand } from "./simulate.ts";
import { verifyCommand } from "./verify.ts";

// The server's libraries take longer to load than most simulations take to run.
const serveCommand: Command<Installation> = async (args, installation) =>
  (await import("./serve.ts")).serveCommand(args, installation);
const scoresCommand: Command<Installation> = async (args, installation) =>
  (await import("./scores.ts")).scoresCommand(args, installation);

const COMMANDS = {
  simulate: simulateCommand,
  verify: verifyCommand,
  level: levelCommand,
  scores: scoresCommand,
};

/** The `five-quarters` command. */
export async function arcadeCommand(args: string[], installation: Installation): Promise<void> {
  if (answered(args, arcadeHelp(installation.catalog), installation.version)) return;
  const named = args[0] !== undefined && !args[0].startsWith("-");
  await (named ? dispatch(COMMANDS, args, installation) : serveCommand(args, installation));
}
