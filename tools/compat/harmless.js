// Features that may be used anywhere, because a browser without them ignores them and loses little.

export const HARMLESS = [
  // A phone has no cursor or context menu, and a Mac no touch or on-screen keyboard.
  "css.properties.cursor",
  "api.Element.contextmenu_event",
  "api.Element.touchmove_event",
  "html.global_attributes.autocapitalize",
  // Android scrolls the focused element into view.
  "api.HTMLElement.focus.options_preventScroll_parameter",
  // Several parts of a list can be open at once.
  "html.elements.details.name",
  // These are reached only through `navigator.wakeLock`, which has to be guarded.
  "api.WakeLock",
  "api.WakeLockSentinel",
];
