/** One line of JSON on standard output. Nothing logged holds a token, a room's code, a name or a client's address. */
export type Log = (event: string, details?: Readonly<Record<string, unknown>>) => void;

export const consoleLog: Log = (event, details) =>
  console.log(JSON.stringify({ time: new Date().toISOString(), event, ...details }));

export const errorDetails = (error: unknown): { error: string } => ({
  error: error instanceof Error && error.stack ? error.stack : String(error),
});
