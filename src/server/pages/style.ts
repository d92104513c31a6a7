import { COLOUR } from "../../core/palette.ts";

export const FONT_PATH = "/scores/orbitron.woff2";

const variables = Object.entries(COLOUR).map(([name, colour]) => `--${name}:${colour}`);

/** Small enough to send inside each page. `--accent` is set wherever a game is meant. */
export const STYLE = `
@font-face { font-family: Orbitron; src: url(${FONT_PATH}) format("woff2"); font-display: swap; }
:root { ${variables.join("; ")}; color-scheme: dark; }
* { box-sizing: border-box; }
body {
  margin: 0 auto; max-width: 66rem; min-height: 100vh; padding: 0 clamp(.75rem, 3vw, 2rem) 3rem;
  font: 1rem/1.45 system-ui, sans-serif; color: var(--text);
}
html {
  background: radial-gradient(60rem 26rem at 50% 4rem, color-mix(in srgb, var(--accent) 13%, transparent), transparent)
    no-repeat var(--ink);
}
a { color: inherit; text-decoration: none; }
a:hover { color: var(--accent); }
:focus-visible { outline: 2px solid var(--white); outline-offset: 2px; border-radius: .5rem; }
h1, h2, .brand, .games, .score, .rank, .main { font-family: Orbitron, system-ui, sans-serif; font-weight: 400; }
h1, h2, .brand, .games, .main { text-transform: uppercase; letter-spacing: .06em; }
h1, h2, p { margin: 0; }
.dim, footer { color: var(--dim); }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

header { display: flex; align-items: center; justify-content: space-between; gap: 1rem; padding: 1.25rem 0; }
.brand { display: flex; align-items: center; gap: .75rem; font-size: clamp(.85rem, 3.6vw, 1.25rem); white-space: nowrap; }
.brand svg { height: 1.3em; }
.games { display: flex; flex-wrap: wrap; gap: 0 1.75rem; border-bottom: 1px solid var(--line); font-size: .8rem; }
.games a { padding: .8rem 0; color: var(--dim); border-bottom: 2px solid transparent; margin-bottom: -1px; }
.games a:hover, .games [aria-current] { color: var(--accent); }
.games [aria-current] { border-color: var(--accent); }

.title { display: flex; align-items: center; justify-content: space-between; gap: 1rem; margin: 2.25rem 0 1.5rem; }
.title div { min-width: 0; }
h1 {
  font-size: clamp(1.5rem, 6vw, 2.75rem); line-height: 1.2; color: var(--accent); overflow-wrap: anywhere;
  text-shadow: 0 0 1.5rem color-mix(in srgb, var(--accent) 55%, transparent);
}
h1 bdi { text-transform: none; }
h2 { font-size: 1rem; color: var(--accent); }
main > h2 { margin: 2rem 0 .75rem; color: var(--dim); font-size: .85rem; }
.button { padding: .55rem 1.1rem; border: 1px solid var(--line); border-radius: .6rem; white-space: nowrap; }
.button:hover { border-color: var(--accent); }
.button.main { padding: .8rem clamp(1rem, 4vw, 2.25rem); border: 0; background: var(--accent); color: var(--ink); }
.button.main:hover { box-shadow: 0 0 1.5rem -.25rem var(--accent); }

.filters { display: flex; flex-wrap: wrap; gap: .6rem; margin-bottom: 1rem; }
.filters > * + :last-child { margin-left: auto; }
.tabs { display: flex; flex-wrap: wrap; padding: .2rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--panel); }
.tabs a { flex: auto; padding: .5rem .9rem; border-radius: .55rem; color: var(--dim); font-size: .9rem; text-align: center; }
.tabs a:hover { color: var(--text); }
.tabs a[aria-current] { color: var(--accent); background: color-mix(in srgb, var(--accent) 14%, transparent); }
.notice { margin-bottom: 1rem; padding: .7rem 1rem; border-left: 2px solid var(--accent); background: var(--panel); color: var(--dim); }

.panel { border: 1px solid var(--line); border-radius: 1rem; background: var(--panel); overflow: hidden; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .6rem .75rem; text-align: right; white-space: nowrap; font-weight: 400; }
thead th { color: var(--dim); font-size: .7rem; letter-spacing: .1em; text-transform: uppercase; }
tbody tr { border-top: 1px solid var(--line); }
tbody tr:hover, tr:target { background: color-mix(in srgb, var(--accent) 7%, transparent); }
.who { width: 100%; max-width: 0; text-align: left; overflow: hidden; text-overflow: ellipsis; }
.place { text-align: center; }
.rank { display: inline-grid; place-items: center; min-width: 2rem; height: 2rem; color: var(--dim); font-size: .85rem; }
.score { font-size: 1.05rem; }
td.detail { color: var(--dim); font-size: .9rem; font-variant-numeric: tabular-nums; }
.replay { font-size: .85rem; }
.replay a { display: inline-block; padding: .35rem .7rem; border: 1px solid transparent; border-radius: .5rem; color: var(--dim); }
.replay a:first-child { color: var(--accent); border-color: var(--line); }
.replay a:hover { border-color: var(--accent); }
.replay svg { width: .7em; fill: currentColor; }
.rank-1 { --medal: var(--gold); }
.rank-2 { --medal: #cfd6f5; }
.rank-3 { --medal: var(--orange); }
.medal .rank {
  border: 2px solid; border-radius: 50%; color: var(--medal);
  box-shadow: 0 0 .8rem -.15rem var(--medal), inset 0 0 .6rem -.25rem var(--medal);
}
.medal .score { color: var(--medal); }
.chart .medal > * { padding-block: .9rem; }
.chart .medal .who { font-size: 1.15rem; font-weight: 600; }
.chart .medal .score { font-size: 1.3rem; }
.chart .rank-1 { background: linear-gradient(90deg, color-mix(in srgb, var(--gold) 12%, transparent), transparent 70%); }
.chart .rank-1 .score { font-size: 1.65rem; text-shadow: 0 0 1rem color-mix(in srgb, var(--gold) 60%, transparent); }
.game { color: var(--accent); }
.empty { padding: 3rem 1.5rem; text-align: center; color: var(--dim); }
.pager { display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; gap: .75rem; margin-top: 1rem; font-size: .9rem; }
.pager span { grid-area: 1 / 2; color: var(--dim); text-align: center; }
.pager [rel=prev] { justify-self: start; }
.pager [rel=next] { justify-self: end; grid-column: 3; }
.revisions { margin-top: 1.5rem; font-size: .9rem; }
.revisions a, .notice a { color: var(--text); text-decoration: underline; }

.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)); gap: 1rem; }
.cards .panel:hover { border-color: var(--accent); }
.cards .heading { display: block; padding: 1rem; background: linear-gradient(color-mix(in srgb, var(--accent) 11%, transparent), transparent); }
.cards .empty { padding: 2rem 1rem; }
footer { max-width: 44rem; margin: 3rem auto 0; font-size: .85rem; text-align: center; }

@media (width < 46rem) {
  .detail, .replay .word { display: none; }
  th, td { padding-inline: .35rem; }
  tr > :first-child { padding-left: .6rem; }
  tr > :last-child { padding-right: .75rem; }
  .games { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0; font-size: .72rem; text-align: center; }
  .filters { gap: .4rem; }
  .title { margin-top: 1.5rem; }
  .tabs { flex: 1 0 100%; }
  .replay a { padding-inline: .3rem; }
  .replay a:first-child { padding-inline: .7rem; }
  .score { font-size: .9rem; }
  .chart .medal .who { font-size: 1rem; }
  .chart .medal .score { font-size: 1rem; }
  .runs tbody .who { font-size: .8rem; white-space: normal; }
  .runs .game { display: block; font-size: .95rem; }
}
`;
