// Telling a swipe from a tap and from a slanting drag.

const LEAST_PIXELS = 28;
// A move cannot be taken back, so a swipe that leans towards a diagonal is none.
const LEAST_LEAD = 2;

/** @typedef {{clientX: number, clientY: number}} Touch */

/** @param {Touch} from @param {Touch} to @returns {string | undefined} such as "north" */
export function wayOfSwipe(from, to) {
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const [across, along] = [Math.abs(right), Math.abs(down)].sort((one, other) => one - other);
  if (along < LEAST_PIXELS || along < across * LEAST_LEAD) return undefined;
  if (along === Math.abs(right)) return right > 0 ? "east" : "west";
  return down > 0 ? "south" : "north";
}
