/** For tips that differ: "finger" or "mouse". */
export const pointerKind = () => (matchMedia("(pointer: coarse)").matches ? "finger" : "mouse");
