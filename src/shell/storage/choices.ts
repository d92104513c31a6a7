import * as v from "valibot";
import { OptionsSchema } from "../../core/replay.ts";
import { Drawer } from "./drawer.ts";

/** By game: how it was last set up. */
export const lastChoice = new Drawer(
  "choices",
  v.object({ options: OptionsSchema, lineup: v.array(v.string()) }),
);

/** By `GAME/NAME`: options that a player saved. */
export const presets = new Drawer("presets", OptionsSchema);

/** By `GAME/PLACE/ACTION`, where PLACE is `alone` or which of several people. Only what was changed. */
export const storedBindings = new Drawer(
  "bindings",
  v.object({ keys: v.array(v.string()), pad: v.array(v.string()) }),
);
