// Tells a browser that cannot draw the pages so, in place of a broken page. It runs before the page's own script,
// and must run in any browser: it is no module, and has no arrow function, template or other newer syntax.

/** Nested rules and `:has()` are the newest things that the pages need. */
function drawsThePages() {
  try {
    // The rule is tried out, because Chrome 109 and 110 claim `selector(&)` without having nested rules.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root { &:has(> head) { --new-enough: 1; } }");
    document.adoptedStyleSheets = [sheet];
    const applied = getComputedStyle(document.documentElement).getPropertyValue("--new-enough");
    document.adoptedStyleSheets = [];
    return applied !== "";
  } catch (_error) {
    return false;
  }
}

/**
 * @param {string} language
 * @param {string} sentence
 */
function sayPlainly(language, sentence) {
  const paragraph = document.body.appendChild(document.createElement("p"));
  paragraph.lang = language;
  paragraph.textContent = sentence;
  paragraph.style.margin = "1em";
  paragraph.style.font = "20px / 1.4 sans-serif";
}

if (!drawsThePages()) {
  /** @type {any} */ (window).browserIsTooOld = true;
  document.styleSheets[0].disabled = true;
  sayPlainly(
    "tr",
    "Bu tarayıcı 101 Okey için çok eski. Tarayıcını ya da telefonunu güncelle: en az iOS 16.5, Safari 16.5, Chrome 112 ya da Firefox 121 gerekiyor.",
  );
  sayPlainly(
    "en",
    "This browser is too old for 101 Okey. Update it, or your phone: it takes at least iOS 16.5, Safari 16.5, Chrome 112 or Firefox 121.",
  );
}
