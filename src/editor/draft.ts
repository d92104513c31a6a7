import { effect, signal, untracked } from "@preact/signals";
import type { Level } from "../core/level.ts";
import { newId } from "../shell/storage/drawer.ts";
import { type KeptLevel, keptLevel, levels, storeLevel } from "../shell/storage/levels.ts";
import { memory } from "../shell/storage/settings.ts";
import type { Kit } from "./kit.ts";
import { Workbench } from "./model/workbench.ts";

/**
 * A level on the workbench, stored after every step. A change made to it in another tab arrives as one
 * more step, so both tabs build on the same level and either can undo.
 */
export class Draft {
  readonly id: string;
  readonly kit: Kit;
  readonly bench: Workbench;
  /** How its last change fared. */
  readonly storage = signal<"untouched" | "saved" | "failed">("untouched");

  constructor(kit: Kit, start: KeptLevel) {
    const { format, toolbox } = kit;
    const { id } = start;
    const bench = new Workbench(format, toolbox, start.level);
    [this.id, this.kit, this.bench] = [id, kit, bench];
    let known = start;

    effect(() => {
      const { level } = bench;
      if (JSON.stringify(level) === JSON.stringify(known.level)) return;
      known = { id, level, updated: Math.max(Date.now(), known.updated + 1) };
      this.storage.value = storeLevel(format, known) ? "saved" : "failed";
      untracked(() => this.remember());
    });
    effect(() => {
      const stored = keptLevel(format, id);
      if (!stored) this.storage.value = "untouched";
      if (!stored || stored.updated <= known.updated) return;
      known = stored;
      untracked(() => bench.change(stored.level));
    });
  }

  /** Makes it the one that the editor opens on next time. */
  remember(): void {
    const key = latestKey(this.kit);
    if (levels.get(this.id) && memory.get(key) !== this.id) memory.set(key, this.id);
  }
}

const latestKey = ({ format }: Kit): string => `draft ${format.game}`;

/** Those opened since the page loaded, so that each still has its undo steps when it is opened again. */
const drafts = new Map<string, Draft>();

function begin(kit: Kit, start: KeptLevel): Draft {
  const draft = new Draft(kit, start);
  drafts.set(draft.id, draft);
  return draft;
}

/** It is not stored until it is changed, so looking through the built-in levels leaves no litter. */
export const newDraft = (kit: Kit, level: Level): Draft =>
  begin(kit, { id: newId(), level: { ...level, author: memory.get("author") ?? "" }, updated: 0 });

function findDraft(kit: Kit, id = ""): Draft | undefined {
  const open = drafts.get(id);
  if (open?.kit === kit) return open;
  const stored = keptLevel(kit.format, id);
  return stored && begin(kit, stored);
}

/** The one with that id, or else the one that was open last, or else a new one. */
export function openDraft(kit: Kit, id: string | undefined): Draft {
  const draft =
    findDraft(kit, id) ?? findDraft(kit, memory.get(latestKey(kit))) ?? newDraft(kit, kit.art.blank());
  draft.remember();
  return draft;
}
