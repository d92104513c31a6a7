import type { JSX } from "preact";
import { LEVEL_LIMITS } from "../../core/level.ts";
import type { Field } from "../../core/options.ts";
import { Form } from "../../shell/menus/form.tsx";
import { askName } from "../../shell/menus/name-entry.tsx";
import { memory } from "../../shell/storage/settings.ts";
import { titleOf } from "../../shell/levels/dialogs.tsx";
import { tidyName } from "../model/edits.ts";
import type { Workbench } from "../model/workbench.ts";
import { Section } from "./controls.tsx";
import { Icon } from "./icons.tsx";

function rename(bench: Workbench, key: "name" | "author"): void {
  askName({
    title: key === "name" ? `Name this ${bench.format.noun}` : "Who made it?",
    value: bench.level[key],
    longest: LEVEL_LIMITS.name,
    onDone(text) {
      bench.change({ [key]: tidyName(text) });
      if (key === "author") memory.set("author", tidyName(text));
    },
  });
}

export function NameButton({ bench }: { bench: Workbench }): JSX.Element {
  const title = titleOf(bench.format, bench.level);
  return (
    <button
      class="level-name"
      title="Rename"
      aria-label={`Name: ${title}`}
      onClick={() => rename(bench, "name")}
    >
      <bdi>{title}</bdi>
      <Icon name="paint" />
    </button>
  );
}

/** The author, and the game's own settings. */
export function Details({ bench }: { bench: Workbench }): JSX.Element {
  const { author, settings } = bench.level;
  const fields = Object.entries(bench.format.settings).map(([key, setting]): [string, Field] => [
    key,
    { ...setting, kind: "number", step: 1 },
  ]);
  return (
    <Section class="details box" title={`This ${bench.format.noun}`}>
      <button class="author" onClick={() => rename(bench, "author")}>
        <small>Author</small> <bdi>{author || "Add your name"}</bdi>
      </button>
      <Form
        fields={Object.fromEntries(fields)}
        values={settings}
        onChange={(key, value) => bench.change({ settings: { ...settings, [key]: Number(value) } }, key)}
      />
    </Section>
  );
}
