// A match among people stays open in its own tab while the coach is read: see `toCoach` in table/sheet.js.

/** Whether the tab that opened this one still shows the table. @param {string} code */
export function isTableOpen(code) {
  try {
    return !window.opener.closed && window.opener.location.pathname.toUpperCase() === `/T/${code}`;
  } catch {
    // There is no opener, or it has gone to another site.
    return false;
  }
}

/**
 * For a link to the table: where that is open already, this tab closes instead of becoming a second one.
 * @param {MouseEvent} click
 * @param {string} code
 */
export function leadBack(click, code) {
  if (!isTableOpen(code)) return;
  window.opener.focus();
  window.close();
  // A browser that refuses to close the tab follows the link.
  if (window.closed) click.preventDefault();
}
