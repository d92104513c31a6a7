import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Draft } from "../draft.ts";
import { type Cell, holds, nearestIn, shifted, STEPS } from "../model/cells.ts";
import type { Workbench } from "../model/workbench.ts";
import { Fingers } from "./fingers.ts";
import { Overlay } from "./overlay.tsx";
import { LevelPicture } from "./picture.tsx";

const BUTTON = { left: 0, right: 2 } as const;

const ARROWS = new Map<string, Cell>([
  ["ArrowLeft", STEPS.left],
  ["ArrowRight", STEPS.right],
  ["ArrowUp", STEPS.up],
  ["ArrowDown", STEPS.down],
]);

/** The arrows move the selection, or else the cursor, and Space is the mouse button. */
function onKeyDown(bench: Workbench, event: KeyboardEvent): void {
  const step = ARROWS.get(event.key);
  if ((!step && event.key !== " ") || event.altKey || event.metaKey) return;
  // The menus would move the focus.
  event.stopPropagation();
  event.preventDefault();
  const { format } = bench;
  const here = bench.cursor.value ?? { column: format.columns >> 1, row: format.rows >> 1 };
  if (step && bench.selected.value && !bench.stroking.value) return bench.nudge(step);
  bench.move(step ? nearestIn(format, shifted(here, step)) : here);
  if (!step && !event.repeat) bench.press(here);
}

/** The level, and the pointer, fingers or keys that work on it. */
export function Sheet({ draft: { kit, bench } }: { draft: Draft }): JSX.Element {
  const { width, height } = kit.game.about;
  const { area } = kit.art;
  const grid = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [fingers] = useState(() => new Fingers());
  const grabbing = useComputed(() => {
    const [region, cell] = [bench.selected.value, bench.cursor.value];
    return region && cell && holds(region, cell) ? "sheet grabbing" : "sheet";
  });

  const cellAt = ({ clientX, clientY }: PointerEvent): Cell => {
    const box = grid.current!.getBoundingClientRect();
    return {
      column: Math.floor(((clientX - box.x) / box.width) * kit.format.columns),
      row: Math.floor(((clientY - box.y) / box.height) * kit.format.rows),
    };
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== BUTTON.left && event.button !== BUTTON.right) return;
    sheet.current!.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") fingers.land(event, sheet.current!);
    if (fingers.pinching) return bench.cancel();
    bench.move(cellAt(event));
    bench.press(cellAt(event), event.button === BUTTON.right);
  };
  const move = (event: PointerEvent): void => {
    fingers.move(event, sheet.current!);
    bench.move(fingers.pinching ? undefined : cellAt(event));
  };
  const lift = (event: PointerEvent): void => {
    fingers.lift(event);
    if (event.type === "pointerup") bench.release();
    else bench.cancel();
  };

  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (
    <div class="easel" style={{ "--ratio": width / height }}>
      <div
        ref={sheet}
        class={grabbing}
        role="application"
        aria-label={`The ${kit.format.noun}. The arrow keys move, and Space uses the tool.`}
        tabIndex={0}
        data-right-click
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        onPointerLeave={() => bench.move(undefined)}
        onKeyDown={(event) => onKeyDown(bench, event)}
        onKeyUp={({ key }) => key === " " && bench.release()}
        onBlur={() => bench.release()}
      >
        <LevelPicture kit={kit} level={() => bench.shown.value} stroking={bench.stroking} />
        <div
          ref={grid}
          class="grid"
          style={{
            left: share(area.x, width),
            top: share(area.y, height),
            width: share(area.width, width),
            height: share(area.height, height),
          }}
        >
          <Overlay bench={bench} />
        </div>
      </div>
    </div>
  );
}
