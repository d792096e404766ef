// The address holds one view, and can lag behind the page. What a reload would lose waits in the tab's own storage.
const KEY = "stepladder/reload";

export function keepForReload(links: readonly string[]): void {
  try {
    sessionStorage.setItem(KEY, links.join("\n"));
  } catch {
    // The address and the drafts remain.
  }
}

/** The views that this tab held just before it was reloaded. Any other way of arriving goes by the address. */
export function takeAfterReload(): string[] {
  try {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const links = sessionStorage.getItem(KEY)?.split("\n");
    sessionStorage.removeItem(KEY);
    return (arrival?.type === "reload" && links) || [];
  } catch {
    return [];
  }
}
