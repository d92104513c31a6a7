// What the editor's buttons do. The shortcuts and the help are made from the same list.
import { useLayoutEffect } from "preact/hooks";
import { wrap } from "../../core/geometry.ts";
import { dialogs } from "../../shell/routes.ts";
import { type Symmetry, SYMMETRIES } from "../model/cells.ts";
import type { Tool, Toolbox } from "../model/toolbox.ts";
import type { Workbench } from "../model/workbench.ts";
import type { IconName } from "./icons.tsx";

export interface Command {
  label: string;
  icon?: IconName;
  /** As they are printed on the keys: "Ctrl+Shift+Z". The first is the one to show. */
  keys?: readonly string[];
  run(): void;
  chosen?(): boolean;
  enabled?(): boolean;
}

const TOOLS: Record<Tool, [label: string, key: string]> = {
  paint: ["Paint", "B"],
  erase: ["Erase", "E"],
  line: ["Line", "L"],
  rectangle: ["Rectangle", "R"],
  oval: ["Oval", "O"],
  fill: ["Fill", "F"],
  select: ["Select", "S"],
  pick: ["Pick", "I"],
};

const SYMMETRY_LABELS: Record<Symmetry, string> = {
  off: "Off",
  mirror: "Mirror",
  flip: "Up, down",
  four: "Four-way",
};
const SYMMETRY_ORDER = Object.keys(SYMMETRIES) as Symmetry[];

export const toolCommands = ({ tool }: Toolbox): Command[] =>
  (Object.keys(TOOLS) as Tool[]).map((name) => ({
    label: TOOLS[name][0],
    icon: name,
    keys: [TOOLS[name][1]],
    run: () => (tool.value = name),
    chosen: () => tool.value === name,
  }));

export const symmetryCommands = ({ symmetry }: Toolbox): Command[] =>
  SYMMETRY_ORDER.map((name) => ({
    label: SYMMETRY_LABELS[name],
    icon: name,
    run: () => (symmetry.value = name),
    chosen: () => symmetry.value === name,
  }));

/** Keys for what the mouse does by choosing from a row. */
export function cyclingCommands(toolbox: Toolbox): Command[] {
  const { brushes, brush, symmetry, solid } = toolbox;
  const stepTile = (step: number): void => {
    const index = brushes.findIndex(({ tile }) => tile === brush.value.tile);
    toolbox.choose(brushes[wrap(index + step, brushes.length)]!);
  };
  const nextSymmetry = (): Symmetry => SYMMETRY_ORDER[SYMMETRY_ORDER.indexOf(symmetry.value) + 1] ?? "off";
  return [
    { label: "Previous tile", keys: ["Q"], run: () => stepTile(-1) },
    { label: "Next tile", keys: ["W"], run: () => stepTile(1) },
    { label: "Next symmetry", keys: ["Y"], run: () => (symmetry.value = nextSymmetry()) },
    { label: "Solid or outline", keys: ["U"], run: () => (solid.value = !solid.value) },
  ];
}

export const historyCommands = (bench: Workbench): Command[] => [
  {
    label: "Undo",
    icon: "undo",
    keys: ["Ctrl+Z"],
    run: () => bench.undo(),
    enabled: () => bench.history.canUndo.value,
  },
  {
    label: "Redo",
    icon: "redo",
    keys: ["Ctrl+Y", "Ctrl+Shift+Z"],
    run: () => bench.redo(),
    enabled: () => bench.history.canRedo.value,
  },
];

export function selectionCommands(bench: Workbench): Command[] {
  const enabled = (): boolean => bench.selected.value !== undefined;
  return [
    { label: "Cut", icon: "cut", keys: ["Ctrl+X"], run: () => bench.cut(), enabled },
    { label: "Copy", icon: "copy", keys: ["Ctrl+C"], run: () => bench.copy(), enabled },
    {
      label: "Paste",
      icon: "paste",
      keys: ["Ctrl+V"],
      run: () => bench.paste(),
      enabled: () => bench.toolbox.clipboard.value !== undefined,
    },
    { label: "Delete", icon: "delete", keys: ["Delete", "Backspace"], run: () => bench.delete(), enabled },
    { label: "Flip across", icon: "mirror", keys: ["X"], run: () => bench.flip("across"), enabled },
    { label: "Flip down", icon: "flip", keys: ["Shift+X"], run: () => bench.flip("down"), enabled },
    { label: "Select all", icon: "select", keys: ["Ctrl+A"], run: () => bench.selectAll() },
  ];
}

const chord = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string =>
  `${ctrlKey || metaKey ? "ctrl+" : ""}${shiftKey ? "shift+" : ""}${key.toLowerCase()}`;

export function useShortcuts(commands: readonly Command[]): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (dialogs.peek().length > 0 || event.altKey) return;
      const command = commands.find(({ keys }) => keys?.some((key) => key.toLowerCase() === chord(event)));
      if (!command || command.enabled?.() === false) return;
      event.preventDefault();
      command.run();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [commands]);
}
