import type { ComponentType, JSX } from "preact";
import { LessonsDialog } from "../lessons/dialog.tsx";
import { FullNumberDialog } from "../parts/big.tsx";
import { ShareDialog } from "../share/dialog.tsx";
import { type DialogName, dialog } from "../state/ui.ts";
import { ExamplesDialog } from "./examples.tsx";
import { GoToDialog } from "./go-to.tsx";
import { HelpDialog } from "./help.tsx";
import { PickerDialog } from "./picker.tsx";
import { RandomDialog } from "./random.tsx";
import { ShelfDialog } from "./shelf.tsx";

const DIALOGS: Record<DialogName, ComponentType> = {
  examples: ExamplesDialog,
  lessons: LessonsDialog,
  share: ShareDialog,
  shelf: ShelfDialog,
  random: RandomDialog,
  help: HelpDialog,
  "go-to": GoToDialog,
};

export function Dialogs(): JSX.Element {
  const Open = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      {Open && <Open />}
      <PickerDialog />
      <FullNumberDialog />
    </>
  );
}
