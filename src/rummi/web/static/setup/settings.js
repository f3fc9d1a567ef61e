/** The dialog of preferences, opened by any element with `data-settings`. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { openDialog } from "../site/dialogs.js";
import { h, icon, pageData } from "../site/dom.js";
import { dropdown, fieldRow, segmented, toggle } from "../site/fields.js";
import { language, t, tc } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { preferences, setPreferences } from "../site/preferences.js";

function languageRow() {
  const options = Object.entries(pageData("languages")).map(([value, label]) => ({ value, label }));
  const select = dropdown(options, language, async (code) => {
    try {
      await host.setLanguage(code);
      location.reload();
    } catch (error) {
      select.value = language;
      notify(reasonOf(error), "error");
    }
  });
  for (const option of select.options) option.lang = option.value;
  return fieldRow(t("Language"), select, t("All languages but English are model-translated."));
}

export function openSettings() {
  const now = preferences();
  const themes = [
    { value: "auto", label: tc("theme", "Auto") },
    { value: "light", label: t("Light") },
    { value: "dark", label: t("Dark") },
  ];
  const rows = [
    fieldRow(
      t("Theme"),
      segmented(themes, now.theme, (theme) =>
        setPreferences({ theme: /** @type {typeof now.theme} */ (theme) }),
      ),
    ),
    fieldRow(
      t("Sound and vibration"),
      toggle(!now.muted, (on) => setPreferences({ muted: !on })),
      t("Tells you when it is your turn."),
    ),
    fieldRow(
      t("Large tiles"),
      toggle(now.largeTiles, (largeTiles) => setPreferences({ largeTiles })),
    ),
    fieldRow(
      t("Reduced motion"),
      toggle(now.reducedMotion, (reducedMotion) => setPreferences({ reducedMotion })),
    ),
    languageRow(),
  ];
  const backup = { type: "button", class: "button", onclick: host.openBackup };
  openDialog(
    t("Settings"),
    h("div", {}, rows),
    host.openBackup && h("button", backup, icon("shield"), t("Backup: export or import")),
  );
  // Loaded late, to keep a table's first load small.
  if (host.loadPush)
    import("./notifications.js").then(({ notificationsRow }) => rows[1].after(notificationsRow()));
}

document.querySelector("[data-settings]")?.addEventListener("click", openSettings);
