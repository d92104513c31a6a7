import type { JSX } from "preact";
import { clamp } from "../../core/geometry.ts";
import type { Field, Fields, Options, OptionValue } from "../../core/options.ts";
import { Picker, Row } from "./widgets.tsx";

const SWITCH = [
  { value: "on", label: "On" },
  { value: "off", label: "Off" },
];
/** The most presses that it takes to go from one end of a slider to the other. */
const SLIDER_PRESSES = 60;

export const applies = (when: Options | undefined, options: Options): boolean =>
  Object.entries(when ?? {}).every(([key, value]) => options[key] === value);

function Slider({
  field,
  value,
  onChange,
}: {
  field: Field & { kind: "number" };
  value: number;
  onChange(value: number): void;
}): JSX.Element {
  const { label, min, max, step, unit = "" } = field;
  const text = `${value}${/^\w/.test(unit) ? " " : ""}${unit}`;
  const set = (next: number): void => onChange(Number(clamp(next, min, max).toPrecision(10)));
  return (
    <div class="slider">
      <button tabIndex={-1} aria-label={`Lower ${label}`} onClick={() => set(value - step)}>
        −
      </button>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={min}
        max={max}
        step={step}
        value={value}
        data-stride={Math.ceil((max - min) / step / SLIDER_PRESSES)}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
      <button tabIndex={-1} aria-label={`Raise ${label}`} onClick={() => set(value + step)}>
        +
      </button>
      <span aria-hidden="true">{text}</span>
    </div>
  );
}

interface FormProps {
  fields: Fields;
  values: Options;
  /** Which of the fields to show. */
  only?(field: Field, key: string): boolean;
  onChange(key: string, value: OptionValue): void;
}

/** Rows for a schema's fields. */
export function Form({ fields, values, only = () => true, onChange }: FormProps): JSX.Element {
  const row = ([key, field]: [string, Field]): JSX.Element | null => {
    if (field.kind === "level" || !only(field, key) || !applies(field.when, values)) return null;
    const { label } = field;
    const value = values[key];
    const chosen =
      field.kind === "choice" ? field.choices.find((choice) => choice.value === value) : undefined;
    return (
      <Row key={key} label={label} hint={chosen?.hint ?? field.hint}>
        {field.kind === "choice" && (
          <Picker
            label={label}
            choices={field.choices}
            value={String(value)}
            onPick={(next) => onChange(key, next)}
          />
        )}
        {field.kind === "toggle" && (
          <Picker
            label={label}
            choices={SWITCH}
            value={value ? "on" : "off"}
            onPick={(next) => onChange(key, next === "on")}
          />
        )}
        {field.kind === "number" && (
          <Slider field={field} value={Number(value)} onChange={(next) => onChange(key, next)} />
        )}
      </Row>
    );
  };
  return <>{Object.entries(fields).map(row)}</>;
}
