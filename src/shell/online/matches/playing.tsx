import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PlayerView } from "../../../core/match-protocol.ts";
import { useDebugView } from "../../debug.ts";
import { debugging } from "../../devices.ts";
import { useCommands } from "../../menus/navigation.ts";
import { ask, confirm, useMainFocus } from "../../menus/panel.tsx";
import { Cockpit } from "../../play/cockpit.tsx";
import { showHelp } from "../../play/pause.tsx";
import { dialogs } from "../../routes.ts";
import { Controls } from "../../screens/controls.tsx";
import { Options } from "../../screens/options.tsx";
import { canForfeit } from "./forfeit.ts";
import { Desync, type InMatch, leaveRoom, MatchResults } from "./results.tsx";

const ABSENCES: Readonly<Record<PlayerView["presence"], string | undefined>> = {
  here: undefined,
  away: "is away",
  dropped: "is reconnecting…",
  gone: "has left",
};

function Notes({ visit: { line }, view, match }: InMatch): JSX.Element {
  const mending = line.mending.value;
  if (mending !== null) {
    return (
      <span class="chip rival" role="alert">
        Connection lost. Trying again for {mending} s…
      </span>
    );
  }
  const facts = [
    line.ping.value !== null && `${line.ping.value} ms`,
    match.seat === null ? "Watching" : view.spectators > 0 && `${view.spectators} watching`,
  ].filter(Boolean);
  return (
    <>
      {facts.length > 0 && <span class="chip">{facts.join(" · ")}</span>}
      {view.players.map(
        ({ name, presence }, seat) =>
          ABSENCES[presence] &&
          seat !== match.seat && (
            <span key={seat} class="chip rival" role="status">
              <bdi>{name}</bdi> {ABSENCES[presence]}
            </span>
          ),
      )}
    </>
  );
}

function Menu({ visit, view, match, onClose }: InMatch & { onClose(): void }): JSX.Element {
  const { game } = visit;
  const end = (): void =>
    confirm(
      "End this match?",
      `It ends for everyone, and ${canForfeit(game.rules, match.timeline.setup) ? "counts as your loss" : "the score stands"}.`,
      {
        "End match": () => {
          match.askToEnd("ended");
          onClose();
        },
      },
    );
  const leave = (): void =>
    match.seat === null
      ? leaveRoom(visit)
      : confirm("Leave this match?", "You give up your seat.", { Leave: () => leaveRoom(visit) }, "Stay");
  useCommands({ back: onClose, p: onClose, start: onClose });
  useMainFocus();
  return (
    <div class="screen veil sheer">
      <div class="centre">
        <h1 class="heading">The match goes on</h1>
        <p class="dim">
          {game.about.title} · room {view.code}
        </p>
        <div class="menu">
          <button class="main" data-main onClick={onClose}>
            Resume
          </button>
          <button onClick={() => ask(<Options />)}>Options</button>
          <button onClick={() => ask(<Controls game={game} />)}>Controls</button>
          <button onClick={() => showHelp(game)}>Help</button>
          {match.seat !== null && <button onClick={end}>End match</button>}
          <button onClick={leave}>Leave</button>
        </div>
      </div>
    </div>
  );
}

/** With `?debug`, `window.arcade` shows what is drawn, and `window.arcadeMatch` how the match is faring. */
function useDebugging({ match }: Pick<InMatch, "match">): void {
  const { rollback, timeline, checks, seat, id } = match;
  useDebugView(() => {
    const { tick, state } = match.underWay ? rollback : timeline;
    return {
      screen: ["over", "desync"].includes(match.phase.peek()) ? "results" : "play",
      paused: match.phase.peek() === "counting",
      inputs: rollback.inputs,
      timeline: { tick, state, standing: timeline.rules.standing(state) },
    };
  });
  useLayoutEffect(() => {
    const get = (): object => ({
      id,
      seat,
      confirmed: timeline.tick,
      agreed: checks.agreed,
      tallies: structuredClone(timeline.tallies),
      ...rollback.counts,
    });
    if (debugging) Object.defineProperty(window, "arcadeMatch", { get, configurable: true });
  }, []);
}

export function Playing(props: InMatch): JSX.Element {
  const { visit, match } = props;
  const { game } = visit;
  const phase = match.phase.value;
  const asked = useSignal(false);
  const done = phase === "over" || phase === "desync";
  const menu = asked.value && match.underWay;
  const live = !done && !menu && dialogs.value.length === 0;
  const open = (): void => void (asked.value = true);
  useLayoutEffect(() => void (match.handsOn = live), [live]);
  useCommands({ back: open, p: open, start: open, h: () => showHelp(game) });
  useDebugging(props);

  const own = match.seat === null ? undefined : game.about.seats?.[match.seat];
  return (
    <div class={match.seat === null ? "watching" : undefined}>
      {!done && !menu && <h1 class="unseen">{game.about.title}</h1>}
      <Cockpit
        game={game}
        options={match.timeline.setup.options}
        show={match}
        seats={match.seats}
        live={live}
        running={() => match.phase.value !== "over" && match.phase.value !== "desync"}
        onMenu={open}
      >
        {match.underWay && <Notes {...props} />}
      </Cockpit>
      {phase === "counting" && live && (
        <div class="count starting" role="timer">
          {match.count}
          {own && <small style={{ color: own.colour }}>You are {own.name}</small>}
        </div>
      )}
      {menu && <Menu {...props} onClose={() => (asked.value = false)} />}
      {phase === "over" && <MatchResults {...props} />}
      {phase === "desync" && <Desync {...props} />}
    </div>
  );
}
