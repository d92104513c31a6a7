// Keeping a profile's identity and seeds in step with the server.
import * as v from "valibot";
import { API, BOARD_LIMITS, newToken, Player, PlayerName, Seeds } from "../../../core/board-api.ts";
import { askName } from "../../menus/name-entry.tsx";
import { notify } from "../../notices.tsx";
import { profiles } from "../../storage/profiles.ts";
import { changeHand } from "./hand.ts";
import { type Identity, identities } from "./identities.ts";
import { call, callFor, failedWith } from "./server.ts";

const HAND = {
  full: 12,
  low: 8,
  /** The rest of a seed's life is for finishing its run, and sending it. */
  lifeMs: BOARD_LIMITS.seedLifeMs / 2,
} as const;

const NAMELESS = { name: null, renamed: false } as const;

/** Makes an identity first, if the profile has none. */
export function amendIdentity(profile: string, change: Partial<Identity>): Identity {
  const identity = {
    ...(identities.get(profile) ?? { token: newToken(), ...NAMELESS, publishing: null }),
    ...change,
  };
  identities.set(profile, identity);
  return identity;
}

/** Asks for a public name. With `publishing: true`, giving one is the player's consent. */
export function askPublicName(
  profile: string,
  change: Pick<Identity, "publishing">,
  onNamed?: (name: string) => void,
): void {
  askName({
    title: "Your public name",
    value: identities.get(profile)?.name ?? profiles.get(profile)?.name,
    onDone(given) {
      const { success, output: name, issues } = v.safeParse(PlayerName, given);
      if (!success) return notify(issues[0].message);
      amendIdentity(profile, { ...change, name, renamed: true });
      onNamed?.(name);
    },
  });
}

/**
 * For a player whom the server no longer knows. Their removal stands until they agree again. The token
 * stays, in case the server was only started on the wrong data.
 */
export async function startAfresh(profile: string): Promise<void> {
  const { token, publishing } = identities.get(profile)!;
  amendIdentity(profile, { ...NAMELESS, publishing: publishing ? null : publishing });
  await changeHand(token, () => []).catch(() => {});
}

/** Tokens that the server has been asked about since the page loaded. */
const greeted = new Set<string>();

/** Sends a name that was changed here, or learns of one that was changed in another browser. */
export async function greet(profile: string): Promise<void> {
  const known = identities.get(profile);
  const { token, name, renamed, publishing } = known ?? amendIdentity(profile, {});
  const unchanged = (): boolean => {
    const now = identities.get(profile);
    return now?.token === token && now.name === name && now.renamed === renamed;
  };
  if (renamed) {
    await call(API.player, { method: "PUT", token, json: { name } });
    if (unchanged()) amendIdentity(profile, { renamed: false });
  } else if (known && publishing !== false && !greeted.has(token)) {
    const player = await callFor(Player, API.player, { token }).catch((error: unknown) => {
      if (!failedWith(error, 401)) throw error;
    });
    if (unchanged() && player?.name !== name)
      await (player?.name ? amendIdentity(profile, { name: player.name }) : startAfresh(profile));
  }
  greeted.add(token);
}

export async function topUp(profile: string): Promise<void> {
  const { token, publishing } = identities.get(profile)!;
  if (publishing === false) return;
  // Where storage is blocked, there is nowhere to hold them.
  const hand = await changeHand(token, (held) => held).catch(() => undefined);
  if (!hand || hand.length > HAND.low) return;
  const json = { count: HAND.full - hand.length };
  const { seeds } = await callFor(Seeds, API.seeds, { method: "POST", token, json });
  const expires = Date.now() + HAND.lifeMs;
  await changeHand(token, (held) => [...held, ...seeds.map((seed) => ({ seed, expires }))]);
}

/** Publishing stops even if the server cannot be reached. */
export async function removeEverything(profile: string): Promise<void> {
  const { token } = amendIdentity(profile, { publishing: false, renamed: false });
  await call(API.player, { method: "DELETE", token }).catch((error: unknown) => {
    if (!failedWith(error, 401)) throw error;
  });
  await startAfresh(profile);
}
