import { dial } from "../../../core/option-fields.ts";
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
  level: dial("First level", 1, 1, 50),
  ships: dial("Ships", 5, 1, 9),
  pace: dial("Rock speed", 100, 50, 200, { unit: "%" }),
  friction: toggle("Friction", true),
  smooth: toggle("Smooth turning"),
  gear: toggle("Shield and hyperspace"),
  multiplier: toggle("Accuracy multiplier"),
  pickups: dial("Pick-ups", 0, 0, 50, { hint: "For every 100 rocks." }),
  hazards: dial("Hazards", 0, 0, 3, { hint: "Odd rocks, comets, seekers and ever more speed." }),
  mothership: dial("Mothership", 0, 0, 10, { hint: "Every so many levels, or 0 for never." }),
};
