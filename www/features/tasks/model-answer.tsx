import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parseDoc } from "../../model/doc.ts";
import { usePage } from "../../ui/page.ts";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import type { Posed } from "./marking.ts";
import { answerInWords } from "./wording.ts";
import "./tasks.css";

/** A right answer in words, or as a picture if it is a whole puzzle. */
export function ModelAnswer({ posed }: { posed: Posed }): JSX.Element {
  const page = usePage();
  const { kind, model, added } = posed;
  const text = model && "puzzle" in model ? model.puzzle : undefined;
  const doc = useMemo(() => text && parseDoc(page.workspace.engine, kind, text), [kind, text]);
  const said = answerInWords(page, posed, added.length > 0 ? { spots: added } : model);
  if (!doc || added.length > 0) return <>{said}</>;
  return (
    <span class="task-model" role="img" aria-label={said}>
      <Thumbnail doc={doc} />
    </span>
  );
}
