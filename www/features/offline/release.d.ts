/** The build writes this at the top of the service worker. */
declare const RELEASE: { version: string; files: string[] };
