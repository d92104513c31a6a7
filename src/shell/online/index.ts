// Everything that needs a server. Only the site's entry point imports this.
import type { Online } from "../arcade.ts";
import { boards } from "./boards/index.tsx";
import * as matches from "./matches/index.tsx";

export const online: Online = { ...boards, ...matches };
