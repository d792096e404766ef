// The address can lag behind the page, or be too short for it. What a reload would lose waits in the tab's own storage.
const KEY = "stepladder/reload";

export function keepForReload(link: string): void {
  try {
    sessionStorage.setItem(KEY, link);
  } catch {
    // The address and the draft remain.
  }
}

/** The link that this tab showed just before it was reloaded. Any other way of arriving goes by the address. */
export function takeAfterReload(): string | undefined {
  try {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const link = sessionStorage.getItem(KEY) ?? undefined;
    sessionStorage.removeItem(KEY);
    return arrival?.type === "reload" ? link : undefined;
  } catch {
    return undefined;
  }
}
