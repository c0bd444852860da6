import { t } from "../../app/words.js";
import { html } from "../../ui/html.js";

const house = () => html`<path class="home-mark" d="M-.42 -.06 0 -.42 .42 -.06M-.31 -.15V.34H.31V-.15" />`;

/** @param {string} what @param {Record<string, number> | undefined} heap */
function heapIn(what, heap) {
  const things = Object.entries(heap ?? {}).flatMap(([kind, count]) =>
    count ? t(`notebook-${kind}`, { count }) : [],
  );
  return heap && t("notebook-heap", { what: t(what), things: things.join(", ") });
}

/** @type {Partial<import("../parts.js").Parts["notebook"]>} */
const PART = {
  marks: ["volcano", "orodruin", "ring", "arrow", "axe", "paw", "eye", "grave"],
  factsOf: (cell) => [
    cell.thrown && t(`notebook-thrown-${cell.thrown}`),
    heapIn("notebook-found", cell.found),
    heapIn("notebook-dropped", cell.dropped),
    cell.pointers && t("notebook-glint"),
    cell.beast_near && t("notebook-beast-near"),
    cell.saw_someone && t("notebook-saw-someone"),
  ],
  Landmarks: ({ game, sheet }) => game.options?.landing === "home" && sheet.number === 0 && house(),
  legend: ({ inked, echo, way }) => ({
    "notebook-home": [inked({}), house()],
    "notebook-glint": inked({ pointers: "E" }),
    "notebook-side-blocked": inked({ sides: "?oo?" }),
    "notebook-side-unknown": inked({ sides: "...." }),
    "notebook-found": inked({ icons: ["arrow"], faint: true }),
    "notebook-dropped": inked({ icons: ["arrow"] }),
    "notebook-beast-near": inked({ senses: ["paw", null] }),
    "notebook-saw-someone": inked({ senses: [null, "eye"] }),
    "notebook-death": inked({ icons: ["grave"] }),
    "notebook-thrown-died": inked({ icons: ["volcano"], crossed: true }),
    "notebook-path": way(),
    "notebook-echo": echo({ sides: "woow" }),
  }),
};

export default PART;
