// Carrying an identity to another browser. See docs/leaderboards.md.
import * as v from "valibot";
import { PlayerName, Token } from "../../../core/board-api.ts";
import { type FileKind, pack, unpack } from "../../../core/container.ts";
import { quote, Refusal } from "../../../core/refusal.ts";
import { download, readFile } from "../../files.ts";
import { confirm } from "../../menus/panel.tsx";
import { notify } from "../../notices.tsx";
import { newId } from "../../storage/drawer.ts";
import { me, nameOf, profiles } from "../../storage/profiles.ts";
import { newestFirst } from "../../storage/standings.ts";
import { memory } from "../../storage/settings.ts";
import { claims } from "./claims.ts";
import { type Identity, identities } from "./identities.ts";

const IDENTITY: FileKind = {
  magic: "5QID",
  version: 1,
  noun: "identity file",
  maxBytes: 2 ** 14,
  maxInflatedBytes: 2 ** 14,
};

const Contents = v.object({ server: v.string(), token: Token, name: PlayerName, publishing: v.boolean() });
type Contents = v.InferOutput<typeof Contents>;

export async function saveIdentity({ token, name, publishing }: Identity): Promise<void> {
  const contents = { server: location.origin, token, name, publishing: publishing === true };
  download(`five-quarters-${location.hostname}.identity`, await pack(IDENTITY, contents, []));
}

/** Whether a profile's token stands for anything yet: a public name, or a run that could still be published. */
const inUse = (profile: string): boolean =>
  Boolean(identities.get(profile)?.name) ||
  newestFirst.value.some((run) => run.lineup[0] === profile && claims.get(run.id)?.state === "open");

function adopt({ token, name, publishing }: Contents): void {
  const profile = inUse(me.value) ? newId() : me.value;
  notify(
    profile === me.value
      ? `You are now ${name} on the leaderboards.`
      : `${name} has been added as a new profile, and is playing now.`,
  );
  if (!profiles.get(profile)) profiles.set(profile, { name });
  identities.set(profile, { token, name, renamed: false, publishing });
  memory.set("profile", profile);
}

export async function openIdentity(file: File): Promise<void> {
  const { json } = await unpack(IDENTITY, await readFile(file, IDENTITY));
  if (!v.is(Contents, json)) throw new Refusal("This identity file is damaged: its contents are not valid.");
  const [holder] = identities.all.entries().find(([, { token }]) => token === json.token) ?? [];
  if (holder) throw new Refusal(`This identity is here already, in the profile ${nameOf(holder)}.`);
  if (json.server === location.origin) return adopt(json);
  // One server can have several addresses, but any other server would learn the secret.
  confirm(
    "Is this the same server?",
    `This identity was saved at ${quote(json.server)}. Use it here only if ${location.origin} is the same server.`,
    { "Use it here": () => adopt(json) },
  );
}
