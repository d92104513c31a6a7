// The ways into a room.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readMatchOptions } from "../../../core/match-options.ts";
import { tidyCode } from "../../../core/match-protocol.ts";
import type { GameProps } from "../../arcade.ts";
import { askName } from "../../menus/name-entry.tsx";
import { Panel, useMainFocus } from "../../menus/panel.tsx";
import { Problem, Row, useLoaded } from "../../menus/widgets.tsx";
import { complain } from "../../notices.tsx";
import { address, go, replace, route } from "../../routes.ts";
import { askOwnName, ownName } from "./own-name.ts";
import { findVenue, request, roomPath } from "./requests.ts";

/** A code is good at any game's door. */
async function addressOf(code: string): Promise<string> {
  const { game } = await request<{ game: string }>(roomPath(code));
  return address(`${game}/room`, { code: tidyCode(code) });
}

function askCode(value = ""): void {
  const onDone = (code: string): void =>
    void addressOf(code).then(go, (error: unknown) => {
      complain(error);
      askCode(code);
    });
  askName({ title: "Room code", value, onDone });
}

export function Door({ game: { rules, about } }: GameProps): JSX.Element {
  const venue = useLoaded(() => (readMatchOptions(rules), findVenue()));
  const problem = venue && "problem" in venue ? venue.problem : undefined;
  useMainFocus(problem);
  const room = `${rules.id}/room`;
  return (
    <Panel title="Play online" about={about.title} narrow>
      {problem ? (
        <div class="stack">
          <p role="alert">{problem}</p>
          <a class="button main" data-main href={`#/${rules.id}/modes`}>
            Play here
          </a>
          <button onClick={() => replace(location.hash)}>Try again</button>
        </div>
      ) : (
        <>
          <div class="stack">
            <a class="button main" data-main href={address(room)}>
              Host a room
            </a>
            <button onClick={() => askCode()}>Join by code</button>
            <a class="button" href={address(room, { quick: true })}>
              Quick match
            </a>
          </div>
          <Row label={ownName() || "Guest"} hint="The name that the others see">
            <button onClick={() => askOwnName()}>Change name</button>
          </Row>
        </>
      )}
    </Panel>
  );
}

/** `#/join?code=CODE` finds the room's game. */
export function Join(): JSX.Element | null {
  const found = useLoaded(() => addressOf(route.peek().query.get("code") ?? ""));
  useLayoutEffect(() => {
    if (found && "value" in found) replace(found.value);
  }, [found]);
  return found && "problem" in found ? <Problem text={found.problem} /> : null;
}
