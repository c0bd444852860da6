import { assetUrl, expectAsset } from "../app/assets.js";
import { classes, html } from "./html.js";

/** Inside the page, the games' icons draw at once, and go on drawing while the server is out of reach. */
async function loadSprite() {
  const text = await (await fetch(assetUrl("/icons.svg"))).text();
  const sprite = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  for (const symbol of sprite.querySelectorAll("symbol")) symbol.id = `icon-${symbol.id}`;
  sprite.classList.add("visually-hidden");
  sprite.setAttribute("aria-hidden", "true");
  document.body.prepend(sprite);
}

expectAsset(loadSprite());

/** The interface's icons. Any other name is a game's thing, from /icons.svg. @type {Record<string, string>} */
const PATHS = {
  bulb: "M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7zm1 4h4",
  frame: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  corner: "M5 20V5h14v8h-7",
  writing: "M5 7V4.5h14V7m-7-2.5v15m-3 0h6",
  magnifier: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.7 11.2L20.5 20.5",
  labyrinth: "M15 20.5H3.5v-17h17v17M9 20.5V9h6v6",
  north: "M12 20V4.5M5.5 11 12 4.5l6.5 6.5",
  east: "M4 12h15.5M13 5.5l6.5 6.5-6.5 6.5",
  south: "M12 4v15.5M5.5 13l6.5 6.5 6.5-6.5",
  west: "M20 12H4.5M11 5.5 4.5 12l6.5 6.5",
  close: "m6 6 12 12M18 6 6 18",
  check: "m4.5 13 5 5L19.5 6.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eraser: "M9 20 3.5 14.5 14 4l6.5 6.5L11 20zm-1-10 6.5 6.5M11 20h9",
  hand: "M8 13V6a1.5 1.5 0 0 1 3 0v5-6.5a1.5 1.5 0 0 1 3 0V11 6a1.5 1.5 0 0 1 3 0v5.5V9a1.5 1.5 0 0 1 3 0v5c0 4-2.5 7-6.5 7-4.5 0-6-3-9-7.5C5.5 11.5 7 12 8 13",
  rotate: "M19.5 12A7.5 7.5 0 1 1 17 6.4L19.5 9m0-4.5V9H15",
  mirror: "M12 3v18M8.5 7v10H3zm7 0v10H21z",
  target: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12m0-3.5V8m0 8v5.5M2.5 12H8m8 0h5.5",
  layers: "m12 4 9 5-9 5-9-5zm-9 10 9 5 9-5",
  download: "M12 4v11m-5-4.5 5 5 5-5M4.5 20h15",
  upload: "M12 15.5v-11M7 9l5-5 5 5M4.5 20h15",
  copy: "M9 9h11v11H9zM15 6V4H4v11h2",
  link: "m10 14 4-4m-3-3 2-2a4.2 4.2 0 0 1 6 6l-2 2m-4 4-2 2a4.2 4.2 0 0 1-6-6l2-2",
  send: "M21 3.5 3 11l7 3 3 7zM10 14 21 3.5",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14m8-14v14",
  book: "M12 6.5C10 5 6.5 4.5 3 5v13.5c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5V5c-3.5-.5-7 0-9 1.5V20",
  people:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c0-7 13-7 13 0M16 5a3.5 3.5 0 0 1 0 6.3m2.5 4c2 .8 3 2.4 3 4.7",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c.6-3.7 3.4-5.5 7.5-5.5s6.9 1.8 7.5 5.5",
  bot: "M5 8.5h14V19H5zM12 8.5v-4M9 12.5v1m6-1v1M10 16.3h4M2.5 12v3.5m19-3.5v3.5",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V8m8-4.5V8m-7 7 2 2 4-3.5",
  bell: "M4.5 17.5h15C17 15 19 5 12 4.5 5 5 7 15 4.5 17.5m5.5 3h4",
  flag: "M5.5 21V4c5-2.5 8 2.5 13.5 0v9.5c-5.5 2.5-8.5-2.5-13.5 0",
  lock: "M5.5 11h13v9.5h-13zM8 11V7.5a4 4 0 0 1 8 0V11m-4 3.5V17",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zm0 2H3.5c0 3.5 1.5 5 4 5M17 6h3.5c0 3.5-1.5 5-4 5M12 14v6m-4 0h8",
  swords: "m4 4 13 13M20 4 7 17m7.5 2 4.5-4.5M17 17l3 3M5 14.5 9.5 19M7 17l-3 3",
  tablet: "M5 3h14v18H5zm6 15h2",
  globe: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17M3.5 12h17",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  keyboard: "M2.5 6.5h19v11h-19zM6 10h.5m3.2 0h.5m3.4 0h.5m3.4 0h.5M8 14h8",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4 6.5h1M4 12h1m-1 5.5h1",
  dots: "M5 11.2a.8.8 0 1 0 0 1.6.8.8 0 0 0 0-1.6m7 0a.8.8 0 1 0 0 1.6.8.8 0 0 0 0-1.6m7 0a.8.8 0 1 0 0 1.6.8.8 0 0 0 0-1.6",
  backspace: "M9 5.5h12v13H9L2.5 12zm3 3.5 6 6m0-6-6 6",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.3 9.5c.3-3.3 5.7-3 5.4.2-.2 1.8-2.7 1.8-2.7 4M12 17v.1",
  moon: "M19.5 14.5A8.2 8.2 0 1 1 9.5 4c-1.5 6 3.5 12 10 10.5",
  trash: "M4.5 7h15M9.5 7V4h5v3m-8 0 1 13h9l1-13M10.3 11v5m3.4-5v5",
  dice: "M4.5 4.5h15v15h-15zm4 4v.1m7-.1v.1M12 12v.1m-3.5 3.4v.1m7-.1v.1",
  talk: "M4 5h16v11h-9l-4.5 4v-4H4z",
  screen: "M3 4.5h18v12H3zM12 16.5V20m-4 0h8",
  steps: "M4 19h4v-7h8V5h4m-2.5-2.5L20 5l-2.5 2.5",
};

/** @param {{name: string, class?: string}} props */
export function Icon({ name, class: extra }) {
  const path = PATHS[name];
  return html`<svg class=${classes("icon", path && "drawn", extra)} viewBox="0 0 24 24" aria-hidden="true">
    ${path ? html`<path d=${path} />` : html`<use href=${`#icon-${name}`} />`}
  </svg>`;
}
