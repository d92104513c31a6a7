import { getSystemErrorMap } from "node:util";
import { reason } from "../core/refusal.ts";

/** "No such file or directory." for an error from the system, and otherwise the error's own message. */
export function systemReason(error: unknown): string {
  // A name with several addresses fails once for each, and the whole has no message.
  if (error instanceof AggregateError) return systemReason(error.errors[0]);
  const [, words] = getSystemErrorMap().get((error as NodeJS.ErrnoException | null)?.errno ?? 0) ?? [];
  return words ? `${words[0]!.toUpperCase()}${words.slice(1)}.` : reason(error);
}
