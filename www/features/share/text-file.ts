import { writeDoc } from "../../model/doc.ts";
import { download } from "../../ui/files.ts";
import type { Page } from "../../ui/page.ts";

export function downloadText(page: Page): void {
  const { engine, doc } = page.workspace;
  download(page, `${doc.value.kind}.txt`, new Blob([writeDoc(engine, doc.value)], { type: "text/plain" }));
}
