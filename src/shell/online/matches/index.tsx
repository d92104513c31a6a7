// Online matches. Only the title screen's link is loaded with the page.
import type { FunctionComponent, JSX } from "preact";
import { matchFields, readMatchOptions } from "../../../core/match-options.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { GameProps } from "../../arcade.ts";
import { Await } from "../../menus/widgets.tsx";

function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loadOrExplain = (): Promise<FunctionComponent<Props>> =>
    load().catch(() => {
      throw new Refusal("Online play could not be loaded. Check your connection, and reload the page.");
    });
  return (props) => <Await load={loadOrExplain}>{(Screen) => <Screen {...props} />}</Await>;
}

export const screens = { join: onDemand<object>(async () => (await import("./door.tsx")).Join) };

export const gameScreens = {
  online: onDemand<GameProps>(async () => (await import("./door.tsx")).Door),
  room: onDemand<GameProps>(async () => (await import("./room.tsx")).Room),
};

export function TitleLinks({ game: { rules } }: GameProps): JSX.Element | null {
  return matchFields(rules) ? (
    <a class="button" href={`#/${rules.id}/online`}>
      {rules.seats(readMatchOptions(rules)).min > 1 ? "Online" : "Online co-op"}
    </a>
  ) : null;
}
