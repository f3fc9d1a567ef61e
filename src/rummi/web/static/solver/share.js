/** Passing on the page's address, which holds the position. */

import { copyableLink, loopbackWarning } from "../site/clipboard.js";
import { openDialog } from "../site/dialogs.js";
import { t } from "../site/i18n.js";

/** Opens the device's share sheet or, lacking one, a dialog with the link. */
export function sharePosition() {
  const url = location.href;
  const warning = loopbackWarning(url);
  const offerLink = () =>
    openDialog(t("Share"), copyableLink(t("Link to this position"), url), warning);
  if (warning || !("share" in navigator)) return offerLink();
  // compat: only browsers that can share get here.
  const sharing = navigator.share({ title: "Rummi", url });
  // Closing the sheet is reported as an error.
  sharing.catch(({ name }) => name === "AbortError" || offerLink());
}
