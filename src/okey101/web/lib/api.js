import { request } from "./http.js";
import { t } from "./i18n.js";

/** A no from the server, or a server out of reach. Its message is a sentence in the page's language. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {import("./i18n.js").Details} [details]
   */
  constructor(code, details = {}) {
    super(t(`refusal.${code}`, details));
    this.code = code;
    this.details = details;
  }
}

/**
 * GETs `path`, or POSTs `body` to it, and gives the answer's JSON. Throws a `Refusal`.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const { ok, body: answer } = await request(path, JSON.stringify(body));
  if (ok && answer) return answer;
  throw new Refusal(answer?.error ?? "unreachable", answer?.details);
}

/**
 * Random bytes in hexadecimal. Unlike `randomUUID`, this works on a plain-HTTP address.
 * @param {number} count
 */
export function randomHex(count) {
  const bytes = crypto.getRandomValues(new Uint8Array(count));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
