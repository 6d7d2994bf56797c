import { sleep } from "../lib/poll.js";
import { workButton } from "../lib/ui.js";

const LOADING_MS = 5000;

/**
 * A button whose work ends by going to another page. It stays off while that loads, so one table is made.
 * @type {typeof workButton}
 */
export const leaveButton = (action, label, work, look) =>
  workButton(
    action,
    label,
    async () => {
      await work();
      await sleep(LOADING_MS);
    },
    look,
  );
