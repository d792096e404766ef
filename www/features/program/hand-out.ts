// The one file in which a Java program is checked on the user's own JDK.
import { writeDoc } from "../../model/doc.ts";
import type { Program } from "../../model/storage/programs.ts";
import { download } from "../../ui/files.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import { SEED } from "./checker.ts";
import { Examination } from "./examination.ts";

/** The puzzle on the board is recorded too, up to about a contest's largest city. */
const MOST_PACKED_BYTES = 63_000;

export async function handOut(page: Page, { kind, source }: Program, earlier: string[]): Promise<void> {
  const { engine, doc } = page.workspace;
  const puzzle = doc.value.puzzle.length <= MOST_PACKED_BYTES ? writeDoc(engine, doc.value) : undefined;
  const loaded = await Promise.all([import("./java-harness.ts"), engine.extend()]).catch(() => tellNotLoaded(page));
  if (!loaded) return;
  const [{ handout }, call] = loaded;
  await Examination.makeSuite(engine, kind, SEED);
  const plan = call((wasm) => wasm.debugPlan(kind, SEED, earlier));
  const { name, text } = await handout({
    kind,
    seed: SEED,
    source,
    plan,
    earlier,
    language: page.preferences.locale.value,
    puzzle,
  });
  download(page, name, new Blob([text], { type: "text/x-java-source" }));
}
