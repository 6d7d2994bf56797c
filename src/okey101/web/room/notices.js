import { t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { toast } from "../lib/ui.js";

/** @import { Connection } from "../lib/connection.js" */

/**
 * Tells a player of changes that others make for them: a freed seat, becoming host, new rules.
 * @param {Connection} connection
 */
export function announceChanges(connection) {
  connection.onState(({ room, you }, previous) => {
    if (!previous?.you) return;
    const wasHost = previous.room.host === previous.you.seat;
    const newSettings = JSON.stringify(room.settings) !== JSON.stringify(previous.room.settings);
    if (!you) toast(t("room.unseated"));
    else if (!wasHost && room.host === you.seat) toast(t("room.now_host"));
    else if (wasHost && room.host !== null && room.host !== you.seat)
      toast(t("room.host_is_back", { name: seatName(room.seats, room.host) }));
    else if (!wasHost && room.status === "lobby" && newSettings) toast(t("room.rules_changed"));
  });
}
