import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RunProps } from "../../arcade.ts";
import { obstacle, ofInterest } from "./claims.ts";
import { hasServer } from "./presence.ts";

const SHOWN_MS = 5000;

/** That a site has no server is said for one run, rather than for every one. */
let toldOfHost = false;

export function RunNotice({ game, record }: RunProps): JSX.Element | null {
  const [start, setStart] = useState(record.ticks === 0 && !toldOfHost ? record : undefined);
  useEffect(() => {
    const timer = setTimeout(() => setStart(undefined), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      toldOfHost = hasServer.peek() === false;
    };
  }, []);
  const why = start && ofInterest(game, start) && obstacle(start);
  return why ? (
    <span class="chip" role="status">
      Not ranked online: {why}
    </span>
  ) : null;
}
