import { SquareCode } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { Program } from "../../model/storage/programs.ts";
import type { View } from "../../model/view.ts";
import { lazy, tellNotLoaded } from "../../ui/lazy.tsx";
import type { Activity, Page } from "../../ui/page.ts";
import type { TabPart } from "../../ui/parts.ts";
import type { Guest } from "./manuscript.ts";
import { ID, OWN_RUN } from "./setting.ts";

const load = () => import("./program.tsx");

const source: TabPart = {
  id: "source",
  name: catalogue("Code", "코드"),
  Body: lazy(async () => (await load()).SourceTab),
  Tools: lazy(async () => (await load()).ChangeButtons),
  shows: "listing",
};

const output: TabPart = {
  id: "output",
  name: catalogue("Output", "출력"),
  Body: lazy(async () => (await load()).OutputTab),
};

export const program: Activity = {
  id: ID,
  needs: ["programs"],
  icon: SquareCode,
  name: catalogue("My program", "내 프로그램"),
  Body: lazy(async () => (await load()).Program),
  Tools: lazy(async () => (await load()).ProgramTools),
  Sharing: lazy(async () => (await load()).LinkOffer),
  director: async () => (await load()).directProgram,
  whole: async (page, view) => page.own((await load()).Bench).withSource(view),
  begin: () => OWN_RUN,
  tabs: (usual) => [source, ...usual.slice(1, -1), output, ...usual.slice(-1)],
  followsPuzzle: true,
};

/** Where `stepladder debug` opens the page. */
export const servedProgram = (home: View): View => ({
  ...home,
  ...OWN_RUN,
  activity: { name: ID, state: { served: "yes" } },
});

/** Opens someone else's program at its fault, with a button that calls `back`. The user's own is left as it is. */
export function showFault(page: Page, program: Program, guest: Guest): void {
  load().then(
    ({ Bench }) => page.own(Bench).visit(program, guest),
    () => tellNotLoaded(page),
  );
}

/** What the editor held stays among the saved programs. */
export function editListing(page: Page, program: Program): void {
  load().then(
    ({ Bench }) => page.own(Bench).edit(program),
    () => tellNotLoaded(page),
  );
}

/** Opens source that was pasted or dropped. */
export function takeProgram(page: Page, text: string, name?: string): void {
  load().then(
    ({ Bench }) => page.own(Bench).take(text, name),
    () => tellNotLoaded(page),
  );
}
