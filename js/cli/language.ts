// The command speaks Korean where the locale does. Results that programs read, such as JSON, never change.
import type { Catalogue, Locale } from "../lib/words/catalogue.ts";

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
/** Windows sets none of these, and tells its language through `Intl`. */
const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;

export const language: Locale = /^ko(?![a-z])|^korean/i.test(locale) ? "ko" : "en";

export const say = <M>(words: Catalogue<M>): M => words[language];
