// Loaded before the page's own scripts, because WebKit's driver does not show the console.
{
  const errors = [];
  window.pageErrors = errors;
  const note = (error) => errors.push(`${error}\n${error?.stack ?? ""}`);
  console.error = note;
  // A file that fails to load says so only to its element, so this listens on the way down.
  addEventListener(
    "error",
    ({ error, message, target }) => note(error ?? message ?? `Could not load ${target.src ?? target.href}`),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    note(`${effectiveDirective} forbids ${blockedURI}`),
  );
}
