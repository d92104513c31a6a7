import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useCommands } from "../../shell/menus/navigation.ts";
import { ask, Panel } from "../../shell/menus/panel.tsx";
import { Logo } from "../../shell/menus/widgets.tsx";
import { address, amend, closeDialog, dialogs, go } from "../../shell/routes.ts";
import type { Draft } from "../draft.ts";
import type { Kit } from "../kit.ts";
import { draftAddress, openText } from "../opening.ts";
import { Check, useBotTrials } from "./check.tsx";
import {
  type Command,
  cyclingCommands,
  historyCommands,
  selectionCommands,
  toolCommands,
  useShortcuts,
} from "./commands.ts";
import { CommandButton, CommandButtons } from "./controls.tsx";
import { Details, NameButton } from "./details.tsx";
import { fileCommands } from "./files.tsx";
import { Help } from "./help.tsx";
import { Palette } from "./palette.tsx";
import { Sheet } from "./sheet.tsx";
import { Status } from "./status.tsx";
import { testPlay } from "./test-play.tsx";
import { Tools } from "./tools.tsx";

function exits({ build: { arcade, catalog }, format }: Kit): Command[] {
  const games = { label: "Games", run: () => go(address("")) };
  const play = { label: "Arcade", run: () => location.assign(arcade + address(format.game)) };
  return [...(Object.keys(catalog).length > 1 ? [games] : []), ...(arcade ? [play] : [])];
}

/** Where the header has no room for them. */
const Menu = ({ commands }: { commands: readonly Command[] }): JSX.Element => (
  <Panel title="Level editor" narrow>
    <div class="editor-menu">
      {commands.map(({ label, run }) => (
        <button key={label} onClick={() => void closeDialog().then(run)}>
          {label}
        </button>
      ))}
    </div>
  </Panel>
);

function commandsFor(draft: Draft): Record<"test" | "menu", Command> & Record<"links" | "all", Command[]> {
  const { kit, bench } = draft;
  const test: Command = { label: "Test", icon: "play", keys: ["T"], run: () => testPlay(draft) };
  const help = { label: "Help", keys: ["H"], run: () => ask(<Help kit={kit} commands={all} />) };
  const links = [...fileCommands(draft), help, ...exits(kit)];
  const all: Command[] = [
    ...toolCommands(kit.toolbox),
    ...cyclingCommands(kit.toolbox),
    ...historyCommands(bench),
    ...selectionCommands(bench),
    test,
    ...links,
  ];
  return {
    test,
    links,
    all,
    menu: { label: "Menu", icon: "menu", run: () => ask(<Menu commands={links} />) },
  };
}

/** Dresses the page for the game, and gives the draft an address that a reload will find. */
function usePage({ id, kit }: Draft): void {
  useLayoutEffect(() => {
    const { title } = document;
    document.title = `${kit.game.about.title} editor`;
    document.body.style.setProperty("--accent", kit.game.about.accent);
    amend(draftAddress(kit.format, id));
    const onPaste = ({ clipboardData }: ClipboardEvent): void => {
      if (dialogs.peek().length === 0) openText(kit.build, clipboardData?.getData("text") ?? "");
    };
    document.addEventListener("paste", onPaste);
    return () => {
      document.title = title;
      document.body.style.removeProperty("--accent");
      document.removeEventListener("paste", onPaste);
    };
  }, []);
}

export function Editor({ draft }: { draft: Draft }): JSX.Element {
  const { kit, bench } = draft;
  const { test, menu, links, all } = useMemo(() => commandsFor(draft), [draft]);
  const verdicts = useBotTrials(draft);
  usePage(draft);
  useShortcuts(all);
  useCommands({ back: () => bench.deselect(), start: test.run });
  return (
    <div class="editor">
      <header>
        <h1 class="brand">
          <Logo /> <span>{kit.game.about.title}</span> editor
        </h1>
        <CommandButtons commands={[menu]} />
        <NameButton bench={bench} />
        <nav aria-label="Editor">
          {links.map((command) => (
            <CommandButton key={command.label} command={command} />
          ))}
        </nav>
        <CommandButtons commands={historyCommands(bench)} />
        <CommandButton command={test} main />
      </header>
      <div class="table">
        <Sheet draft={draft} />
        <Status draft={draft} verdicts={verdicts} />
      </div>
      <div class="shelves">
        <div class="shelf">
          <Tools bench={bench} />
          <Details bench={bench} />
        </div>
        <div class="shelf">
          <Palette kit={kit} />
          <Check draft={draft} verdicts={verdicts} />
        </div>
      </div>
    </div>
  );
}
