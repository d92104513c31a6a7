import type { FunctionComponent } from "preact";
import type { Catalog, Game } from "../core/game.ts";
import type { Replay } from "../core/replay.ts";
import type { Setup } from "../core/rules.ts";
import type { RunRecord } from "./storage/runs.ts";

export interface GameProps {
  game: Game;
}

export interface RunProps extends GameProps {
  record: RunRecord;
}

export interface BoardProps extends GameProps {
  /** The id of one of the game's boards. */
  board: string;
}

/** What a build with a server behind it adds to the shell. Single files have none of it. */
export interface Online {
  /** More screens at `#/NAME` and `#/GAME/NAME`. */
  screens: Readonly<Record<string, FunctionComponent>>;
  gameScreens: Readonly<Record<string, FunctionComponent<GameProps>>>;
  TitleLinks?: FunctionComponent<GameProps>;
  LobbyLinks: FunctionComponent;
  OptionsSection: FunctionComponent;
  ScoresSection: FunctionComponent<BoardProps>;
  /** Shown as a run starts, to say whether it can go on the leaderboard. */
  RunNotice: FunctionComponent<RunProps>;
  ResultsSection: FunctionComponent<RunProps>;
  /** A seed that the server issued, for the run with this id, if one is at hand. It never waits for the network. */
  takeSeed(game: Game, setup: Omit<Setup, "seed">, profile: string, run: string): Promise<number | undefined>;
  fetchReplay(entry: string): Promise<Replay>;
}

/** What an entry point gives the shell. */
export interface Arcade {
  catalog: Catalog;
  /** The first screen: the lobby, or a single game's splash. */
  Home: FunctionComponent;
  /** Whether there is a daily challenge, which takes the whole catalog. */
  daily?: boolean;
  /** The editor's page, where the build has one. */
  editor?: string;
  /** The folder of single files to offer, where the build has one. */
  downloads?: string;
  online?: Online;
}

export const arcade: Arcade = { catalog: {}, Home: () => null };

/** The one game of a single-game build, which has no lobby. */
export function onlyGame(): string | undefined {
  const ids = Object.keys(arcade.catalog);
  return ids.length === 1 ? ids[0] : undefined;
}
