import type { JSX } from "preact";
import { t } from "../messages/common.ts";
import { type Count, inFull, isHuge, n } from "../messages/numbers.ts";
import { copyText } from "../share/files.ts";
import { fullNumber } from "../state/ui.ts";
import { Dialog } from "./dialog.tsx";

/** A number of any size. A huge one is a button that shows it in full. */
export function Big({ count }: { count: Count }): JSX.Element {
  if (!isHuge(count)) return <>{n(count)}</>;
  const show = (): void => {
    fullNumber.value = BigInt(count);
  };
  return (
    <button type="button" class="link" aria-label={t.value.inFull(count)} onClick={show}>
      {n(count)}
    </button>
  );
}

export function FullNumberDialog(): JSX.Element | null {
  const count = fullNumber.value;
  if (count === undefined) return null;
  const close = (): void => {
    fullNumber.value = undefined;
  };
  return (
    <Dialog title={t.value.digits(String(count).length)} onClose={close}>
      <p class="digits">{inFull(count)}</p>
      <div class="row">
        <button type="button" onClick={() => copyText(String(count))}>
          {t.value.copy}
        </button>
      </div>
    </Dialog>
  );
}
