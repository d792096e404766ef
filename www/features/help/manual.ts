// The site has help.html beside it. The single file carries that page, and shows it when it is opened at `?help`.
// A blob would not do: from disk, Chromium follows no link within one.

const carried = (): string | null | undefined => document.getElementById("manual")?.textContent;

export const manualAddress = (article: string): string => `${carried() ? "?help" : "help.html"}#${article}`;

/** Whether it has taken the page's place. */
export function showManualIfAsked(): boolean {
  const manual = location.search === "?help" && carried();
  if (!manual) return false;
  document.documentElement.innerHTML = JSON.parse(manual);
  // The browser looked for the article before it was there.
  location.replace(location.hash || "#contents");
  return true;
}
