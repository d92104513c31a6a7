// Everything that needs a server. Only the site's entry point imports this.
import type { Online } from "../arcade.ts";

export const online: Online = { screens: {}, gameScreens: {} };
