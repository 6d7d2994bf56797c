// Run in a page before its own scripts: `navigator.wakeLock` as its specification has it, worked by `phone`.

const locks = new Set();
const unanswered = [];
let hidden = false;

class Sentinel extends EventTarget {
  type = "screen";

  get released() {
    return !locks.has(this);
  }

  async release() {
    if (locks.delete(this)) this.dispatchEvent(new Event("release"));
  }
}

const phone = {
  requests: 0,
  refuses: false,
  slow: false,
  held: () => locks.size,
  releaseAll() {
    for (const lock of locks) lock.release();
  },
  answer() {
    phone.slow = false;
    for (const resume of unanswered.splice(0)) resume();
  },
  setHidden(value) {
    hidden = value;
    if (hidden) phone.releaseAll();
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  },
};

async function request(type = "screen") {
  if (type !== "screen") throw new TypeError(`No such lock: ${type}`);
  phone.requests += 1;
  if (!hidden) await new Promise((resume) => (phone.slow ? unanswered.push(resume) : resume()));
  if (hidden || phone.refuses) throw new DOMException("The wake lock was refused", "NotAllowedError");
  const lock = new Sentinel();
  locks.add(lock);
  return lock;
}

window.phone = phone;
if (isSecureContext) Object.defineProperty(navigator, "wakeLock", { value: { request } });
Object.defineProperties(document, {
  hidden: { get: () => hidden },
  visibilityState: { get: () => (hidden ? "hidden" : "visible") },
});
