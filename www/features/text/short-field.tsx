import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isLong } from "../incoming/found.ts";
import { ERROR_ID, type FieldProps, type LongPaste } from "./field.ts";

const LINE_PIXELS = 20;
const GUTTER_LINES = 60;

export function ShortField(props: FieldProps & { onLongPaste(paste: LongPaste): void }): JSX.Element {
  const { text, label, isInvalid, badLine, onEdit, onBlur, onLongPaste } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const [scroll, setScroll] = useState(0);
  const firstLine = Math.floor(scroll / LINE_PIXELS) + 1;
  const lineCount = (text ?? box.current?.value ?? "").split("\n").length;
  const numbers = Array.from(
    { length: Math.max(Math.min(GUTTER_LINES, lineCount - firstLine + 1), 0) },
    (_, at) => firstLine + at,
  );

  const onPaste = (event: ClipboardEvent): void => {
    const insert = event.clipboardData?.getData("text/plain") ?? "";
    if (!box.current || !isLong(insert)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box.current;
    onLongPaste({ before: value, from: selectionStart, to: selectionEnd, insert });
  };

  return (
    <div class="text-box">
      <div class="gutter" aria-hidden="true" style={{ top: `${-(scroll % LINE_PIXELS)}px` }}>
        {numbers.map((line) => (
          <div key={line} class={line === badLine ? "bad-line" : undefined}>
            <span>{line}</span>
          </div>
        ))}
      </div>
      <textarea
        ref={box}
        aria-label={label}
        aria-invalid={isInvalid}
        aria-describedby={ERROR_ID}
        value={text}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget: typedIn, inputType }) =>
          onEdit({ read: () => [typedIn.value, typedIn.selectionEnd], pasted: inputType === "insertFromPaste" })
        }
        onPaste={onPaste}
        onScroll={(event) => setScroll(event.currentTarget.scrollTop)}
        onBlur={onBlur}
      />
    </div>
  );
}
