// What the editor draws over a level, in cells. It is SVG, so that pointing never repaints the level itself.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { type Cell, cellsIn, reflected, type Region, SYMMETRIES, wholeOf } from "../model/cells.ts";
import { fits } from "../model/edits.ts";
import type { Workbench } from "../model/workbench.ts";

const frame = ({ column, row, columns = 1, rows = 1 }: Cell & Partial<Region>): string =>
  `M${column} ${row}h${columns}v${rows}h${-columns}z`;

const frames = (cells: readonly Cell[]): string => cells.map(frame).join("");

/** A slash as well as a colour marks a problem. */
const slashed = (cell: Cell): string => `${frame(cell)}M${cell.column} ${cell.row + 1}l1 -1`;

function Guides({ bench: { format, toolbox } }: { bench: Workbench }): JSX.Element {
  const { columns, rows } = format;
  const { tile } = toolbox.brush.value;
  const { across, down } = SYMMETRIES[toolbox.symmetry.value];
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count + 1 }, (_, at) => line(at)).join("");
  const upright = (at: number): string => `M${at} 0V${rows}`;
  const level = (at: number): string => `M0 ${at}H${columns}`;
  const barred = toolbox.paints ? cellsIn(wholeOf(format)).filter((cell) => !fits(format, tile, cell)) : [];
  const dot = ({ column, row }: Cell): string => `M${column + 0.5} ${row + 0.5}h0`;
  return (
    <>
      <path class="lines" d={lines(columns, upright) + lines(rows, level)} />
      <path class="barred" d={barred.map(dot).join("")} />
      <path class="axes" d={(across ? upright(columns / 2) : "") + (down ? level(rows / 2) : "")} />
    </>
  );
}

export function Overlay({ bench }: { bench: Workbench }): JSX.Element {
  const { format, toolbox, cursor } = bench;
  const faults = useComputed(() =>
    bench.problems.value.map(({ cell }) => (cell ? slashed(cell) : "")).join(""),
  );
  const selection = useComputed(() => (bench.selected.value ? frame(bench.selected.value) : ""));
  const pointed = useComputed(() => {
    const mirrored = toolbox.paints ? !toolbox.brush.value.tile.single : toolbox.tool.value === "erase";
    return frames(
      reflected(format, mirrored ? toolbox.symmetry.value : "off", cursor.value ? [cursor.value] : []),
    );
  });
  const crosshair = useComputed(() => {
    const { column, row } = cursor.value ?? {};
    if (column === undefined || row === undefined) return "";
    return frame({ column, row: 0, rows: format.rows }) + frame({ column: 0, row, columns: format.columns });
  });
  return (
    <svg viewBox={`0 0 ${format.columns} ${format.rows}`} preserveAspectRatio="none" aria-hidden="true">
      <Guides bench={bench} />
      <path class="crosshair" d={crosshair} />
      <path class="faults" d={faults} />
      <path class="selected" d={selection} />
      <path class="pointed" d={pointed} />
    </svg>
  );
}
