import type { JSX } from "preact";
import { Row } from "../../menus/widgets.tsx";
import { sendNow } from "./courier.ts";

export const Unavailable = ({ why, onRetry }: { why: string; onRetry(): void }): JSX.Element => (
  <Row label={<span role="status">{why}</span>}>
    <button onClick={() => (sendNow(), onRetry())}>Try again</button>
  </Row>
);
