// The leaderboards. Only what the start of a run needs is in the first load.
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Refusal } from "../../../core/refusal.ts";
import type { Online } from "../../arcade.ts";
import { route } from "../../routes.ts";
import { takeSeed } from "./claims.ts";
import { RunNotice } from "./notice.tsx";

type Rest = typeof import("./rest.ts");

const NOT_LOADED = "The leaderboards could not be loaded. Reload the page to try again.";
/** A link straight into a game has the processor to itself for this long. */
const GAME_FIRST_MS = 1000;

/** Null if it could not be loaded. */
const rest = signal<Rest | null | undefined>(undefined);

/** It is fetched before it is wanted, because the server may be gone by the end of the run. */
const loading = new Promise((resolve) =>
  setTimeout(resolve, route.peek().path[1] === "play" ? GAME_FIRST_MS : 0),
)
  .then(() => import("./rest.ts"))
  .then(
    (loaded) => (loaded.startCourier(), (rest.value = loaded)),
    () => (rest.value = null),
  );

const later =
  <Props extends object>(pick: (loaded: Rest) => FunctionComponent<Props>): FunctionComponent<Props> =>
  (props) => {
    if (!rest.value) return rest.value === null ? <p class="dim small">{NOT_LOADED}</p> : null;
    const Part = pick(rest.value);
    return <Part {...props} />;
  };

export const boards = {
  takeSeed,
  RunNotice,
  ResultsSection: later((loaded) => loaded.ResultsSection),
  ScoresSection: later((loaded) => loaded.ScoresSection),
  OptionsSection: later((loaded) => loaded.OptionsSection),
  LobbyLinks: () => (rest.value ? <rest.value.LobbyLink /> : null),
  async fetchReplay(entry) {
    const loaded = await loading;
    if (!loaded) throw new Refusal(NOT_LOADED);
    return loaded.fetchReplay(entry);
  },
} satisfies Partial<Online>;
