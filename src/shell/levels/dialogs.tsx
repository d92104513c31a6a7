// Sharing, pasting and deleting a level. The editor and "My levels" both ask these.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Level, type LevelFormat, problems } from "../../core/level.ts";
import { type LevelFile, levelToCode, TEXT_EXTENSION, writeLevelFile } from "../../core/level-file.ts";
import { reason } from "../../core/refusal.ts";
import { download } from "../files.ts";
import { ask, confirm, Panel } from "../menus/panel.tsx";
import { Picker } from "../menus/widgets.tsx";
import { complain, notify } from "../notices.tsx";
import { address, closeDialog, onThisComputer } from "../routes.ts";
import { type KeptLevel, levels } from "../storage/levels.ts";
import { levelInText } from "./incoming.ts";

export const titleOf = ({ noun }: LevelFormat, { name }: Level): string => name || `Untitled ${noun}`;

/** In the game's own file format if it has one, unless another ending is asked for. */
export function saveLevel(
  format: LevelFormat,
  level: Level,
  extension = format.binary?.extension ?? TEXT_EXTENSION,
): void {
  const words = titleOf(format, level).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [format.noun];
  const name = words.join("-").toLowerCase() + extension;
  try {
    download(name, writeLevelFile(format, level, name));
  } catch (error) {
    complain(error);
  }
}

interface ShareProps {
  format: LevelFormat;
  level: Level;
  code: string;
  arcade: URL | undefined;
}

function Share({ format, level, code, arcade }: ShareProps): JSX.Element {
  const playable = problems(format, level).length === 0;
  const link = playable && arcade && new URL(address(`${format.game}/play`, { code }), arcade).href;
  const form = useSignal(link ? "link" : "code");
  const text = (form.value === "link" && link) || code;
  const hint = !playable
    ? `This ${format.noun} cannot be played yet, so it has no link. Its code opens in the editor.`
    : form.value === "code"
      ? "Anyone can paste this code into “My levels” in the game, or into the editor."
      : onThisComputer()
        ? "This link works only on this computer. For anyone else, send the code."
        : `This link holds the whole ${format.noun}, and plays it at once.`;
  const copy = (): void =>
    void navigator.clipboard.writeText(text).then(
      () => notify(`The ${form.value} is copied.`),
      () => notify("The browser would not copy it. Select the text and copy that."),
    );
  return (
    <Panel title={`Share ${titleOf(format, level)}`} narrow>
      {link && (
        <Picker
          label="Share as"
          choices={[
            { value: "link", label: "Link" },
            { value: "code", label: "Code" },
          ]}
          value={form.value}
          onPick={(value) => (form.value = value)}
        />
      )}
      <p class="dim">{hint}</p>
      <textarea
        class="small"
        readOnly
        rows={4}
        aria-label={`The ${form.value}`}
        value={text}
        style={{ resize: "none", wordBreak: "break-all" }}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        {/* Plain HTTP has no clipboard. */}
        {isSecureContext && (
          <button class="main" data-main onClick={copy}>
            Copy
          </button>
        )}
        <button onClick={() => saveLevel(format, level)}>Save as a file</button>
      </div>
    </Panel>
  );
}

/** `page` is the arcade's address, relative to this page's. From a file on disk, no link would reach it. */
export function shareLevel(format: LevelFormat, level: Level, page: string | undefined): void {
  const arcade = page && location.protocol !== "file:" ? new URL(page, location.href) : undefined;
  levelToCode(format, level).then((code) => ask(<Share {...{ format, level, code, arcade }} />), complain);
}

interface PasteProps {
  formats: readonly LevelFormat[];
  onLevel(file: LevelFile): void;
}

function Paste({ formats, onLevel }: PasteProps): JSX.Element {
  const text = useSignal("");
  const problem = useSignal("");
  const open = (): void =>
    void levelInText(formats, text.value).then(
      (file) => closeDialog().then(() => onLevel(file)),
      (error: unknown) => (problem.value = reason(error)),
    );
  return (
    <Panel title="Paste a level" narrow>
      <textarea
        rows={4}
        data-main
        aria-label="A level’s link, code or text"
        placeholder="A level’s link, code or text"
        spellcheck={false}
        style={{ resize: "none" }}
        onInput={({ currentTarget }) => ([text.value, problem.value] = [currentTarget.value, ""])}
      />
      {problem.value && <p role="alert">{problem}</p>}
      <button class="main" onClick={open}>
        Open
      </button>
    </Panel>
  );
}

export const pasteLevel = (question: PasteProps): void => ask(<Paste {...question} />);

export const deleteLevel = (format: LevelFormat, { id, level }: KeptLevel): void =>
  confirm(`Delete ${titleOf(format, level)}?`, "It cannot be brought back.", {
    Delete: () => levels.set(id, undefined),
  });
