// What browsers may do with what we send.
import { hash } from "node:crypto";

const DIRECTIVES = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data: blob:",
  "worker-src 'self' blob:",
  // A room may be on another process, at an address of its own.
  "connect-src 'self' ws: wss:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  "frame-ancestors 'self'",
];

/** The content security policy for one of our own pages: it allows the scripts in `html` and no others inline. */
export function policyFor(html: string): string {
  const hashes = html
    .matchAll(/<script\b[^>]*>(.*?)<\/script\s*>/gis)
    .filter(([, script]) => script !== "")
    // Browsers hash a script after they have made its line endings alike.
    .map(([, script]) => `'sha256-${hash("sha256", script!.replace(/\r\n?/g, "\n"), "base64")}'`);
  return [...DIRECTIVES, ["script-src 'self'", ...hashes].join(" ")].join("; ");
}
