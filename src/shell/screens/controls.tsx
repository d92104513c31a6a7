import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readOptions } from "../../core/options.ts";
import { PAD } from "../../stage/input/gamepads.ts";
import type { Binding } from "../../stage/input/seat.ts";
import type { GameProps } from "../arcade.ts";
import { actionsOf, bindingKey, bindingOf, givePad, padOwners, type Person } from "../bindings.ts";
import { keyName, padName } from "../control-names.tsx";
import { hands } from "../devices.ts";
import { captor } from "../menus/navigation.ts";
import { ask, confirm, Panel } from "../menus/panel.tsx";
import { Picker, Row } from "../menus/widgets.tsx";
import { closeDialog } from "../routes.ts";
import { storedBindings } from "../storage/choices.ts";

type Kind = keyof Binding;

const NAMES: Readonly<Record<Kind, (control: string) => string>> = { keys: keyName, pad: padName };
/** The browser's and the shell's own. */
const RESERVED = /^(Escape|Tab|F\d+|Meta.*|)$/;

/** Waits for one key or pad control. Esc or Start gives up. */
function Listen({
  title,
  kind,
  onHeard,
}: {
  title: string;
  kind: Kind;
  onHeard(control: string, pad: number): void;
}): JSX.Element {
  useLayoutEffect(() => {
    const stop = new AbortController();
    const heard = (control: string, pad = -1): void => {
      stop.abort();
      void closeDialog().then(() => PAD.start.includes(control) || onHeard(control, pad));
    };
    captor.value = { owns: (code) => kind === "keys" && !RESERVED.test(code), everything: true };
    addEventListener(
      "keydown",
      ({ code, repeat }) => kind === "keys" && !repeat && !RESERVED.test(code) && heard(code),
      stop,
    );
    const stopPads = hands.listen((event) => {
      if (event.type === "pad" && event.down && !stop.signal.aborted)
        heard(kind === "pad" ? event.control : PAD.start[0]!, event.pad);
    });
    return () => {
      stop.abort();
      stopPads();
      captor.value = undefined;
    };
  }, []);
  return (
    <Panel title={title} narrow>
      <p>
        {kind === "keys" ? "Press a key." : "Press a button or push a stick on the gamepad."} Esc or Start
        cancels.
      </p>
    </Panel>
  );
}

/** Many keyboards miss some keys when several are down. This shows which get through. */
function KeyTest(): JSX.Element {
  const down = useSignal<readonly string[]>([]);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const set = (name: string, held: boolean): void =>
      void (down.value = [...down.value.filter((other) => other !== name), ...(held ? [name] : [])]);
    captor.value = { owns: (code) => !RESERVED.test(code) };
    addEventListener("keydown", ({ code, repeat }) => repeat || set(code, true), stop);
    addEventListener("keyup", ({ code }) => set(code, false), stop);
    const stopPads = hands.listen((event) => {
      if (event.type === "away") down.value = [];
      if (event.type === "pad" && event.down && PAD.east.includes(event.control)) void closeDialog();
    });
    return () => {
      stop.abort();
      stopPads();
      captor.value = undefined;
    };
  }, []);
  return (
    <Panel title="Key test" narrow>
      <p>
        Hold down together all the keys that you will play with. If one does not show, this keyboard cannot
        send it with the others, so choose another. Esc goes back.
      </p>
      <p class="key-test" role="status">
        {down.value.map((code) => (
          <kbd key={code}>{keyName(code)}</kbd>
        ))}
      </p>
    </Panel>
  );
}

function mostPeople({ game: { rules } }: GameProps): number {
  const { mode } = rules.fields;
  const modes = mode?.kind === "choice" ? mode.choices.map(({ value }) => ({ mode: value })) : [{}];
  return Math.max(...modes.map((options) => rules.seats(readOptions(rules.fields, options)).max));
}

export function Controls({ game }: GameProps): JSX.Element {
  const person = useSignal<Person>("alone");
  const who = person.value;
  const actions = actionsOf(game);
  const most = mostPeople({ game });
  const sharers = most > 1 ? Array.from({ length: most }, (_, index) => index) : [];
  const personName = (each: Person): string => (each === "alone" ? "Playing alone" : `Player ${each + 1}`);

  const store = (owner: Person, name: string, kind: Kind, controls: readonly string[]): void => {
    const { keys, pad }: Binding = { ...bindingOf(game, owner, name), [kind]: controls };
    storedBindings.set(bindingKey(game, owner, name), { keys: [...keys], pad: [...pad] });
  };
  const bind = (name: string, kind: Kind, control: string): void => {
    // People share one keyboard, but each has their own pad.
    const others = (who === "alone" || kind === "pad" ? [who] : sharers).flatMap((owner) =>
      Object.keys(actions).map((other) => ({ owner, other })),
    );
    const clash = others.find(
      ({ owner, other }) =>
        (owner !== who || other !== name) && bindingOf(game, owner, other)[kind].includes(control),
    );
    if (!clash) return store(who, name, kind, [control]);
    const { owner, other } = clash;
    const use = `${actions[other]?.label}${owner === who ? "" : ` for ${personName(owner)}`}`;
    confirm("Already in use", `${NAMES[kind](control)} is set to ${use}.`, {
      Swap: () => {
        const freed = bindingOf(game, who, name)[kind].slice(0, 1);
        store(
          owner,
          other,
          kind,
          bindingOf(game, owner, other)[kind].flatMap((each) => (each === control ? freed : [each])),
        );
        store(who, name, kind, [control]);
      },
    });
  };
  // Everyone's at once, or a default could clash with a key that someone else took.
  const restore = (): void => {
    for (const owner of who === "alone" ? [who] : sharers)
      for (const name of Object.keys(actions)) storedBindings.set(bindingKey(game, owner, name), undefined);
  };
  const cell = (name: string, label: string, kind: Kind): JSX.Element => {
    const text = bindingOf(game, who, name)[kind].map(NAMES[kind]).join(", ") || "None";
    return (
      <button
        class="binding"
        aria-label={`${label}, ${kind === "keys" ? "key" : "gamepad"}: ${text}`}
        onClick={() =>
          ask(<Listen title={label} kind={kind} onHeard={(control) => bind(name, kind, control)} />)
        }
      >
        <small>{kind === "keys" ? "Key" : "Gamepad"}</small>
        {text}
      </button>
    );
  };
  const pad = [...padOwners.value].find(([, owner]) => owner === who)?.[0];
  return (
    <Panel title="Controls" about={game.about.title}>
      {sharers.length > 0 && (
        <Picker
          label="Whose controls"
          choices={(["alone", ...sharers] as Person[]).map((each) => ({
            value: String(each),
            label: personName(each),
          }))}
          value={String(who)}
          onPick={(value) => (person.value = value === "alone" ? value : Number(value))}
        />
      )}
      {game.controls.pointer && (
        <Row
          label={game.controls.pointer.label}
          hint="With the mouse or a finger. A right click pauses. Sensitivity is in Options."
        />
      )}
      {Object.entries(actions).map(([name, { label, click }]) => (
        <Row key={name} label={label} hint={click && "A click or a tap does it too"}>
          {cell(name, label, "keys")}
          {cell(name, label, "pad")}
        </Row>
      ))}
      {who !== "alone" && (
        <Row
          label={pad === undefined ? "No gamepad yet" : `Gamepad ${pad + 1}`}
          hint="In a game, a spare pad joins when one of its buttons is pressed."
        >
          <button
            onClick={() =>
              ask(<Listen title="Whose gamepad" kind="pad" onHeard={(_, index) => givePad(index, who)} />)
            }
          >
            Choose a gamepad
          </button>
        </Row>
      )}
      <div class="buttons">
        <button onClick={() => ask(<KeyTest />)}>Key test</button>
        <button onClick={restore}>Restore defaults</button>
      </div>
    </Panel>
  );
}
