// The command speaks Korean where the locale does. Results that programs read, such as JSON, never change.

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
/** Windows sets none of these, and tells its language through `Intl`. */
const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;

export const language: "en" | "ko" = /^ko(?![a-z])|^korean/i.test(locale) ? "ko" : "en";

/** The same words in English and in Korean. */
export const t = (en: string, ko: string): string => (language === "ko" ? ko : en);
