import { MATCH_LIMITS } from "../../../core/match-protocol.ts";
import { askName } from "../../menus/name-entry.tsx";
import { me, profiles } from "../../storage/profiles.ts";

/** The name that others see. It is empty for a profile that has none. */
export const ownName = (): string =>
  (profiles.get(me.value)?.name ?? "").slice(0, MATCH_LIMITS.name).toWellFormed();

export const askOwnName = (onDone?: () => void): void =>
  askName({
    title: "Your name",
    value: ownName(),
    onDone(name) {
      profiles.set(me.peek(), { name });
      onDone?.();
    },
  });
