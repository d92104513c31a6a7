import type { JSX } from "preact";
import { COLOUR } from "../../core/palette.ts";
import type { Pen } from "../../core/pen.ts";
import type { Kit } from "../kit.ts";
import type { Brush } from "../model/edits.ts";
import { Section } from "./controls.tsx";
import { Picture } from "./picture.tsx";

/** A tile's art stays within 20 units of the middle. */
const SWATCH = 44;

/** Every layer's tiles at once: choosing a tile chooses its layer. */
export function Palette({ kit: { format, art, toolbox } }: { kit: Kit }): JSX.Element {
  const chosen = toolbox.brush.value;
  const draw = (pen: Pen, { layer, tile }: Brush): void => {
    pen.rect(0, 0, SWATCH, SWATCH, { fill: COLOUR.ink });
    pen.at(SWATCH / 2, SWATCH / 2, 0, () => art.drawTile(pen, layer, tile.char));
  };
  return (
    <div class="palette box">
      {format.layers.map(({ label }, layer) => (
        <Section key={label} class="layer" title={label} note={chosen.layer === layer && chosen.tile.label}>
          <div class="swatches">
            {toolbox.brushes
              .filter((brush) => brush.layer === layer)
              .map((brush) => (
                <button
                  key={brush.tile.char}
                  title={brush.tile.label}
                  aria-label={brush.tile.label}
                  aria-pressed={brush.tile === chosen.tile}
                  onClick={() => toolbox.choose(brush)}
                >
                  <Picture width={SWATCH} height={SWATCH} subject={() => brush} draw={draw} />
                </button>
              ))}
          </div>
        </Section>
      ))}
    </div>
  );
}
