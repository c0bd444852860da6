import { classes, html, useState } from "./html.js";
import { Icon } from "./icon.js";
import { toastError } from "./toast.js";

/**
 * @typedef {object} ButtonProps
 * @property {"primary" | "quiet" | "danger"} [kind]
 * @property {string} [icon]
 * @property {string} [label] the name of a button that shows only its icon
 * @property {boolean} [pressed]
 * @property {string} [href] makes it a link
 * @property {(event: MouseEvent) => unknown} [onClick] while its promise is pending the button is busy; a failure is toasted
 * @property {string} [class]
 * @property {import("./html.js").Children} [children]
 */

/** Other props go to the element. @param {ButtonProps} props */
export function Button({ kind, icon, label, pressed, href, onClick, class: extra, children, ...rest }) {
  const [busy, setBusy] = useState(false);
  /** @param {MouseEvent} event */
  const click = (event) => {
    const work = busy ? null : onClick?.(event);
    if (!(work instanceof Promise)) return;
    setBusy(true);
    work.catch(toastError).finally(() => setBusy(false));
  };
  return html`<${href ? "a" : "button"}
    class=${classes("button", kind, !children && "icon-only", extra)}
    type=${href ? undefined : "button"}
    href=${href}
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed}
    aria-busy=${busy || undefined}
    aria-disabled=${busy || undefined}
    onClick=${click}
    ...${rest}
  >
    ${icon && html`<${Icon} name=${icon} />`}${children}
  <//>`;
}
