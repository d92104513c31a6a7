import * as v from "valibot";
import { Name } from "../../../core/replay.ts";
import { Drawer } from "../../storage/drawer.ts";

const Identity = v.object({
  /** Whoever has it is this player. */
  token: v.string(),
  /** The public name, once there is one. */
  name: v.nullable(Name),
  /** The server has yet to hear of `name`. */
  renamed: v.boolean(),
  /** Null until the player has answered. */
  publishing: v.nullable(v.boolean()),
});
export type Identity = v.InferOutput<typeof Identity>;

/** By profile. Storage belongs to the page's address, so each server has its own. No export includes it. */
export const identities = new Drawer("identities", Identity);

export const declined = (profile: string): boolean => identities.get(profile)?.publishing === false;
