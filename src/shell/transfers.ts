// What the player can carry in and out: replays, and everything at once.
import { hasMagic } from "../core/container.ts";
import { findGame, type Game } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import { readReplay, REPLAY, REPLAY_EXTENSION, type Replay, replayOf, writeReplay } from "../core/replay.ts";
import type { Timeline } from "../core/timeline.ts";
import { arcade } from "./arcade.ts";
import { download, readFile, today } from "./files.ts";
import { notify } from "./notices.tsx";
import { address, go } from "./routes.ts";
import { addLevelFile } from "./screens/levels.tsx";
import { BACKUP, BACKUP_EXTENSION, exportAll, importAll } from "./storage/backup.ts";

/** Replay files opened since the page loaded. They are never stored, and never count towards bests. */
export const openedFiles: Replay[] = [];

export async function saveReplay(game: Game, timeline: Timeline, names: string[]): Promise<void> {
  const { tick } = timeline;
  const replay = replayOf(timeline, names);
  timeline.seek(tick);
  download(
    `${game.rules.id}-${replay.result.scores.join("-")}-${today()}${REPLAY_EXTENSION}`,
    await writeReplay(replay),
  );
}

export async function saveEverything(): Promise<void> {
  download(`five-quarters-${today()}${BACKUP_EXTENSION}`, await exportAll());
}

/** Opens any file of ours, known by its contents. */
export async function openFile(file: File): Promise<void> {
  const head = await file.slice(0, 4).bytes();
  if (hasMagic(head, REPLAY.magic)) {
    const replay = await readReplay(await readFile(file, REPLAY));
    const { rules } = await findGame(arcade.catalog, replay.game);
    openedFiles.push(replay);
    go(address(`${rules.id}/watch`, { file: openedFiles.length }));
  } else if (hasMagic(head, BACKUP.magic)) {
    const added = await importAll(await readFile(file, BACKUP));
    notify(
      `Imported, with ${added} new ${added === 1 ? "run" : "runs"}. Everything that was here is still here.`,
    );
  } else if (!(await addLevelFile(file)))
    throw new Refusal("This is not a Five Quarters replay, level or export.");
}
