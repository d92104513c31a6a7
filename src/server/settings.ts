/** What whoever runs the server has chosen. See docs/hosting.md. */
export interface Settings {
  host: string;
  /** 0 takes any free one. */
  port: number;
  /** How many proxies in front of the server are trusted to report a client's address. */
  proxies: number;
  /** The folder of the SQLite database, which is used unless `databaseUrl` names a PostgreSQL one. */
  data: string;
  databaseUrl?: string | undefined;
  /** Processes with the same Redis share their rooms. */
  redisUrl?: string | undefined;
  /** Where browsers reach this process's rooms: a host, and maybe a port and a path. */
  publicAddress?: string | undefined;
}
