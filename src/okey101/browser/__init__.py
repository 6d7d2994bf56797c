"""The host of the static site: one person's tables and pads, in a Web Worker, behind the server's protocol.

It knows nothing of JavaScript. `web/engine/worker.js` gives it a store, and calls it one call at a time.
"""
