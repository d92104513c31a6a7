// New, Open, Save and Share.
import type { JSX } from "preact";
import type { Level } from "../../core/level.ts";
import { levelFormats, TEXT_EXTENSION } from "../../core/level-file.ts";
import { pickFile } from "../../shell/files.ts";
import { ask, confirm, Panel } from "../../shell/menus/panel.tsx";
import { dateText, LongList } from "../../shell/menus/widgets.tsx";
import { closeDialog } from "../../shell/routes.ts";
import { keptLevels } from "../../shell/storage/levels.ts";
import type { Draft } from "../draft.ts";
import { deleteLevel, pasteLevel, saveLevel, shareLevel, titleOf } from "../../shell/levels/dialogs.tsx";
import type { Kit } from "../kit.ts";
import { tidyName } from "../model/edits.ts";
import { openFile, showIncoming, showKept, startFrom } from "../opening.ts";
import type { Command } from "./commands.ts";
import { Icon } from "./icons.tsx";
import { LevelPicture } from "./picture.tsx";

const afterClosing = (act: () => void) => (): void => void closeDialog().then(act);

interface CardProps {
  kit: Kit;
  level: Level;
  title: string;
  note?: string;
  onPick(): void;
}

const Card = ({ kit, level, title, note, onPick }: CardProps): JSX.Element => (
  <button class="level-card" onClick={afterClosing(onPick)}>
    <LevelPicture kit={kit} level={() => level} />
    <bdi>{title}</bdi> {note && <small>{note}</small>}
  </button>
);

function New({ draft: { kit, bench } }: { draft: Draft }): JSX.Element {
  const { art, format } = kit;
  const card = (level: Level, title: string, name: string): JSX.Element => (
    <Card
      kit={kit}
      level={level}
      title={title}
      onPick={() => startFrom(kit, { ...level, name: tidyName(name) })}
    />
  );
  return (
    <Panel title={`New ${format.noun}`} about={kit.game.about.title}>
      <div class="gallery">
        {card(art.blank(), "Blank", "")}
        {bench.history.canUndo.value || bench.level.name
          ? card(bench.level, "A copy of this one", `${titleOf(format, bench.level)} copy`)
          : null}
        {art.builtIn().map((level) => card(level, level.name, `${level.name} remix`))}
      </div>
    </Panel>
  );
}

function Open({ kit }: { kit: Kit }): JSX.Element {
  const { build, format } = kit;
  const choose = (): void => pickFile((file) => void closeDialog().then(() => openFile(build, file)));
  const paste = (): void =>
    void levelFormats(build.catalog).then((formats) => pasteLevel({ formats, onLevel: showIncoming }));
  return (
    <Panel title={`Open a ${format.noun}`} about={kit.game.about.title}>
      <div class="buttons">
        <button onClick={choose}>Open a file</button>
        <button onClick={afterClosing(paste)}>Paste a link or code</button>
      </div>
      <h2>My levels</h2>
      <div class="drafts">
        <LongList
          items={keptLevels(format)}
          empty="Whatever you draw saves itself here. You can also drop a file on this page."
        >
          {(kept) => (
            <div key={`${kept.id} ${kept.updated}`}>
              <Card
                kit={kit}
                level={kept.level}
                title={titleOf(format, kept.level)}
                note={dateText(kept.updated)}
                onPick={() => showKept(format, kept.id)}
              />
              <button
                class="round"
                aria-label={`Delete ${titleOf(format, kept.level)}`}
                onClick={() => deleteLevel(format, kept)}
              >
                <Icon name="delete" />
              </button>
            </div>
          )}
        </LongList>
      </div>
    </Panel>
  );
}

function save({ bench: { format, level } }: Draft): void {
  if (!format.binary) return saveLevel(format, level);
  confirm(
    "Save as a file",
    "The game and the editor open either kind. Text can be read, and compared in a diff.",
    {
      [`Level file (${format.binary.extension})`]: () => saveLevel(format, level),
      [`Text (${TEXT_EXTENSION})`]: () => saveLevel(format, level, TEXT_EXTENSION),
    },
  );
}

export function fileCommands(draft: Draft): Command[] {
  const { kit, bench } = draft;
  return [
    { label: "New", keys: ["N"], run: () => ask(<New draft={draft} />) },
    { label: "Open", keys: ["Ctrl+O"], run: () => ask(<Open kit={kit} />) },
    { label: "Save", keys: ["Ctrl+S"], run: () => save(draft) },
    { label: "Share", keys: ["K"], run: () => shareLevel(kit.format, bench.level, kit.build.arcade) },
  ];
}
