import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { useLoaded } from "../../menus/widgets.tsx";
import { complain, notify } from "../../notices.tsx";
import { address, onThisComputer } from "../../routes.ts";
import { findVenue } from "./requests.ts";

/** A room's code, link and QR code. */
export function Invitation({ code }: { code: string }): JSX.Element {
  const venue = useLoaded(findVenue);
  const local = onThisComputer();
  const network = local && venue && "value" in venue ? venue.value.network : null;
  const link = (network ?? location.origin) + location.pathname + address("join", { code });
  const picture = useMemo(() => encodeURIComponent(renderSVG(link, { border: 2 })), [link]);
  const copy = (): void =>
    void navigator.clipboard.writeText(link).then(() => notify("The link is copied."), complain);
  return (
    <section class="room-card" aria-label="Invitation">
      <img src={`data:image/svg+xml,${picture}`} alt="A QR code of the link" />
      <div>
        <p class="dim small">Room code</p>
        <p class="code">{code}</p>
        <p class="link dim small">{link}</p>
      </div>
      {isSecureContext && <button onClick={copy}>Copy link</button>}
      {local && venue && !network && (
        <p class="aside dim small">
          Only this computer can open that link. To let your network in, start the server with{" "}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
    </section>
  );
}
