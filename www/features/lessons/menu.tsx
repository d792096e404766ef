import { Presentation, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Lesson } from "../../../js/lib/wasm/stepladder.js";
import { MenuItem } from "../../ui/menu.tsx";
import { type Page, usePage } from "../../ui/page.ts";
import { present } from "../present/present.ts";
import { vet } from "./reading.ts";
import { tellRefusal } from "./refusals.ts";
import { SharingDialog } from "./sharing.tsx";
import { words } from "./words.ts";

/** A lesson that a reader would be refused can still be taken away as a file. */
async function share(page: Page, draft: Lesson): Promise<void> {
  await page.workspace.engine.extend();
  const props = await vet(page, draft).then(
    (lesson) => ({ lesson }),
    (fault: unknown) => ({ lesson: draft, fault }),
  );
  page.dialog.value = () => <SharingDialog {...props} />;
}

/** What can be done with any lesson. `open` puts it on the board, unless it is there already. */
export function LessonItems({ lesson, open }: { lesson: Lesson; open?(): Promise<void> | void }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const attempt = (work: () => Promise<void>) => (): void => {
    work().catch((error: unknown) => tellRefusal(page, error));
  };
  // Nothing is handed out that its reader would be refused.
  const withSound = (run: (page: Page, lesson: Lesson) => void) =>
    attempt(async () => run(page, await vet(page, lesson)));
  const give = attempt(async () => {
    await open?.();
    present(page, true);
  });
  return (
    <>
      <MenuItem icon={Presentation} name={t.present} onClick={give} />
      <MenuItem icon={Share2} name={t.share} onClick={attempt(() => share(page, lesson))} />
      {page.parts.lessonActions?.map(({ id, icon, name, run }) => (
        <MenuItem key={id} id={id} icon={icon} name={page.say(name)} onClick={withSound(run)} />
      ))}
    </>
  );
}
