// Everything that can wait until the page has loaded.
import "./boards.css";

export { startCourier } from "./courier.ts";
export { OptionsSection } from "./options-section.tsx";
export { ResultsSection } from "./results-section.tsx";
export { LobbyLink, ScoresSection } from "./scores-section.tsx";
export { fetchReplay } from "./server.ts";
