// The little that the page must know of debris before it fetches the cleaner.

export const ZERO_WIDTH = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;

export const visible = (text: string): string => text.replace(ZERO_WIDTH, "").replace(ODD_SPACE, " ");

/** It may be damaged further on. */
export const isNotebook = (text: string, fileName = ""): boolean =>
  /\.ipynb$/i.test(fileName) || (/^\s*\{\s*"/.test(text) && /"(cell_type|nbformat)"\s*:/.test(text));
