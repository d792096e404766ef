import type { JSX } from "preact";
import { type Count, inFull, isHuge, n } from "../../js/lib/words/numbers.ts";
import { Dialog } from "./dialog.tsx";
import { copyText } from "./files.ts";
import { usePage } from "./page.ts";
import { common } from "./words.ts";

/** A number of any size. A huge one is a button that shows it in full. */
export function Big({ count }: { count: Count }): JSX.Element {
  const page = usePage();
  if (!isHuge(count)) return <>{n(count)}</>;
  const show = (): void => {
    page.fullNumber.value = BigInt(count);
  };
  return (
    <button type="button" class="link" aria-label={page.say(common).inFull(count)} onClick={show}>
      {n(count)}
    </button>
  );
}

export function FullNumberDialog(): JSX.Element | null {
  const page = usePage();
  const [t, count] = [page.say(common), page.fullNumber.value];
  if (count === undefined) return null;
  const close = (): void => {
    page.fullNumber.value = undefined;
  };
  return (
    <Dialog title={t.digits(String(count).length)} onClose={close}>
      <p class="digits">{inFull(count)}</p>
      <div class="row">
        <button type="button" onClick={() => copyText(page, String(count))}>
          {t.copy}
        </button>
      </div>
    </Dialog>
  );
}
