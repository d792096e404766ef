// The one list of puzzles and features. A new one is registered here.
import { byHand } from "../features/by-hand/index.tsx";
import { challenge } from "../features/challenge/index.ts";
import { city } from "../features/city/index.ts";
import { code, data } from "../features/code/index.ts";
import { compare } from "../features/compare/index.ts";
import { examples } from "../features/examples/index.ts";
import { grade } from "../features/grade/index.ts";
import { handIns, homework, marking, setHomework } from "../features/homework/index.ts";
import { ladder } from "../features/ladder/index.ts";
import { lessonDirector, lessonDocuments, lessons, openLesson } from "../features/lessons/index.ts";
import { mistakes } from "../features/mistakes/index.ts";
import { lessonWorksheet, stepSheet, worksheet } from "../features/paper/index.ts";
import { editListing, program } from "../features/program/index.ts";
import { quiz } from "../features/quiz/index.ts";
import { share } from "../features/share/index.ts";
import { shelf } from "../features/shelf/index.ts";
import { statement } from "../features/statement/index.ts";
import { text } from "../features/text/index.ts";
import { tree } from "../features/tree/index.ts";
import { welcome } from "../features/welcome/index.ts";
import { why } from "../features/why/index.tsx";
import type { PageParts } from "../ui/page.ts";
import type { ActivityPart, DialogPart } from "../ui/parts.ts";

export const PARTS: PageParts = {
  puzzles: { ladder, city },
  tabs: [code, tree, data, text],
  activities: [why, compare, mistakes, quiz, challenge, program, welcome, byHand],
  lessonDirector,
  openLesson,
  editListing,
  lessonActions: [setHomework, lessonWorksheet],
  papers: [worksheet, stepSheet],
  documents: [handIns, homework, lessonDocuments],
};

export type Entry = { dialog: DialogPart } | { activity: ActivityPart };

/** What the header offers, in its menus and as buttons. A phone has the buttons in the menus too. */
export const ENTRIES: Record<"learn" | "practise" | "teach", readonly Entry[]> &
  Record<"own" | "share" | "saved", Entry> = {
  learn: [
    { activity: welcome },
    { dialog: statement },
    { dialog: lessons },
    { dialog: examples },
    { activity: compare },
    { activity: mistakes },
  ],
  practise: [{ activity: byHand }, { activity: quiz }, { activity: challenge }],
  teach: [{ dialog: marking }, { dialog: grade }],
  own: { activity: program },
  share: { dialog: share },
  saved: { dialog: shelf },
};
