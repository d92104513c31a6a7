import type { Field, Fields } from "../../../core/options.ts";

export type Options = {
  mode: "classic" | "remix";
  level: number;
  ships: number;
  pace: number;
  friction: boolean;
  smooth: boolean;
  gear: boolean;
  multiplier: boolean;
  pickups: number;
  hazards: number;
  mothership: number;
};

const toggle = (label: string, on = false): Field => ({ kind: "toggle", label, default: on, advanced: true });

const count = (label: string, usual: number, min: number, max: number, hint = ""): Field => ({
  kind: "number",
  label,
  default: usual,
  min,
  max,
  step: 1,
  advanced: true,
  ...(hint && { hint }),
});

export const fields: Fields<Options> = {
  mode: {
    kind: "choice",
    label: "Mode",
    default: "classic",
    choices: [
      { value: "classic", label: "Classic", hint: "Rocks, UFOs and five ships, as in 2003." },
      {
        value: "remix",
        label: "Remix",
        hint: "Pick-ups, a shield and a mothership, for one or two.",
        sets: { smooth: true, gear: true, multiplier: true, pickups: 6, hazards: 1, mothership: 5 },
      },
    ],
  },
  level: count("First level", 1, 1, 50),
  ships: count("Ships", 5, 1, 9),
  pace: count("Rock speed", 100, 50, 200, "In percent."),
  friction: toggle("Friction", true),
  smooth: toggle("Smooth turning"),
  gear: toggle("Shield and hyperspace"),
  multiplier: toggle("Accuracy multiplier"),
  pickups: count("Pick-ups", 0, 0, 50, "For every 100 rocks."),
  hazards: count("Hazards", 0, 0, 3, "Odd rocks, comets, seekers and ever more speed."),
  mothership: count("Mothership", 0, 0, 10, "Every so many levels, or 0 for never."),
};
