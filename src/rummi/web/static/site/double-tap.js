/** The second half of a double tap must not press a control that the first half put in its place. */

/** @type {{control: Element, name: string, box: DOMRect} | null} */
let first = null;

addEventListener(
  "click",
  (event) => {
    const { target, clientX: x, clientY: y } = event;
    const control = target instanceof Element && target.closest("button:not(.tile), a");
    if (!control) {
      first = null;
      return;
    }
    // By name too, since a control that was only drawn afresh may be pressed again at once.
    const name = control.getAttribute("aria-label") ?? control.textContent ?? "";
    if (first && event.detail > 1 && control !== first.control && name !== first.name) {
      const { left, right, top, bottom } = first.box;
      if (x > left && x < right && y > top && y < bottom) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
    }
    first = { control, name, box: control.getBoundingClientRect() };
  },
  { capture: true },
);
