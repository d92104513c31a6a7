import type { JSX } from "preact";
import type { Game } from "../../core/game.ts";
import { askName } from "../menus/name-entry.tsx";
import { useCommands } from "../menus/navigation.ts";
import { ask, confirm, useMainFocus } from "../menus/panel.tsx";
import { notify } from "../notices.tsx";
import { leaveFor, replace } from "../routes.ts";
import { Controls } from "../screens/controls.tsx";
import { Help } from "../screens/help.tsx";
import { Options } from "../screens/options.tsx";
import { savingFailed } from "../storage/trouble.ts";
import { lockPointer } from "./pointer-lock.ts";
import { modeText } from "./record.ts";
import type { Run } from "./run.ts";

export const showHelp = (game: Game): void => ask(<Help game={game} />);

export function Pause({ run, again }: { run: Run; again: string }): JSX.Element {
  const { game } = run;
  const { level } = run.timeline.standing;
  const resume = (): void =>
    void lockPointer(game).then((ready) =>
      ready
        ? run.resume()
        : notify("The browser needs a moment to take the mouse again. Click Resume once more."),
    );
  const save = (): void =>
    askName({
      title: "Name this save",
      value: `Level ${level}`,
      onDone: (title) =>
        void run
          .saveAs(title)
          .then((saved) => notify(saved ? `Saved as “${title}”.` : "It could not be saved.")),
    });
  const restart = (): void =>
    confirm("Start again?", "This game ends here, and its score stands.", {
      "Start again": () => {
        run.finish();
        replace(again);
      },
    });
  const quit = (): void =>
    confirm(
      "Leave this game?",
      `${savingFailed() ? "Storage has failed, so it may be lost" : "It is saved, so you can continue it later"}. Or end it now, and see the results.`,
      { "Save and leave": () => leaveFor(`#/${game.rules.id}`), "End game": () => run.finish() },
      "Stay",
    );
  useCommands({ back: resume, p: resume, start: resume, h: () => showHelp(game) });
  useMainFocus();
  return (
    <div class="screen veil">
      <div class="centre">
        <h1 class="heading">Paused</h1>
        <p class="dim">
          {game.about.title} · {modeText(game, run.record.value)}
        </p>
        <div class="menu">
          <button class="main" data-main onClick={resume}>
            Resume
          </button>
          <button onClick={save}>Save</button>
          <button onClick={restart}>Restart</button>
          <button onClick={() => ask(<Options />)}>Options</button>
          <button onClick={() => ask(<Controls game={game} />)}>Controls</button>
          <button onClick={() => showHelp(game)}>Help</button>
          <button onClick={quit}>Quit</button>
        </div>
      </div>
    </div>
  );
}
