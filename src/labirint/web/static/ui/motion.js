export const wantsCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
