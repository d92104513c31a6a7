import type { JSX } from "preact";
import { Picker } from "../../shell/menus/widgets.tsx";
import type { Workbench } from "../model/workbench.ts";
import { selectionCommands, symmetryCommands, toolCommands } from "./commands.ts";
import { CommandButtons, Section } from "./controls.tsx";

const SHAPES = [
  { value: "solid", label: "Solid" },
  { value: "outline", label: "Outline" },
];

/** Where room is short, what the tool in hand has no use for is `spare`, and hidden. */
export function Tools({ bench }: { bench: Workbench }): JSX.Element {
  const { toolbox } = bench;
  const tool = toolbox.tool.value;
  const spareUnless = (wanted: boolean): string => (wanted ? "" : " spare");
  return (
    <div class="toolbox box">
      <Section class="tools" title="Tools">
        <CommandButtons commands={toolCommands(toolbox)} />
        <div class={`shapes${spareUnless(tool === "rectangle" || tool === "oval")}`}>
          <Picker
            label="Rectangles and ovals"
            choices={SHAPES}
            value={toolbox.solid.value ? "solid" : "outline"}
            onPick={(value) => (toolbox.solid.value = value === "solid")}
          />
        </div>
      </Section>
      <Section class="symmetry" title="Symmetry">
        <CommandButtons commands={symmetryCommands(toolbox)} />
      </Section>
      <Section class={`selection${spareUnless(tool === "select")}`} title="Selection">
        <CommandButtons commands={selectionCommands(bench)} />
      </Section>
    </div>
  );
}
