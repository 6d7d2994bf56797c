/** @type {import("../table/practice.js").MountPractice} */
export function mount() {}
