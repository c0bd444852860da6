import { t } from "../../app/words.js";

/** @type {Partial<import("../parts.js").Parts["notebook"]>} */
const PART = {
  marks: "entrance exit room chest pit stakes river mouth bonus aid monster depot".split(" "),
  factsOf: (cell) => [
    cell.name,
    cell.destroyed && `${t(`name-${cell.destroyed}`)}: ${t("notebook-destroyed")}`,
    cell.item && t(`name-${cell.item}`),
    cell.spent && t("notebook-spent"),
    cell.hurt && t("notebook-hurt", { count: cell.hurt }),
    // What the signs say of a cell that was not entered, and the sign itself.
    !cell.on && cell.icons && t(`name-${cell.icons[0]}`),
    cell.senses?.[0] && t(`name-${cell.senses[0]}`),
  ],
  legend: ({ inked, you }) => ({
    "notebook-seen": inked({ visits: 0, sides: "...o" }),
    "notebook-side-outer": inked({ sides: "Wooo" }),
    "notebook-side-blasted": inked({ sides: "xooo" }),
    "notebook-spent": inked({ icons: ["chest"], faint: true }),
    "notebook-destroyed": inked({ icons: ["monster"], faint: true, crossed: true }),
    "notebook-way": inked({ pointers: "E" }),
    "notebook-bearing": you({ exit: "NE" }),
  }),
};

export default PART;
