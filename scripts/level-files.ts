import { readFileSync } from "node:fs";

export const LEVEL_FILE = /\.(txt|breach)$/;

/** A built-in level as a module: a text file exports its string, a binary file its bytes. */
export function levelModule(path: string): string {
  // One character a byte compresses better than base64 does.
  return path.endsWith(".txt")
    ? `export default ${JSON.stringify(readFileSync(path, "utf8"))};`
    : `export default Uint8Array.from(${JSON.stringify(readFileSync(path, "latin1"))}, (c) => c.charCodeAt(0));`;
}
