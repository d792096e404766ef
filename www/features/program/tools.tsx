import { Download, FilePlus, FolderOpen, History, Link } from "lucide-preact";
import type { JSX } from "preact";
import type { Language } from "../../../js/runtimes/runtime.ts";
import { download } from "../../ui/files.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { Bench } from "./bench.ts";
import { LinkDialog, SavedDialog } from "./dialogs.tsx";
import { LANGUAGES } from "./languages.ts";
import { words } from "./words.ts";

/** The language and what can be done with the file, then Check. */
export function ProgramTools(): JSX.Element | null {
  const page = usePage();
  const [bench, t] = [page.own(Bench), page.say(words)];
  const program = bench.program.value;
  if (!program) return null;
  const { name, file } = LANGUAGES[program.language];
  const isChecking = bench.isChecking.value;
  const show = (dialog: () => JSX.Element | null) => (): void => {
    page.dialog.value = dialog;
  };
  return (
    <div class="group program-tools push">
      <Menu name={t.programMenu} text={name}>
        {(Object.keys(LANGUAGES) as Language[]).map((language) => (
          <MenuItem
            key={language}
            name={LANGUAGES[language].name}
            pressed={language === program.language}
            onClick={() => bench.setLanguage(language)}
          />
        ))}
        <hr />
        <MenuItem icon={FilePlus} name={t.startAfresh} hint={t.startAfreshHint} onClick={bench.startAfresh} />
        <MenuItem icon={History} name={t.saved} onClick={show(SavedDialog)} />
        <MenuItem icon={FolderOpen} name={t.openFile} onClick={bench.chooseFile} />
        <MenuItem
          icon={Download}
          name={t.saveFile}
          onClick={() => download(page, file, new Blob([program.source], { type: "text/plain" }))}
        />
        <MenuItem icon={Link} name={t.link} onClick={show(LinkDialog)} />
      </Menu>
      <button
        type="button"
        class="primary"
        title="Ctrl+Enter"
        aria-disabled={isChecking || undefined}
        onClick={bench.check}
      >
        {t.check}
      </button>
    </div>
  );
}
