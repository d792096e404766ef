import type { JSX } from "preact";
import { usePage } from "./page.ts";
import type { Practice } from "./practice.ts";
import { useWorkedOut } from "./use-worked-out.ts";

/** Leads on to one of our lessons, unless a lesson is open already. */
export function LessonLink({
  name,
  idIn,
}: {
  name: string;
  idIn(practice: Practice): string | undefined;
}): JSX.Element | null {
  const page = usePage();
  const practice = useWorkedOut(() => page.puzzle.value.practice?.(), [page.puzzle.value]);
  const [id, { openLesson }] = [practice && idIn(practice), page.parts];
  if (!id || !openLesson || page.workspace.setting.value.lesson) return null;
  return (
    <button type="button" class="link" onClick={() => openLesson(page, id)}>
      {name}
    </button>
  );
}
