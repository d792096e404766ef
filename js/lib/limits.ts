/** A little over the reader's limit of 32 MB of text, since UTF-16 takes two bytes for a digit. */
export const MOST_FILE_BYTES = (64 << 20) + 2;
