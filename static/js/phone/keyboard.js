// The phone's own keys.

import { bindKeys } from "../common/keys.js";
import { toast } from "../common/overlays.js";
import { t } from "../common/words.js";
import { toggleCard } from "./card.js";

const CONTROLS = ":is(button, input):not([aria-disabled=true], :disabled)";

/** @param {import("./main.js").Phone} phone */
export function bindPhoneKeys(phone) {
  const view = () => phone.active?.view;
  const showRole = () => (view().me?.card ? toggleCard() : toast(t("ui.phone.keys.no_card")));
  return bindKeys(view, {
    Enter: { help: t("ui.common.keys.choice"), run: goToChoice },
    r: { help: t("ui.phone.keys.role"), run: showRole },
    n: { help: t("ui.phone.keys.notebook"), run: () => phone.open("notebook") },
    "/": { help: t("ui.common.keys.command"), run: () => phone.open("typed") },
  });
}

function goToChoice() {
  const control =
    document.querySelector(`.face ${CONTROLS}`) ??
    document.querySelector(`main :is(.prompt, .game) ${CONTROLS}`) ??
    document.querySelector("main .prompt button");
  if (control) control.focus();
  else toast(t("ui.phone.keys.no_choice"));
}
