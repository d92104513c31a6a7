import type { JSX } from "preact";
import type { GameProps } from "../arcade.ts";
import { controlHints, Hint } from "../control-names.tsx";
import { Panel } from "../menus/panel.tsx";
import { usualChoice } from "../play/launch.ts";
import { Scoring } from "./title.tsx";

export function Help({ game }: GameProps): JSX.Element {
  return (
    <Panel title="How to play" about={game.about.title}>
      <div class="card">
        <ul class="hints">
          {controlHints(game, usualChoice(game).options, "alone").map((hint) => (
            <Hint key={hint.name} hint={hint} />
          ))}
          <li class="by-keys">
            <kbd>P</kbd> Pause
          </li>
          <li class="by-keys">
            <kbd>M</kbd> Mute
          </li>
        </ul>
        <Scoring game={game} />
      </div>
      {game.about.help.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <p class="dim">
        Esc, a right click or a gamepad’s Start pauses. Hold rewind to run the game backwards; the run is then
        practice, and stays off the high scores.
      </p>
    </Panel>
  );
}
