import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isLong } from "../incoming/found.ts";
import { ERROR_ID, type FieldProps, type LongPaste } from "./field.ts";

const LINE_PIXELS = 20;
const GUTTER_LINES = 60;

interface GutterProps {
  scrolled: Signal<number>;
  lineCount: number;
  badLine: number | undefined;
}

function Gutter({ scrolled, lineCount, badLine }: GutterProps): JSX.Element {
  const scroll = scrolled.value;
  const firstLine = Math.floor(scroll / LINE_PIXELS) + 1;
  const numbers = Array.from(
    { length: Math.max(Math.min(GUTTER_LINES, lineCount - firstLine + 1), 0) },
    (_, at) => firstLine + at,
  );
  return (
    <div class="gutter" aria-hidden="true" style={{ top: `${-(scroll % LINE_PIXELS)}px` }}>
      {numbers.map((line) => (
        <div key={line} class={line === badLine ? "bad-line" : undefined}>
          <span>{line}</span>
        </div>
      ))}
    </div>
  );
}

export function ShortField(props: FieldProps & { onLongPaste(paste: LongPaste): void }): JSX.Element {
  const { text, label, isInvalid, badLine, onEdit, onBlur, onLongPaste } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  // Only the gutter may follow it: the box, rendered with the props that it last had, would lose its unread edits.
  const scroll = useSignal(0);
  const lineCount = (text ?? box.current?.value ?? "").split("\n").length;

  const onPaste = (event: ClipboardEvent): void => {
    const insert = event.clipboardData?.getData("text/plain") ?? "";
    if (!box.current || !isLong(insert)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box.current;
    onLongPaste({ before: value, from: selectionStart, to: selectionEnd, insert });
  };

  return (
    <div class="text-box">
      <Gutter scrolled={scroll} lineCount={lineCount} badLine={badLine} />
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
        onScroll={(event) => {
          scroll.value = event.currentTarget.scrollTop;
        }}
        onBlur={onBlur}
      />
    </div>
  );
}
