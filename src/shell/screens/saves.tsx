import type { JSX } from "preact";
import type { GameProps } from "../arcade.ts";
import { confirm, Panel } from "../menus/panel.tsx";
import { LongList } from "../menus/widgets.tsx";
import { address } from "../routes.ts";
import { dropRecording } from "../storage/library.ts";
import { KEEP, savedGames } from "../storage/standings.ts";
import { RunRow } from "./run-row.tsx";

export function Saves({ game }: GameProps): JSX.Element {
  const { id } = game.rules;
  return (
    <Panel title="Saved games" about={game.about.title}>
      <p class="dim">
        A game saves itself as you play. Your last one stays, and older ones stay while they are among your
        latest {KEEP.latest} runs. A named save stays for good; once its game has moved on, loading it starts
        a practice run.
      </p>
      <LongList
        items={savedGames(id)}
        empty="Nothing to continue yet. Leave a game at any time, or choose Save while paused, and it will be here."
      >
        {(run) => (
          <RunRow key={run.id} game={game} run={run}>
            <a class="button" href={address(`${id}/play`, { run: run.id })}>
              {run.title ? "Load" : "Continue"}
            </a>
            <button
              onClick={() =>
                confirm("Delete this saved game?", "It cannot be brought back.", {
                  Delete: () => void dropRecording(run.id),
                })
              }
            >
              Delete
            </button>
          </RunRow>
        )}
      </LongList>
    </Panel>
  );
}
