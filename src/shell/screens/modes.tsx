import type { JSX } from "preact";
import { SKILLS } from "../../core/game.ts";
import { clamp } from "../../core/geometry.ts";
import { ownerOf } from "../../core/match-options.ts";
import { type Field, type Options, type OptionValue, readOptions } from "../../core/options.ts";
import { boardOf } from "../../core/rules.ts";
import type { GameProps } from "../arcade.ts";
import { applies, Form } from "../menus/form.tsx";
import { askName } from "../menus/name-entry.tsx";
import { useCommands } from "../menus/navigation.ts";
import { Panel } from "../menus/panel.tsx";
import { Picker, Row } from "../menus/widgets.tsx";
import { complain } from "../notices.tsx";
import { fillLineup, playAddress, usualChoice } from "../play/launch.ts";
import { replace } from "../routes.ts";
import { lastChoice, presets } from "../storage/choices.ts";
import { me, nameOf, people } from "../storage/profiles.ts";

/** Options after one is changed. A choice that is a preset also resets whatever presets set. */
function changed(
  fields: Readonly<Record<string, Field>>,
  options: Options,
  key: string,
  value: OptionValue,
): Options {
  const reset = new Set<string>();
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind !== "choice" || (name !== key && !reset.has(name))) continue;
    for (const choice of field.choices)
      for (const target of Object.keys(choice.sets ?? {})) reset.add(target);
  }
  return readOptions(
    fields,
    Object.fromEntries([...Object.entries(options).filter(([name]) => !reset.has(name)), [key, value]]),
  );
}

interface SettingUp extends GameProps {
  options: Options;
  onChange(options: Options): void;
}

/** A game's own options, with the rare ones folded away beside the presets that the player saved. */
export function GameOptions({
  game,
  options,
  onChange,
  children,
}: SettingUp & { children?: JSX.Element | false }): JSX.Element {
  const { id, fields } = game.rules;
  const form = (advanced: boolean): JSX.Element => (
    <Form
      fields={fields}
      values={options}
      only={(field) => ownerOf(field) === undefined && !!field.advanced === advanced}
      onChange={(key, value) => onChange(changed(fields, options, key, value))}
    />
  );
  const saved = [...presets.all].filter(([key]) => key.startsWith(`${id}/`));
  return (
    <>
      {form(false)}
      {children}
      {saved.map(([key, preset]) => (
        <Row key={key} label={key.slice(id.length + 1)} hint="Your preset">
          <button
            onClick={() => void Promise.try(() => onChange(readOptions(fields, preset))).catch(complain)}
          >
            Use
          </button>
          <button onClick={() => presets.set(key, undefined)}>Delete</button>
        </Row>
      ))}
      {Object.values(fields).some((field) => field.advanced && applies(field.when, options)) && (
        <details>
          <summary>More</summary>
          {form(true)}
          <div class="buttons">
            <button
              onClick={() =>
                askName({
                  title: "Name this preset",
                  onDone: (name) => presets.set(`${id}/${name}`, options),
                })
              }
            >
              Save as a preset
            </button>
            <button onClick={() => onChange(readOptions(fields))}>Restore defaults</button>
          </div>
        </details>
      )}
    </>
  );
}

/** The options that belong to one seat, such as its ship. */
export function SeatOptions({ game, options, seat, onChange }: SettingUp & { seat: number }): JSX.Element {
  const { fields } = game.rules;
  return (
    <Form
      fields={fields}
      values={options}
      only={(field) => ownerOf(field) === seat}
      onChange={(key, value) => onChange(changed(fields, options, key, value))}
    />
  );
}

export function Modes({ game }: GameProps): JSX.Element {
  const { rules, about } = game;
  const { options, lineup } = usualChoice(game);
  const choose = (next: Options, sitters: readonly string[], count = sitters.length): void => {
    const { min, max } = rules.seats(next);
    // Stored as "person", so that the seat follows a change of profile.
    const filled = fillLineup(sitters, clamp(count, min, max)).map((sitter) =>
      sitter === me.value ? "person" : sitter,
    );
    lastChoice.set(rules.id, { options: next, lineup: filled });
  };
  const onChange = (next: Options): void => choose(next, lineup);
  const seat = (index: number, sitter: string): void =>
    choose(
      options,
      lineup.map((other, each) =>
        each === index
          ? sitter
          : other === sitter && !SKILLS.some((skill) => skill === sitter)
            ? lineup[index]!
            : other,
      ),
    );
  const play = (): void => replace(playAddress(game, options, lineup));
  useCommands({ start: play });

  const { min, max } = rules.seats(options);
  const counts = Array.from({ length: max - min + 1 }, (_, i) => ({
    value: String(min + i),
    label: String(min + i),
  }));
  const sitters = [...people(lineup.length), ...SKILLS].map((value) => ({ value, label: nameOf(value) }));
  const ranked = boardOf(rules, { seats: lineup.length, options });
  return (
    <Panel title="Modes" about={about.title}>
      <GameOptions game={game} options={options} onChange={onChange}>
        <>
          {max > min && (
            <Row label="Players">
              <Picker
                label="Players"
                choices={counts}
                value={String(lineup.length)}
                onPick={(count) => choose(options, min > 1 ? lineup : [...lineup, "person"], Number(count))}
              />
            </Row>
          )}
          {lineup.length > 1 &&
            lineup.map((sitter, index) => {
              const { name = `Seat ${index + 1}`, colour } = about.seats?.[index] ?? {};
              return (
                <div key={index} class="seat" style={{ "--accent": colour }}>
                  <Row label={name} hint="A person, or the AI at one of four skills">
                    <Picker
                      label={name}
                      choices={sitters}
                      value={sitter}
                      onPick={(value) => seat(index, value)}
                    />
                  </Row>
                  <SeatOptions game={game} options={options} seat={index} onChange={onChange} />
                </div>
              );
            })}
        </>
      </GameOptions>
      <div class="launch">
        <p class="dim small">
          {ranked
            ? `High scores: ${ranked.label}`
            : rules.boards.length > 0 && "These choices have no high score table."}
        </p>
        <button class="main" data-main onClick={play}>
          Play
        </button>
      </div>
    </Panel>
  );
}
