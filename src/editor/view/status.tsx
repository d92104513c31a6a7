import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { inHand } from "../../shell/devices.ts";
import type { Draft } from "../draft.ts";
import type { Verdict } from "../model/bot-trials.ts";
import { type Cell, sameCell } from "../model/cells.ts";
import { brushesAt, fits } from "../model/edits.ts";
import type { Tool } from "../model/toolbox.ts";
import type { Workbench } from "../model/workbench.ts";
import { summary } from "./check.tsx";

const ADVICE: Record<Tool, string> = {
  paint: "Drag to paint. The right button erases.",
  erase: "Drag to erase the layer that your tile is on.",
  line: "Drag from one end to the other.",
  rectangle: "Drag from corner to corner.",
  oval: "Drag from corner to corner.",
  fill: "Click a patch to fill it.",
  select: "Drag to select, then drag the selection to move it.",
  pick: "Click a cell to take its tile.",
};

const STORAGE = { untouched: "", saved: "Draft saved", failed: "Not saved: keep it as a file" } as const;

function describe(bench: Workbench, cell: Cell): string {
  const { format, toolbox } = bench;
  const { tile } = toolbox.brush.value;
  const contents = brushesAt(format, bench.shown.value, cell).map((brush) => brush.tile.label);
  const problem = bench.problems.value.find((each) => sameCell(each.cell, cell))?.message;
  const barred = toolbox.paints && !fits(format, tile, cell) && `${tile.label} cannot go here.`;
  return `Column ${cell.column + 1}, row ${cell.row + 1} · ${problem ?? (barred || contents.join(" + "))}`;
}

export function Status({
  draft: { bench, storage },
  verdicts,
}: {
  draft: Draft;
  verdicts: ReadonlySignal<readonly Verdict[]>;
}): JSX.Element {
  const cell = bench.cursor.value;
  const problems = bench.problems.value;
  const advice = inHand.value === "touch" ? "Pinch to zoom." : ADVICE[bench.toolbox.tool.value];
  return (
    <div class="status">
      <p class="place-name" aria-live={inHand.value === "keyboard" ? "polite" : "off"}>
        {cell ? describe(bench, cell) : advice}
      </p>
      <p class={`storage ${storage.value}`}>{STORAGE[storage.value]}</p>
      <p class={problems.length > 0 ? "summary faulty" : "summary"} aria-live="polite">
        {summary(problems, verdicts.value)}
      </p>
    </div>
  );
}
