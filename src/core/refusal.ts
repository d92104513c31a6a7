/** Input that we turn down. The message is one line for the person who brought it. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** Someone's own text, cut short and on one line, to show inside a message. */
export function quote(text: unknown): string {
  const whole = String(text);
  return JSON.stringify(whole.length > 40 ? `${whole.slice(0, 40)}…` : whole);
}

export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
