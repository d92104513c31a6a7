import type { JSX } from "preact";
import { Panel } from "../../shell/menus/panel.tsx";
import type { Kit } from "../kit.ts";
import type { Command } from "./commands.ts";

export function Help({ kit, commands }: { kit: Kit; commands: readonly Command[] }): JSX.Element {
  const { noun } = kit.format;
  const shortcuts = [
    ...commands.flatMap(({ label, keys }) => (keys ? [[label, keys[0]!] as const] : [])),
    ["Move the cursor or selection", "Arrows"],
    ["Use the tool", "Space"],
    ["Deselect, or leave a test", "Esc"],
  ];
  return (
    <Panel title="Editor help" about={kit.game.about.title}>
      <p>
        Choose a tile, and drag over the {noun} to paint it. The right button erases. Dots mark the cells
        where a tile cannot go. On a touch screen, two fingers zoom and slide the {noun}.
      </p>
      <p>
        The check lists what keeps the {noun} from being played, and marks each place with a red slash. Once
        there is nothing, bots of three skills play it, and you can watch how each got on.
      </p>
      <p>
        Every change is saved in this browser, and is in the game under “My levels”. To keep a {noun} for
        good, save it as a file.
      </p>
      <h2>Shortcuts</h2>
      <dl class="shortcuts">
        {shortcuts.map(([label, key]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <p class="dim small">{kit.game.about.credit}</p>
    </Panel>
  );
}
