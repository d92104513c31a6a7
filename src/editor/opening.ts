// How a level gets onto the workbench. It always arrives as a draft of its own, so the open one is never touched.
import type { Level, LevelFormat } from "../core/level.ts";
import { type LevelFile, levelFormats, levelFromCode } from "../core/level-file.ts";
import { complain } from "../shell/notices.tsx";
import { address, replace, type Route } from "../shell/routes.ts";
import { keepLevel } from "../shell/storage/levels.ts";
import { type Draft, newDraft, openDraft } from "./draft.ts";
import { levelInFile, levelInText } from "../shell/levels/incoming.ts";
import { type Build, type Kit, loadKit } from "./kit.ts";

export const draftAddress = ({ game }: LevelFormat, id: string): string => address(game, { level: id });

export const showKept = (format: LevelFormat, id: string): void => replace(draftAddress(format, id));

export const showIncoming = ({ format, level }: LevelFile): void =>
  showKept(format, keepLevel(format, level));

export const startFrom = (kit: Kit, level: Level): void => showKept(kit.format, newDraft(kit, level).id);

export function openFile({ catalog }: Build, file: File): void {
  levelFormats(catalog)
    .then((formats) => levelInFile(formats, file))
    .then(showIncoming, complain);
}

export function openText({ catalog }: Build, text: string): void {
  levelFormats(catalog)
    .then((formats) => levelInText(formats, text))
    .then(showIncoming, complain);
}

/** The draft that an address asks for. A bad code is refused, and leaves the last draft on the bench. */
export async function draftAt(build: Build, game: string, { path, query }: Route): Promise<Draft> {
  const kit = await loadKit(build, game);
  if (path[1] === "new") return newDraft(kit, kit.art.blank());
  if (path[1] !== "open") return openDraft(kit, query.get("level") ?? undefined);
  const file = await levelFromCode([kit.format], query.get("code") ?? "").catch(complain);
  return openDraft(kit, file ? keepLevel(file.format, file.level) : undefined);
}
