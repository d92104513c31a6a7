import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findGame, type Game } from "../../core/game.ts";
import { arcade } from "../arcade.ts";
import { focused } from "../menus/focus.ts";
import { useCommands } from "../menus/navigation.ts";
import { useMainFocus } from "../menus/panel.tsx";
import { Logo, useLoaded } from "../menus/widgets.tsx";
import { Attract } from "../play/attract.tsx";
import { usualAddress } from "../play/launch.ts";
import { address, go } from "../routes.ts";
import { me, nameOf } from "../storage/profiles.ts";
import { memory } from "../storage/settings.ts";
import { personalBest, runScoreText, toContinue } from "../storage/standings.ts";
import { DailyBar } from "./daily.tsx";
import "../styles/lobby.css";

function caption(game: Game): string {
  const unfinished = toContinue(game.rules.id, me.value);
  if (unfinished)
    return unfinished.lineup.length > 1 ? "Continue your game" : `Continue level ${unfinished.result.level}`;
  const best = personalBest(game.rules.id, me.value);
  return best ? `Best ${runScoreText(best)}` : game.about.tagline;
}

function Tile({ id, featured }: { id: string; featured: boolean }): JSX.Element {
  const outcome = useLoaded(() => findGame(arcade.catalog, id));
  const game = outcome && "value" in outcome ? outcome.value : undefined;
  const unfinished = toContinue(id, me.value);
  return (
    <li class={featured ? "tile featured" : "tile"} style={{ "--accent": game?.about.accent }} data-game={id}>
      <a href={`#/${id}`} data-main={featured || undefined}>
        {game ? <Attract game={game} withBots /> : <div class="attract" />}
        <h2>{game?.about.title ?? id}</h2>
        <p>{game ? caption(game) : outcome ? "Could not be loaded" : "Loading…"}</p>
      </a>
      {featured && game && (
        <div class="buttons">
          <a class="button" tabIndex={-1} href={`#/${id}/modes`}>
            Modes
          </a>
          <a
            class="button main"
            tabIndex={-1}
            href={unfinished ? address(`${id}/play`, { run: unfinished.id }) : usualAddress(game)}
          >
            {unfinished ? "Continue" : "Play"}
          </a>
        </div>
      )}
    </li>
  );
}

/** The game that was played last has the large tile. */
export function Lobby(): JSX.Element {
  const [ids] = useState(() =>
    Object.keys(arcade.catalog).sort(
      (a, b) => Number(b === memory.get("game")) - Number(a === memory.get("game")),
    ),
  );
  const chosen = (): string | undefined =>
    focused()?.closest<HTMLElement>("[data-game]")?.dataset.game ?? ids[0];
  useCommands({ h: () => go(`#/${chosen()}/help`), start: () => go(`#/${chosen()}`) });
  useMainFocus();
  const Online = arcade.online?.LobbyLinks;
  return (
    <div class="screen">
      <div class="lobby">
        <header>
          <h1>
            <Logo />
            Five Quarters
          </h1>
          <nav aria-label="Arcade">
            <a href="#/replays">Replays</a>
            <a href="#/scores">High scores</a>
            {Online && <Online />}
            {arcade.editor && <a href={arcade.editor}>Editor</a>}
            <a href="#/options">Options</a>
            <a class="button" href="#/profiles" aria-label={`Profile: ${nameOf(me.value)}`}>
              <bdi>{nameOf(me.value)}</bdi>
            </a>
          </nav>
        </header>
        <ul class="tiles">
          {ids.map((id, index) => (
            <Tile key={id} id={id} featured={index === 0} />
          ))}
        </ul>
        <div class="bar">
          <DailyBar />
          <ul class="hints by-keys">
            <li>
              <kbd>←</kbd>
              <kbd>→</kbd> choose
            </li>
            <li>
              <kbd>Space</kbd> play
            </li>
            <li>
              <kbd>H</kbd> help
            </li>
          </ul>
        </div>
      </div>
    </div>
  );
}
