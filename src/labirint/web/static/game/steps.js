/** In some games a report's step is a list of actions. @param {import("../server/answers.js").Report} report */
export const actionsOf = ({ step }) => (step ? [step].flat() : []);

/** The side, such as "N", that the report's player moved to. @param {import("../server/answers.js").Report} report */
export const moveOf = (report) => actionsOf(report).find(({ move }) => move)?.move;
