// Wins across games by player, team and role.

import { emblem, h } from "../common/dom.js";
import { t } from "../common/words.js";

/** @param {any} board @param {string} heading the key of a text that counts its games */
export function scoreboard(board, heading) {
  const [players, teams, roles] = ["players", "teams", "roles"].map((kind) =>
    table(t(`ui.recap.board.${kind}`), board[kind]),
  );
  return h(
    "div.recap-section",
    null,
    h("h2.recap-heading", null, t(heading, { count: board.games })),
    h("div.recap-columns", null, players, teams, roles),
  );
}

/** @param {string} title @param {any[]} rows */
function table(title, rows) {
  const heads = [title, t("ui.recap.board.won"), t("ui.recap.board.played")];
  const most = Math.max(...rows.map((row) => row.won), 1);
  return h(
    "table.recap-scores",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((row) =>
        h(
          "tr",
          { style: { "--share": row.won / most } },
          h("th", { scope: "row" }, row.emblem && emblem(row.emblem), h("bdi", null, row.name)),
          h("td", null, row.won),
          h("td", null, row.played),
        ),
      ),
    ),
  );
}
