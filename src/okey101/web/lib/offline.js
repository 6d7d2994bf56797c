export function keepPagesForOffline() {}
