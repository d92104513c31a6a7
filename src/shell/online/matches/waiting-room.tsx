import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { matchFields, ownerOf, QUORUM } from "../../../core/match-options.ts";
import type { RoomView } from "../../../core/match-protocol.ts";
import { type Field, type Fields, type Options, readOptions } from "../../../core/options.ts";
import { applies } from "../../menus/form.tsx";
import { useCommands } from "../../menus/navigation.ts";
import { Panel } from "../../menus/panel.tsx";
import { Row } from "../../menus/widgets.tsx";
import { GameOptions, SeatOptions } from "../../screens/modes.tsx";
import { Invitation } from "./invitation.tsx";
import { askOwnName, ownName } from "./own-name.ts";
import type { Visit } from "./visit.ts";

export interface InRoom {
  visit: Visit;
  view: RoomView;
}

const names = new Intl.ListFormat("en");

/** What the next match is waiting for. */
export function waitingText({ visit, view: { players, seat, quick, options } }: InRoom): string {
  const mending = visit.line.mending.value;
  if (mending !== null) return `Connection lost. Trying again for ${mending} s…`;
  if (players.length < Math.max(QUORUM, visit.game.rules.seats(options).min))
    return quick ? "Looking for another player…" : "Waiting for another player…";
  const late = players.flatMap(({ ready, name }, each) => (ready ? [] : [each === seat ? "you" : name]));
  return `Waiting for ${names.format(late)}`;
}

function valueText(field: Field, value: Options[string] | undefined): string {
  if (field.kind === "choice") return field.choices.find((each) => each.value === value)?.label ?? "";
  if (field.kind === "number") return `${value} ${field.unit ?? ""}`;
  return value ? "On" : "Off";
}

/** The host's choices, for the others to read. Those under "More" are listed only if they were changed. */
function Terms({ fields, options }: { fields: Fields; options: Options }): JSX.Element {
  const plain = Object.entries(options).filter(([key]) => !fields[key]?.advanced);
  const usual = readOptions(fields, Object.fromEntries(plain));
  const told = Object.entries(fields).filter(
    ([key, field]) =>
      field.kind !== "level" &&
      ownerOf(field) === undefined &&
      applies(field.when, options) &&
      (!field.advanced || options[key] !== usual[key]),
  );
  return (
    <dl class="scoring terms">
      {told.map(([key, field]) => (
        <div key={key}>
          <dt>{field.label}</dt>
          <dd>{valueText(field, options[key])}</dd>
        </div>
      ))}
    </dl>
  );
}

export function WaitingRoom({ visit, view }: InRoom): JSX.Element {
  const { line } = visit;
  const { rules, about } = visit.game;
  const game = useMemo(() => ({ ...visit.game, rules: { ...rules, fields: matchFields(rules)! } }), []);
  const { fields } = game.rules;
  const { players, seat, spectators } = view;
  const options = visit.draft.value ?? view.options;
  const choosing = { game, options, onChange: (next: Options) => visit.choose(next) };
  const free = rules.seats(view.options).max - players.length;
  const ready = seat !== null && !!players[seat]?.ready;
  const toggleReady = (): void => line.send("ready", !ready);
  useCommands({ start: toggleReady });

  const seats = players.map((player, index) => {
    const own = index === seat;
    const picks = Object.entries(fields).filter(([, field]) => !own && ownerOf(field) === index);
    const facts = [
      own && "You",
      index === 0 && "Host",
      ...picks.map(([key, field]) => valueText(field, options[key])),
      player.ping !== null && `${player.ping} ms`,
    ];
    const state = player.presence === "dropped" ? "Reconnecting…" : player.ready ? "Ready" : "Not ready";
    return (
      <div key={index} class="seat" style={{ "--accent": about.seats?.[index]?.colour }}>
        <Row label={player.name} hint={facts.filter(Boolean).join(" · ")}>
          {own && (
            <button onClick={() => askOwnName(() => line.send("rename", ownName()))}>Change name</button>
          )}
          <span class={player.ready ? "readiness ready" : "readiness"}>{state}</span>
        </Row>
        {own && <SeatOptions {...choosing} seat={index} />}
      </div>
    );
  });
  const others = [
    free > 0 && `${free} ${free === 1 ? "seat" : "seats"} free`,
    spectators > 0 && `${spectators} watching`,
  ];

  return (
    <Panel title={view.quick ? "Quick match" : "Room"} about={about.title}>
      <Invitation code={view.code} />
      <h2>Players</h2>
      <div class="list players">{seats}</div>
      <div class="spread">
        <p class="dim">{others.filter(Boolean).join(" · ")}</p>
        {seat !== null && <button onClick={() => line.send("sit", false)}>Just watch</button>}
      </div>
      <h2>{seat === 0 ? "Your match" : "The host’s match"}</h2>
      {seat === 0 ? <GameOptions {...choosing} /> : <Terms fields={fields} options={options} />}
      <div class="launch">
        <p class="dim small" role="status">
          {waitingText({ visit, view })}
        </p>
        <button
          class={ready ? undefined : "main"}
          data-main
          aria-disabled={seat === null && free <= 0}
          onClick={seat === null ? () => line.send("sit", true) : toggleReady}
        >
          {seat === null ? "Take a seat" : ready ? "Wait, not yet" : "Ready"}
        </button>
      </div>
    </Panel>
  );
}
