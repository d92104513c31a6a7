import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RunProps } from "../../arcade.ts";
import { obstacle, ofInterest } from "./claims.ts";

const SHOWN_MS = 5000;

/** Warns only of what would be a surprise. Whoever chose bots, company or custom options was told in Modes. */
export function RunNotice({ game, record }: RunProps): JSX.Element | null {
  const hopeful = record.ticks === 0 && (record.board !== null || record.daily !== null);
  const [start, setStart] = useState(hopeful ? record : undefined);
  useEffect(() => {
    const timer = setTimeout(() => setStart(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const why = start && ofInterest(game, start) && obstacle(start);
  return why ? (
    <span class="chip" role="status">
      Not ranked online: {why}
    </span>
  ) : null;
}
