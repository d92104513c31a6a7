import { randomBytes } from "node:crypto";

/** Public, and only of letters and digits, so that it is safe in a link and on a command line. */
export const newId = (): string => randomBytes(8).toString("hex");

export const isId = (text: string): boolean => /^[0-9a-f]{16}$/.test(text);
