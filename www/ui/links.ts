// A fragment as a link for someone else.

/** Many chat tools and servers stop near here. */
export const LONGEST_FOR_CHAT = 8000;

export const pageUrl = (): string => location.href.replace(/[?#].*/s, "");

/** Such a page's links open on no other computer. */
export const isLocal = (): boolean =>
  location.protocol === "file:" || ["127.0.0.1", "localhost"].includes(location.hostname);
