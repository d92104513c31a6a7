import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "../../core/geometry.ts";
import { type Level, type LevelFormat, type Problem, problems } from "../../core/level.ts";
import {
  between,
  type Cell,
  holds,
  line,
  nearestIn,
  oval,
  rectangle,
  reflected,
  type Region,
  sameCell,
  shifted,
  wholeOf,
} from "./cells.ts";
import {
  type Brush,
  brushesAt,
  cleared,
  eraserOf,
  flipped,
  paint,
  patchAt,
  type Piece,
  pieceOf,
  stamp,
} from "./edits.ts";
import { History } from "./history.ts";
import type { Tool, Toolbox } from "./toolbox.ts";

/** A selection floats over what is `under` it, so that moving it in several goes destroys nothing on the way. */
interface Selection {
  region: Region;
  piece: Piece;
  under: Level;
}

/** A press that has not been released. */
interface Stroke {
  tool: Tool;
  brush: Brush;
  from: Cell;
  to: Cell;
  /** The selection as it was at the press. */
  selection: Selection | undefined;
  /** What releasing now would leave. */
  level: Level;
}

/** One level being edited: it turns presses, drags and commands into steps that can be undone. */
export class Workbench {
  readonly format: LevelFormat;
  readonly toolbox: Toolbox;
  readonly history: History;
  /** The cell that is pointed at. */
  readonly cursor = signal<Cell | undefined>();
  readonly #stroke = signal<Stroke | undefined>();
  readonly #selection = signal<Selection | undefined>();
  /** The level with the stroke in progress. */
  readonly shown = computed((): Level => this.#stroke.value?.level ?? this.history.level.value);
  readonly stroking = computed(() => this.#stroke.value !== undefined);
  readonly selected = computed(() =>
    this.toolbox.tool.value === "select" ? this.#selection.value?.region : undefined,
  );
  readonly problems: ReadonlySignal<Problem[]> = computed(() =>
    problems(this.format, this.history.level.value),
  );

  constructor(format: LevelFormat, toolbox: Toolbox, level: Level) {
    this.format = format;
    this.toolbox = toolbox;
    this.history = new History(level);
  }

  get level(): Level {
    return this.history.level.value;
  }

  /** With `erasing`, the tool in hand takes away instead of adding. */
  press(cell: Cell, erasing = false): void {
    const { format, toolbox, level } = this;
    this.cancel();
    const tool = erasing && !toolbox.paints ? "erase" : toolbox.tool.value;
    const region = this.selected.value;
    if (!(tool === "select" && region && holds(region, cell))) this.deselect();
    if (!holds(wholeOf(format), cell)) return;
    if (tool === "pick") return toolbox.choose(brushesAt(format, level, cell).at(-1)!);
    const chosen = toolbox.brush.value;
    const brush = erasing || tool === "erase" ? eraserOf(format, chosen.layer) : chosen;
    this.#extend({ tool, brush, from: cell, to: cell, selection: this.#selection.value, level }, cell);
  }

  /** The pointer is over `cell`, pressed or not. It may be off the grid. */
  move(cell: Cell | undefined): void {
    const stroke = this.#stroke.value;
    if (stroke && cell && !sameCell(cell, stroke.to)) this.#extend(stroke, cell);
    const pointed = cell && holds(wholeOf(this.format), cell) ? cell : undefined;
    if (!sameCell(pointed, this.cursor.value)) this.cursor.value = pointed;
  }

  release(): void {
    const stroke = this.#stroke.value;
    if (stroke) this.history.record(stroke.level);
    this.#stroke.value = undefined;
  }

  /** Drops the stroke in progress. */
  cancel(): void {
    const stroke = this.#stroke.value;
    if (stroke) this.#selection.value = stroke.selection;
    this.#stroke.value = undefined;
  }

  deselect(): void {
    this.cancel();
    this.#selection.value = undefined;
  }

  /** Changes the name, the author, a setting or the whole level. See `History.record` for `series`. */
  change(part: Partial<Level>, series?: string): void {
    this.deselect();
    this.history.record({ ...this.level, ...part }, series);
  }

  undo(): void {
    this.deselect();
    this.history.undo();
  }

  redo(): void {
    this.deselect();
    this.history.redo();
  }

  selectAll(): void {
    this.cancel();
    this.toolbox.tool.value = "select";
    this.#select(wholeOf(this.format));
  }

  copy(): void {
    this.#withSelection(({ piece }) => (this.toolbox.clipboard.value = piece));
  }

  delete(): void {
    this.#withSelection(({ under }) => this.change(under));
  }

  cut(): void {
    this.copy();
    this.delete();
  }

  /** Pastes about the cursor, or else in the middle, and leaves the piece selected so that it can be moved. */
  paste(): void {
    const piece = this.toolbox.clipboard.value;
    if (!piece) return;
    this.cancel();
    const { columns, rows } = this.format;
    const middle = this.cursor.value ?? { column: columns >> 1, row: rows >> 1 };
    const corner = {
      column: clamp(middle.column - (piece.columns >> 1), 0, columns - piece.columns),
      row: clamp(middle.row - (piece.rows >> 1), 0, rows - piece.rows),
    };
    this.toolbox.tool.value = "select";
    this.history.record(this.#float(this.level, piece, corner));
  }

  flip(way: "across" | "down"): void {
    this.#withSelection(({ under, piece, region }) =>
      this.history.record(this.#float(under, flipped(piece, way), region)),
    );
  }

  nudge(step: Cell): void {
    this.#withSelection(({ under, piece, region }) =>
      this.history.record(this.#float(under, piece, shifted(region, step))),
    );
  }

  #withSelection(act: (selection: Selection) => unknown): void {
    this.cancel();
    if (this.selected.value) act(this.#selection.value!);
  }

  #select(region: Region): void {
    const { format, level } = this;
    this.#selection.value = {
      region,
      piece: pieceOf(format, level, region),
      under: cleared(format, level, region),
    };
  }

  /** Selects a piece at `corner`, with at least one cell on the grid, and returns the level that that makes. */
  #float(under: Level, piece: Piece, corner: Cell): Level {
    const { columns, rows } = piece;
    const column = clamp(corner.column, 1 - columns, this.format.columns - 1);
    const row = clamp(corner.row, 1 - rows, this.format.rows - 1);
    this.#selection.value = { region: { column, row, columns, rows }, piece, under };
    return stamp(this.format, under, piece, { column, row });
  }

  #extend(stroke: Stroke, to: Cell): void {
    const level = stroke.tool === "select" ? this.#drag(stroke, to) : this.#draw(stroke, to);
    this.#stroke.value = { ...stroke, to, level };
  }

  #drag({ from, selection }: Stroke, to: Cell): Level {
    if (!selection) {
      this.#select(between(from, nearestIn(this.format, to)));
      return this.level;
    }
    const offset = { column: to.column - from.column, row: to.row - from.row };
    return this.#float(selection.under, selection.piece, shifted(selection.region, offset));
  }

  #draw(stroke: Stroke, to: Cell): Level {
    const { format, toolbox, level } = this;
    const { tool, brush, from } = stroke;
    const end = nearestIn(format, to);
    if (brush.tile.single) return paint(format, level, brush, [end]);
    const over = (base: Level, cells: Cell[]): Level =>
      paint(format, base, brush, reflected(format, toolbox.symmetry.value, cells));
    switch (tool) {
      case "line":
        return over(level, line(from, end));
      case "rectangle":
        return over(level, rectangle(between(from, end), toolbox.solid.value));
      case "oval":
        return over(level, oval(between(from, end), toolbox.solid.value));
      case "fill":
        return over(level, patchAt(format, level, brush, from));
      default:
        return over(stroke.level, line(stroke.to, to));
    }
  }
}
