import { computed, signal } from "@preact/signals";
import type { Level } from "../../core/level.ts";

interface Step {
  level: Level;
  before?: Step | undefined;
  /** The step that was undone to get here. */
  after?: Step;
}

/** Every state that a level has been in. States share the rows that did not change, so there is no limit. */
export class History {
  readonly #step;
  readonly level = computed((): Level => this.#step.value.level);
  readonly canUndo = computed((): boolean => this.#step.value.before !== undefined);
  readonly canRedo = computed((): boolean => this.#step.value.after !== undefined);
  #series: string | undefined;

  constructor(level: Level) {
    this.#step = signal<Step>({ level });
  }

  /** Changes in a row with the same `series`, such as one slider's, are undone as one. */
  record(level: Level, series?: string): void {
    const step = this.#step.peek();
    if (JSON.stringify(level) === JSON.stringify(step.level)) return;
    const joins = series !== undefined && series === this.#series;
    this.#series = series;
    this.#step.value = { level, before: joins ? step.before : step };
  }

  undo(): void {
    const step = this.#step.peek();
    if (step.before) this.#moveTo({ ...step.before, after: step });
  }

  redo(): void {
    const { after } = this.#step.peek();
    if (after) this.#moveTo(after);
  }

  #moveTo(step: Step): void {
    this.#series = undefined;
    this.#step.value = step;
  }
}
