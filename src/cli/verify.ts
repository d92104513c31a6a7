import { findGame } from "../core/game.ts";
import { readReplay, REPLAY, verify } from "../core/replay.ts";
import type { Installation } from "../server/installation.ts";
import { readArguments } from "./arguments.ts";
import { aboutFile, readUpTo } from "./files.ts";
import { Outcome } from "./outcome.ts";

export async function verifyCommand(args: string[], { catalog }: Installation): Promise<void> {
  const { values, operands } = readArguments(args, "five-quarters verify FILE", {
    json: { type: "boolean" },
  });
  const [path = ""] = operands;
  const outcome = new Outcome();
  const timeline = await aboutFile(path, async () => {
    const replay = await readReplay(await readUpTo(path, REPLAY.maxBytes));
    return verify((await findGame(catalog, replay.game)).rules, replay, outcome.hear);
  });
  console.log(values.json ? outcome.json(timeline) : `${path} verifies.\n${outcome.text(timeline)}`);
}
