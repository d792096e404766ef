// How homework and hand-ins are known among whatever is pasted or dropped. This is in the first load.
import { formatOf } from "../../ui/documents.ts";

const HOMEWORK_FORMAT = "stepladder-homework";
const HAND_IN_FORMAT = "stepladder-hand-in";
export const HOMEWORK_LINK = /(?:^|#)homework\//;
/** A phone may have begun the message with a capital. */
const CODE_START = /stepladder-hand-in-\d+\s*\(/i;

export const seemsHomework = (text: string): boolean => {
  const format = formatOf(text);
  return format ? format === HOMEWORK_FORMAT : HOMEWORK_LINK.test(text);
};

export const seemsHandIns = (text: string): boolean => formatOf(text) === HAND_IN_FORMAT || CODE_START.test(text);
