// Names each hand-in that has no place in the table, and says why.
import type { ComponentChildren, JSX } from "preact";
import type { Damage, HandIn, Origin } from "../../../js/lib/wasm/stepladder.js";
import { type Page, usePage } from "../../ui/page.ts";
import { describeLessonError } from "../lessons/refusals.ts";
import { pageNow } from "./homework.ts";
import { Register } from "./register.ts";
import { words } from "./teacher-words.ts";

interface Props {
  student?: string;
  origin: Origin;
  children: ComponentChildren;
}

function Named({ student, origin: { file, line, sender }, children }: Props): JSX.Element {
  const t = usePage().say(words);
  const place = [file ?? t.pasted, ...(line ? [t.line(line)] : [])].join(", ");
  const who = student || sender;
  return (
    <li>
      <strong>{who || place}</strong> {who && <span class="muted">({place})</span>} {children}
    </li>
  );
}

function damageInWords(page: Page, damage: Damage): string {
  const t = page.say(words);
  if (damage.code === "too-new") return t.tooNew(damage.version);
  if (damage.code !== "field") return t.damage[damage.code];
  if (damage.page === undefined) return t.field(damage.name, undefined);
  const homework = page.own(Register).homework.value;
  return t.field(damage.name, ((homework && pageNow(homework, damage.page)) ?? damage.page) + 1);
}

function Foreign({ handIn, origin }: { handIn: HandIn; origin: Origin }): JSX.Element {
  const page = usePage();
  const [register, t] = [page.own(Register), page.say(words)];
  const known = register.given.find(handIn.homework);
  const sameTitle = Object.values(register.homework.value?.lesson.title ?? {}).includes(handIn.title);
  return (
    <Named student={handIn.student} origin={origin}>
      {sameTitle ? t.otherVersion : t.foreign(handIn.title)}{" "}
      {known ? (
        <button type="button" class="link" onClick={() => register.choose(known)}>
          {t.markThat}
        </button>
      ) : (
        t.unknown
      )}
    </Named>
  );
}

export function useUncounted(): number {
  const { papers, rows, unread, failed, damaged, refused, foreign, copies } = usePage().own(Register);
  return (
    [papers, failed, damaged, refused, foreign, copies].reduce((sum, { value }) => sum + value.length, 0) +
    (unread.value?.arrivals.length ?? 0) -
    rows.value.length
  );
}

export function NotCounted(): JSX.Element | null {
  const page = usePage();
  const [register, t] = [page.own(Register), page.say(words)];
  if (useUncounted() === 0) return null;
  const clock = new Intl.DateTimeFormat(page.preferences.locale.value, { dateStyle: "medium", timeStyle: "medium" });
  const sent = ({ madeAt, tasks }: HandIn): string =>
    t.sent(clock.format(madeAt), tasks.filter(({ answer }) => answer).length);
  const unread = register.unread.value;
  const failed = [
    ...(unread?.arrivals ?? []).map(({ name }) => ({
      student: undefined,
      origin: { file: name },
      error: unread?.error,
    })),
    ...register.failed.value.map(({ handIn, origin, error }) => ({ student: handIn.student, origin, error })),
  ];
  const altered = register.papers.value.filter(({ altered }) => altered.length > 0);
  return (
    <section class="feedback is-wrong not-counted" aria-label={t.notCounted}>
      <h3>{t.notCounted}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul class="small" tabIndex={0}>
        {failed.map(({ student, origin, error }, at) => (
          <Named key={at} student={student} origin={origin}>
            {t.failed} {page.describe(error)}{" "}
            <button type="button" class="link" onClick={register.resume}>
              {t.tryAgain}
            </button>
          </Named>
        ))}
        {register.damaged.value.map((each) => (
          <Named key={each.id} student={each.student} origin={each.origin}>
            {damageInWords(page, each.damage)}{" "}
            <button type="button" class="link" onClick={() => register.dismiss(each)}>
              {t.dismiss}
            </button>
          </Named>
        ))}
        {altered.map(({ key, handIn, origin, altered }) => (
          <Named key={key} student={handIn.student} origin={origin}>
            {t.altered(altered.map((at) => at + 1))}
          </Named>
        ))}
        {register.rows.value.flatMap(({ paper, others }) =>
          others.map((other) => (
            <Named key={other.key} student={other.handIn.student} origin={other.origin}>
              {t.second(sent(other.handIn), sent(paper.handIn))}{" "}
              <button type="button" class="link" onClick={() => register.prefer(other)}>
                {t.prefer}
              </button>
            </Named>
          )),
        )}
        {register.refused.value.map(({ id, origin, refusal }) => (
          <Named key={id} origin={origin}>
            {describeLessonError(page, refusal)}
          </Named>
        ))}
        {register.foreign.value.map(({ handIn, origin }) => (
          <Foreign key={handIn} handIn={handIn} origin={origin} />
        ))}
        {register.copies.value.map(({ handIn, origin }) => (
          <Named key={handIn} student={handIn.student} origin={origin}>
            {t.copy}
          </Named>
        ))}
      </ul>
    </section>
  );
}
