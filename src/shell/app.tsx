import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { allGames, findGame, type Game } from "../core/game.ts";
import { arcade, type GameProps } from "./arcade.ts";
import { Await, Problem } from "./menus/widgets.tsx";
import { Play, Race } from "./play/play.tsx";
import { Viewer } from "./play/viewer.tsx";
import { route } from "./routes.ts";
import { Controls } from "./screens/controls.tsx";
import { Credits } from "./screens/credits.tsx";
import { Help } from "./screens/help.tsx";
import { Levels } from "./screens/levels.tsx";
import { Modes } from "./screens/modes.tsx";
import { Options } from "./screens/options.tsx";
import { Profiles } from "./screens/profiles.tsx";
import { Replays } from "./screens/replays.tsx";
import { Saves } from "./screens/saves.tsx";
import { Scores } from "./screens/scores.tsx";
import { Goodbye } from "./screens/splash.tsx";
import { Title } from "./screens/title.tsx";

type Table<Props> = Readonly<Record<string, FunctionComponent<Props>>>;

/** At `#/NAME` for every game, and at `#/GAME/NAME` for one. */
const SCREENS: Table<{ games: readonly Game[] }> = {
  options: Options,
  replays: Replays,
  scores: Scores,
  profiles: Profiles,
  credits: Credits,
  goodbye: Goodbye,
};

/** At `#/GAME/NAME`. */
const GAME_SCREENS: Table<GameProps> = {
  "": Title,
  modes: Modes,
  play: Play,
  race: Race,
  watch: Viewer,
  saves: Saves,
  levels: Levels,
  help: Help,
  controls: Controls,
};

const lookUp = <Props,>(
  name: string,
  ...tables: (Table<Props> | undefined)[]
): FunctionComponent<Props> | undefined =>
  tables.find((table) => table && Object.hasOwn(table, name))?.[name];

function InGame({ game, page }: GameProps & { page: string }): JSX.Element {
  useLayoutEffect(() => {
    const { title } = document;
    document.title = game.about.title;
    document.body.style.setProperty("--accent", game.about.accent);
    return () => {
      document.title = title;
      document.body.style.removeProperty("--accent");
    };
  }, [game]);
  const Own = lookUp(page, GAME_SCREENS, arcade.online?.gameScreens);
  const Shared = lookUp(page, SCREENS);
  return Own ? (
    <Own game={game} />
  ) : Shared ? (
    <Shared games={[game]} />
  ) : (
    <Problem text="There is no such page." />
  );
}

function Screen({ path: [first, page = ""] }: { path: string[] }): JSX.Element {
  if (!first) return <arcade.Home />;
  const Shared = lookUp(first, SCREENS, arcade.online?.screens);
  if (Shared)
    return <Await load={() => allGames(arcade.catalog)}>{(games) => <Shared games={games} />}</Await>;
  return (
    <Await load={() => findGame(arcade.catalog, first)}>{(game) => <InGame game={game} page={page} />}</Await>
  );
}

export function App(): JSX.Element {
  const { path, visit } = route.value;
  return <Screen key={visit} path={path} />;
}
