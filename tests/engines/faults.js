// The tests' server puts this before each page's own scripts, as WebKit's driver tells of no errors.
// WebKit hides even from this what a module throws after a top-level `await`. A test then fails
// only by missing what that module should have shown.
{
  const note = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\n`;
  };
  // A file that does not load is told only to its element. A preload that fails is no fault:
  // Firefox says so of one that it has loaded already, and a missing module fails its script too.
  const onError = ({ message, target }) => {
    if (target.rel !== "modulepreload") note(message ?? `cannot load ${target.src ?? target.href}`);
  };
  addEventListener("error", onError, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) => note(`refused ${event.blockedURI}`));
}
