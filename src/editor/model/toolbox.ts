import { type Signal, signal } from "@preact/signals";
import type { LevelFormat } from "../../core/level.ts";
import type { Symmetry } from "./cells.ts";
import type { Brush, Piece } from "./edits.ts";

export type Tool = "paint" | "erase" | "line" | "rectangle" | "oval" | "fill" | "select" | "pick";

const WITHOUT_BRUSH: readonly Tool[] = ["erase", "select", "pick"];

/** What the designer has in hand. It goes with them from one of a game's levels to the next. */
export class Toolbox {
  /** The palette, layer after layer. */
  readonly brushes: readonly Brush[];
  readonly brush: Signal<Brush>;
  readonly tool = signal<Tool>("paint");
  readonly symmetry = signal<Symmetry>("off");
  /** Whether rectangles and ovals are filled in. */
  readonly solid = signal(true);
  readonly clipboard = signal<Piece | undefined>();

  constructor({ layers }: LevelFormat) {
    this.brushes = layers.flatMap(({ tiles }, layer) => tiles.map((tile) => ({ layer, tile })));
    this.brush = signal(this.brushes[1]!);
  }

  get paints(): boolean {
    return !WITHOUT_BRUSH.includes(this.tool.value);
  }

  /** Choosing a tile is asking to paint with it. */
  choose(brush: Brush): void {
    this.brush.value = brush;
    if (!this.paints) this.tool.value = "paint";
  }
}
