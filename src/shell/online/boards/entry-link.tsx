import type { JSX } from "preact";
import type { Entry } from "../../../core/board-api.ts";
import { address } from "../../routes.ts";

export function EntryLink({ entry, to }: { entry: Entry; to: "Watch" | "Race" }): JSX.Element | null {
  return entry.hidden ? null : (
    <a class="button" href={address(`${entry.game}/${to.toLowerCase()}`, { entry: entry.id })}>
      {to}
    </a>
  );
}
