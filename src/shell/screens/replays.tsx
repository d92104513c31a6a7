import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Game } from "../../core/game.ts";
import { Panel } from "../menus/panel.tsx";
import { LongList, Picker } from "../menus/widgets.tsx";
import { address } from "../routes.ts";
import { KEEP, newestFirst } from "../storage/standings.ts";
import { pickAndOpen } from "./options.tsx";
import { RunRow, Star } from "./run-row.tsx";

const STARRED = "★";

export function Replays({ games }: { games: readonly Game[] }): JSX.Element {
  const filter = useSignal("");
  const byId = new Map(games.map((game) => [game.rules.id, game]));
  const choices = [
    { value: "", label: "All" },
    { value: STARRED, label: "Starred" },
    ...(games.length > 1 ? games.map(({ rules, about }) => ({ value: rules.id, label: about.title })) : []),
  ];
  const shown = newestFirst.value.filter(
    (run) =>
      run.kept &&
      !run.title &&
      byId.has(run.game) &&
      (filter.value === STARRED ? run.starred : [run.game, ""].includes(filter.value)),
  );
  return (
    <Panel title="Replays">
      <p class="dim">
        Every run is recorded. Your bests and high scores, those you star, and the latest {KEEP.latest} are
        kept.
      </p>
      <div class="spread">
        <Picker
          label="Show"
          choices={choices}
          value={filter.value}
          onPick={(value) => (filter.value = value)}
        />
        <button onClick={pickAndOpen}>Open a file</button>
      </div>
      <LongList items={shown} empty="No replays here yet. Play a game, or drop a replay file on this page.">
        {(run) => (
          <RunRow key={run.id} game={byId.get(run.game)!} run={run}>
            <a class="button" href={address(`${run.game}/watch`, { run: run.id })}>
              Watch
            </a>
            <Star id={run.id} />
          </RunRow>
        )}
      </LongList>
    </Panel>
  );
}
