import { levelFormats, levelToCode } from "../core/level-file.ts";
import { isArcade, localLink, PortTaken } from "../server/address.ts";
import type { Installation } from "../server/installation.ts";
import { answered, readArguments } from "./arguments.ts";
import { EDITOR_HELP } from "./help.ts";
import { loadLevel } from "./level.ts";

async function pageWith({ catalog }: Installation, path: string): Promise<string> {
  const { format, level } = await loadLevel(await levelFormats(catalog), path);
  return `${format.game}/open?code=${await levelToCode(format, level)}`;
}

/** The `breach-editor` command. With no file, it opens on the last draft for `game`, or a new one. */
export async function editorCommand(args: string[], installation: Installation, game: string): Promise<void> {
  if (answered(args, EDITOR_HELP, installation.version)) return;
  const { openBrowser, readSettings, serve, SERVE_FLAGS } = await import("./serve.ts");
  const { values, operands } = readArguments(args, "breach-editor [FILE]", SERVE_FLAGS);
  const settings = readSettings(values);
  const page = operands[0] === undefined ? game : await pageWith(installation, operands[0]);

  const url = await serve(installation, settings).catch(async (error: unknown) => {
    const running = localLink(settings.host, settings.port);
    if (error instanceof PortTaken && (await isArcade(running))) return running;
    throw error;
  });
  const link = `${url}/editor.html#/${page}`;
  console.log(`The editor is at ${link}`);
  await openBrowser(link, values);
}
