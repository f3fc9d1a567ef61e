/** A phone's keyboard squeezes the page, which must not rearrange the table or the rack. */

/**
 * @param {HTMLElement} frame @param {HTMLElement} board
 * @returns {() => void} to be called whenever the frame's size changes
 */
export function heightKeeper(frame, board) {
  let full = { width: 0, height: 0 };
  return () => {
    const { clientWidth: width, clientHeight: height } = frame;
    const typing =
      document.activeElement?.matches("input, textarea") && matchMedia("(pointer: coarse)").matches;
    const squeezed = width === full.width && height < full.height * 0.85;
    const kept = squeezed && (typing || board.style.minHeight);
    board.style.minHeight = kept ? `${full.height}px` : "";
    if (!kept) full = { width, height };
  };
}
