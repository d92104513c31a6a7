import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { inHand } from "../devices.ts";
import { closeDialog } from "../routes.ts";
import { useCommands } from "./navigation.ts";
import { ask, Panel } from "./panel.tsx";

const KEYS = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ-.1234567890!?");
const LONGEST = 20;

interface Question {
  title: string;
  value?: string | undefined;
  longest?: number;
  onDone(name: string): void;
}

function NameEntry({ title, value = "", longest = LONGEST, onDone }: Question): JSX.Element {
  const text = useSignal(value);
  const shifted = useSignal(false);
  const name = text.value
    .replace(/\p{Cc}/gu, " ")
    .trim()
    .normalize();
  // Words start with a capital by themselves.
  const capital = /(^|\s)$/.test(text.value) !== shifted.value;
  const add = (char: string): void => {
    if (text.value.length < longest) text.value += char;
    shifted.value = false;
  };
  const erase = (): void => {
    text.value = text.value.slice(0, [...new Intl.Segmenter().segment(text.value)].at(-1)?.index ?? 0);
  };
  const done = (): void => {
    if (name) void closeDialog().then(() => onDone(name));
  };
  useCommands({ start: done });
  const typed = inHand.peek() === "keyboard";
  return (
    <Panel title={title}>
      <input
        type="text"
        class="name"
        aria-label={title}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        maxLength={longest}
        value={text.value}
        data-main={typed || undefined}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={({ key, repeat, isComposing }) => key === "Enter" && !repeat && !isComposing && done()}
      />
      <div class="keyboard" role="group" aria-label="On-screen keyboard">
        {KEYS.map((key, index) => {
          const char = capital ? key : key.toLowerCase();
          return (
            <button key={key} data-main={(!typed && index === 0) || undefined} onClick={() => add(char)}>
              {char}
            </button>
          );
        })}
      </div>
      <div class="buttons">
        <button aria-pressed={shifted.value} onClick={() => (shifted.value = !shifted.value)}>
          Shift
        </button>
        <button onClick={() => add(" ")}>Space</button>
        <button onClick={erase}>Erase</button>
        <button class="main" aria-disabled={!name} onClick={done}>
          Done
        </button>
      </div>
    </Panel>
  );
}

/** Asks for a short text, which any one device can enter. */
export const askName = (question: Question): void => ask(<NameEntry {...question} />);
