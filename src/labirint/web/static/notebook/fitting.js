// Laying a scrap on the open sheet, or the sheet on itself. The server says how they fit.

import { t } from "../app/words.js";
import { ask } from "../ui/dialog.js";
import { useEffect, useMemo, useRef, useState } from "../ui/html.js";
import { toast, toastError } from "../ui/toast.js";
import { placesOn } from "./board.js";
import {
  boxAround,
  carry,
  inverse,
  isInside,
  keyOf,
  middleOf,
  nearestCell,
  pointOf,
  putting,
  toward,
  twisted,
  UNMOVED,
} from "./geometry.js";
import { ownerOf } from "./layer.js";
import { glide, showAll, showBoard } from "./paper.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./sheets.js").Sheet} Sheet
 * @typedef {import("./sheets.js").Fit} Fit
 * @typedef {import("./hints.js").Hint} Hint
 * @typedef {object} Hold How the laid sheet is held: by its cell `grip`, which is `at` a point of the open one.
 * @property {number} scrap
 * @property {number} onto
 * @property {Point} grip
 * @property {Point} at
 * @property {string} compass
 * @property {{chance: number | null, number?: number, count?: number}} [hint] which hint put it there
 * @typedef {ReturnType<typeof useFitting>} Fitting
 */

// A sheet of more cells than this across stays as it is in view when a scrap is laid on it.
const WIDEST_TO_SHOW_WHOLE = 22;

/** @param {Sheet} sheet */
const middleCell = (sheet) => nearestCell(middleOf(boxAround(sheet.cells.values())));

/** The last answer, with one question in flight at a time however fast the scrap is dragged.
 * @param {import("./keeper.js").Keeper} keeper @param {Record<string, string | number> | null} query @param {number} seq */
function useFit(keeper, query, seq) {
  const question = query && JSON.stringify([query, seq, keeper.state.value.arrangement]);
  const [answer, setAnswer] = useState(/** @type {{question: string, fit: Fit | null} | null} */ (null));
  const isAsking = useRef(false);
  useEffect(() => {
    if (!query || !question) return setAnswer(null);
    if (isAsking.current || answer?.question === question) return;
    isAsking.current = true;
    keeper
      .ask("fit", query)
      .catch(toastError)
      .then((fit) => {
        isAsking.current = false;
        setAnswer({ question, fit: fit ?? null });
      });
  }, [question, answer]);
  return { fit: answer?.fit ?? null, isFresh: answer?.question === question };
}

/** That the held cell is also where it lies, as one scrap of the sheet sees it. @param {Hold} hold @param {import("./sheets.js").Member} owner */
function sameMark({ grip, at, compass }, owner) {
  const back = inverse(owner);
  const to = carry(back, nearestCell(at));
  const turn = twisted(twisted(owner.compass, compass), back.compass);
  return { scrap: owner.scrap, ...carry(back, grip), to_x: to.x, to_y: to.y, compass: turn };
}

/** Beside the open sheet, on the side where there is more room. @param {import("./open-sheet.js").OpenSheet} view @param {Sheet} laid */
function spotBeside({ viewport, sheet }, laid) {
  const [base, box] = [boxAround(sheet.cells.values()), boxAround(laid.cells.values())];
  const visible = viewport.current?.visible ?? base;
  if (Math.max(base.width, base.height) > WIDEST_TO_SHOW_WHOLE) return nearestCell(middleOf(visible));
  const [across, down] = [base.width + box.width, base.height + box.height];
  const isWide = across / visible.width < down / visible.height;
  return nearestCell(toward(middleOf(base), isWide ? 1 : 2, (isWide ? across : down) / 2 + 1));
}

/** @param {import("./keeper.js").Keeper} keeper @param {import("./open-sheet.js").OpenSheet} view @param {import("./sheets.js").Drawing} drawing */
export function useFitting(keeper, view, drawing) {
  const [held, setHold] = useState(/** @type {Hold | null} */ (null));
  const [mergedAt, setMergedAt] = useState(/** @type {number | null} */ (null));
  // A sheet that is merged into a later one, on another device perhaps, takes that one's number and places.
  const isHeld = held && view.homes[held.scrap]?.number === held.scrap && view.sheet.number === held.onto;
  const laid = isHeld && !view.arePages ? view.homes[held.scrap] : null;
  const hold = laid && held;
  const placement = hold ? putting(hold.grip, nearestCell(hold.at), hold.compass) : UNMOVED;
  const pair = { scrap: view.sheet.number, laid: laid?.number ?? 0 };
  const { fit, isFresh } = useFit(keeper, laid && { ...pair, ...placement }, drawing.seq);
  const isRepeat = laid === view.sheet;
  const places = laid ? placesOn(view, laid) : undefined;
  /** Which of the places that the reports allow it lies on, from 1; 0 if none. */
  const place = (places?.map(keyOf).indexOf(keyOf(placement)) ?? -1) + 1;
  const hints = useMemo(() => ({ found: /** @type {Hint[] | null} */ (null) }), [laid, view.sheet]);

  // The keys that move the scrap are the paper's.
  useEffect(
    () => void (laid && view.viewport.current?.element.focus({ preventScroll: true })),
    [laid?.number],
  );

  /** @param {Partial<Hold>} changes */
  const change = (changes) => setHold((last) => last && { ...last, hint: undefined, ...changes });
  /** @param {Sheet} sheet @param {Omit<Hold, "onto">} next */
  const take = (sheet, next) => {
    // The open sheet must stay under it, even if the player dies meanwhile.
    view.open(view.sheet.number);
    setHold({ ...next, onto: view.sheet.number });
    const lying = Array.from(sheet.cells.values(), (cell) =>
      carry(putting(next.grip, next.at, next.compass), cell),
    );
    const base = boxAround(view.sheet.cells.values());
    const under = Math.max(base.width, base.height) > WIDEST_TO_SHOW_WHOLE ? [] : view.extent();
    glide(view.viewport.current, (viewport) =>
      (view.board ? showBoard : showAll)(viewport, [...under, ...lying]),
    );
  };
  /** @param {Sheet} sheet @param {Hint} [where] @param {{number: number, count: number}} [rank] */
  const lay = (sheet, where, rank) => {
    const hint = where && { chance: where.chance, ...rank };
    const agreeing = where?.agree[where.agree.length >> 1];
    const grip = where && agreeing ? carry(inverse(where), pointOf(agreeing)) : middleCell(sheet);
    const origin = where ?? placesOn(view, sheet)?.[0];
    const at = origin ? carry({ ...UNMOVED, ...origin }, grip) : spotBeside(view, sheet);
    take(sheet, { scrap: sheet.number, grip, at, compass: where?.compass ?? UNMOVED.compass, hint });
  };
  /** @param {boolean} [isMerged] */
  const drop = (isMerged) => {
    const numbers = [view.sheet.number, isMerged && laid?.number];
    if (numbers.includes(drawing.here?.scrap)) view.open(null);
    setHold(null);
  };
  useEffect(() => void (held && !isHeld && drop()), [held, isHeld]);

  const keep = async () => {
    if (!hold || !laid) return;
    const verdict = await keeper.ask("fit", { ...pair, ...placement });
    if (!verdict) return toast(t("notebook-rearranged"));
    const doubt = {
      title: t("notebook-merge-anyway"),
      text: t("notebook-merge-anyway-text"),
      yes: t("notebook-merge"),
    };
    if ((verdict.clash.length || (places && !place)) && !isRepeat && !(await ask({ ...doubt, danger: true })))
      return;
    const merge = { scrap: laid.number, onto: view.sheet.number, ...placement };
    await keeper.make({
      add: isRepeat
        ? { same: [sameMark(hold, ownerOf(laid, drawing.scraps, hold.grip))] }
        : { merges: [merge] },
    });
    setMergedAt(drawing.seq);
    drop(true);
  };

  const nextHint = async () => {
    if (hold && places?.length)
      return change({ at: carry({ ...UNMOVED, ...places[place % places.length] }, hold.grip) });
    hints.found ??= (await keeper.ask("hints", pair))?.hints ?? null;
    if (!hints.found) return toast(t("notebook-rearranged"));
    const count = hints.found.length;
    if (!laid || !count) return toast(t("notebook-hints-none"));
    const number = ((hold?.hint?.number ?? 0) % count) + 1;
    lay(laid, hints.found[number - 1], { number, count });
  };

  /** @param {Point} from @returns {import("../ui/viewport.js").Drag | null} */
  const grab = (from) => {
    const cells = Array.from(laid?.cells.values() ?? [], (cell) => carry(placement, cell));
    if (!hold || !isInside(boxAround(cells, 0.3), from)) return null;
    const moved = (/** @type {Point} */ to) => ({
      x: hold.at.x + to.x - from.x,
      y: hold.at.y + to.y - from.y,
    });
    return {
      move: (to) => change({ at: moved(to) }),
      end: (to) => change({ at: nearestCell(moved(to)) }),
      cancel: () => change({ at: hold.at }),
    };
  };

  return {
    hold,
    laid,
    fit,
    isFresh,
    places,
    place,
    isRepeat,
    isJustMerged: mergedAt === drawing.seq && Boolean(keeper.done.at(-1)?.add?.merges),
    lay,
    drop,
    keep,
    nextHint,
    grab,
    /** @param {Point} grip @param {Point} at */
    layOnItself: (grip, at) =>
      take(view.sheet, { scrap: view.sheet.number, grip, at, compass: UNMOVED.compass }),
    /** @param {Point} at */
    moveTo: (at) => change({ at }),
    settle: () => setHold((last) => last && { ...last, at: nearestCell(last.at) }),
    /** @param {string} twist */
    twist: (twist) => hold && change({ compass: twisted(hold.compass, twist) }),
  };
}
