import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ROOMS_API } from "../../../core/match-protocol.ts";
import type { GameProps } from "../../arcade.ts";
import { Panel, useMainFocus } from "../../menus/panel.tsx";
import { useLoaded } from "../../menus/widgets.tsx";
import { address, amend, leaveFor, replace, route } from "../../routes.ts";
import { Playing } from "./playing.tsx";
import { roomPath } from "./requests.ts";
import { Visit } from "./visit.ts";
import { WaitingRoom } from "./waiting-room.tsx";
import "./matches.css";

function Outside({ game, problem }: GameProps & { problem: string | undefined }): JSX.Element {
  useMainFocus(problem);
  return (
    <Panel title={problem ? "Not connected" : "Connecting…"} about={game.about.title} narrow>
      {problem && (
        <div class="stack">
          <p role="alert">{problem}</p>
          <button class="main" data-main onClick={() => leaveFor(`#/${game.rules.id}/online`)}>
            Online menu
          </button>
          <button onClick={() => replace(location.hash)}>Try again</button>
        </div>
      )}
    </Panel>
  );
}

/** `?code=CODE` joins a room, `?quick` finds one, and with neither it opens one. */
export function Room({ game }: GameProps): JSX.Element {
  const visit = useMemo(() => new Visit(game), []);
  const opened = useLoaded(() => {
    const { query } = route.peek();
    const code = query.get("code");
    if (code !== null) return visit.open(roomPath(code));
    return query.has("quick") ? visit.open(ROOMS_API.quick) : visit.open(ROOMS_API.rooms, { hosting: true });
  });
  useLayoutEffect(() => () => visit.close(), []);

  const view = visit.view.value;
  const match = visit.match.value;
  const code = view?.code;
  // From here a reload comes back to this room, and the address bar holds the link to share.
  useLayoutEffect(() => {
    if (code) amend(address(`${game.rules.id}/room`, { code }));
  }, [code]);

  if (view && match) return <Playing key={match} visit={visit} view={view} match={match} />;
  const problem = opened && "problem" in opened ? opened.problem : visit.line.closed.value;
  return view && !problem ? (
    <WaitingRoom visit={visit} view={view} />
  ) : (
    <Outside game={game} problem={problem} />
  );
}
