import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Figure } from "../../core/game.ts";
import { reason } from "../../core/refusal.ts";
import { useCommands } from "./navigation.ts";
import { leavePanel, Panel } from "./panel.tsx";

interface PickerProps {
  label: string;
  choices: readonly { value: string; label: string }[];
  value: string | undefined;
  onPick(value: string): void;
}

/** One of a few, all in view. */
export function Picker({ label, choices, value, onPick }: PickerProps): JSX.Element {
  return (
    <div class="picker" role="group" aria-label={label}>
      {choices.map((choice) => (
        <button key={choice.value} aria-pressed={choice.value === value} onClick={() => onPick(choice.value)}>
          {choice.label}
        </button>
      ))}
    </div>
  );
}

/** A label on one side and its controls on the other. */
export function Row({
  label,
  hint,
  children,
}: {
  label: ComponentChildren;
  hint?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="row">
      <div class="label">
        <bdi>{label}</bdi>
        {hint && <small>{hint}</small>}
      </div>
      <div class="controls">{children}</div>
    </div>
  );
}

export function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const PAGE = 25;

/** A list that opens at once however long it is. */
export function LongList<Item>({
  items,
  empty,
  children,
}: {
  items: readonly Item[];
  empty: string;
  children: (item: Item, index: number) => JSX.Element;
}): JSX.Element {
  const shown = useSignal(PAGE);
  if (items.length === 0) return <p class="empty">{empty}</p>;
  return (
    <div class="list">
      {items.slice(0, shown.value).map(children)}
      {items.length > shown.value && <button onClick={() => (shown.value += 4 * PAGE)}>Show more</button>}
    </div>
  );
}

/** Loads once. Until that is done, there is no outcome. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
): { value: Value } | { problem: string } | undefined {
  const [outcome, setOutcome] = useState<{ value: Value } | { problem: string }>();
  useLayoutEffect(() => {
    Promise.try(load).then(
      (value) => setOutcome({ value }),
      (error: unknown) => setOutcome({ problem: reason(error) }),
    );
  }, []);
  return outcome;
}

/** A shorter wait shows nothing, rather than a flicker. */
const PATIENCE_MS = 500;

function Loading(): JSX.Element | null {
  const late = useSignal(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => (late.value = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  useCommands({ back: leavePanel });
  // Keys and pads have Back. Were the button theirs too, a fire key that is being hammered would press it.
  return late.value ? (
    <div class="screen">
      <div class="centre">
        <p role="status">Loading…</p>
        <button tabIndex={-1} onClick={leavePanel}>
          Cancel
        </button>
      </div>
    </div>
  ) : null;
}

/** Waits until `load` is done, and shows its reason if it fails. */
export function Await<Value>({
  load,
  children,
}: {
  load: () => Promise<Value>;
  children: (value: Value) => JSX.Element;
}): JSX.Element {
  const outcome = useLoaded(load);
  if (!outcome) return <Loading />;
  return "value" in outcome ? children(outcome.value) : <Problem text={outcome.problem} />;
}

export function Problem({ text }: { text: string }): JSX.Element {
  return (
    <Panel title="That did not open" narrow>
      <p role="alert">{text}</p>
      <a class="button main" href="#/">
        Go to the start
      </a>
    </Panel>
  );
}

export function Logo(): JSX.Element {
  return (
    <span class="logo" aria-hidden="true">
      <i />
      <i />
      <i />
      <i />
      <i />
    </span>
  );
}

let dates: Intl.DateTimeFormat | undefined;

export const dateText = (time: number): string =>
  (dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" })).format(
    Math.min(time, 8e15),
  );
