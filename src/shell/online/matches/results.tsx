import type { ComponentChildren, JSX } from "preact";
import { clock } from "../../../core/format.ts";
import { MATCH_LIMITS } from "../../../core/match-protocol.ts";
import { useCommands } from "../../menus/navigation.ts";
import { useMainFocus } from "../../menus/panel.tsx";
import { complain } from "../../notices.tsx";
import { areRivals, Outcome, useListening } from "../../play/results.tsx";
import { address, leaveFor } from "../../routes.ts";
import { saveReplay } from "../../transfers.ts";
import type { Match } from "./match.ts";
import type { Visit } from "./visit.ts";
import { type InRoom, waitingText } from "./waiting-room.tsx";

export interface InMatch extends InRoom {
  match: Match;
}

export function leaveRoom({ line, game }: Visit): void {
  line.leave();
  leaveFor(`#/${game.rules.id}/online`);
}

/** Why a match stopped short, if it did. */
function verdictOf({ ending, names, seat, timeline }: Match): string | undefined {
  if (!ending || timeline.standing.over) return undefined;
  const who = "seat" in ending && (ending.seat === seat ? "You" : names[ending.seat]);
  if (ending.reason === "too-long") return `Stopped at the limit of ${clock(MATCH_LIMITS.matchTicks)}`;
  return who ? `${who} ${ending.reason === "left" ? "left" : "ended"} the match` : "Cut short";
}

/** What comes after a match: another, or the way out. */
function Afterwards({
  visit,
  view,
  match,
  children,
}: InMatch & { children: ComponentChildren }): JSX.Element {
  const { game, line } = visit;
  const { record } = match.keeper;
  const closed = line.closed.value;
  const canRematch = !closed && view.seat !== null && view.players.length > 1;
  const ready = canRematch && view.players[view.seat!]!.ready;
  const rematch = (): void => line.send("ready", !ready);
  const toRoom = (): void => void (visit.match.value = undefined);

  const listening = useListening();
  useCommands({
    back: () => listening && (closed ? leaveRoom(visit) : toRoom()),
    start: () => listening && rematch(),
  });
  useMainFocus(listening, canRematch, closed);

  const main = { class: "main", "data-main": true };
  const again = areRivals(game, record) ? "Rematch" : "Again";
  return (
    <div class="screen veil" inert={!listening}>
      <div class="centre results">
        {children}
        <div class="buttons">
          {canRematch && (
            <button {...(!ready && main)} onClick={rematch}>
              {ready ? "Wait, not yet" : again}
            </button>
          )}
          {!closed && (
            <button {...(!canRematch && main)} onClick={toRoom}>
              Room
            </button>
          )}
          {record.ticks > 0 && (
            <>
              <a class="button" href={address(`${record.game}/watch`, { run: record.id })}>
                Watch replay
              </a>
              <button onClick={() => void saveReplay(game, match.timeline, match.names).catch(complain)}>
                Share
              </button>
            </>
          )}
          <button {...(closed && main)} onClick={() => leaveRoom(visit)}>
            Leave
          </button>
        </div>
        <p class={closed ? undefined : "dim"} role="status">
          {closed ?? waitingText({ visit, view })}
        </p>
      </div>
    </div>
  );
}

export function MatchResults(props: InMatch): JSX.Element {
  const { visit, match } = props;
  return (
    <Afterwards {...props}>
      <Outcome
        game={visit.game}
        timeline={match.timeline}
        record={match.keeper.record}
        verdict={verdictOf(match)}
      />
    </Afterwards>
  );
}

export function Desync(props: InMatch): JSX.Element {
  return (
    <Afterwards {...props}>
      <h1 class="verdict">Out of step</h1>
      <p role="alert">
        By {clock(props.match.timeline.tick)} the screens no longer agreed about the game, so it was stopped
        here and does not count. If it happens again, reload on every screen.
      </p>
    </Afterwards>
  );
}
