// Files going out to the player's disk, and coming in from it.
import { type Bytes, checkSize, type FileKind } from "../core/container.ts";

export function download(name: string, bytes: Bytes): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile(open: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && open(input.files[0]));
  input.click();
}

export function onDroppedFile(open: (file: File) => void): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

/** Refuses one that is too large before reading it. */
export function readFile(file: File, kind: FileKind): Promise<Bytes> {
  checkSize(kind, file.size);
  return file.bytes();
}

export const today = (time = Date.now()): string => new Date(time).toISOString().slice(0, 10);
