// Both courses from first page to last, with each stage of the program written wrongly and then rightly.
import { decodeLink, poseTask } from "../../dist/lib/wasm/stepladder.js";
import { homeworkOf } from "../bench/hand-ins.js";
import { WRITING } from "./courses-support.js";
import { linkOf, signIn, tableOf, takeCode } from "./homework-support.js";
import { lessonOf, linkTo, openLink, ourLessons, puzzleOf } from "./lessons-support.js";
import { CLIPBOARD_ACCESS, clipboard, paste } from "./sharing-support.js";
import { expect, fragment, LADDER, test } from "./support.js";

const PATIENTLY = { timeout: 240_000 };
const WORDS = {
  en: {
    on: "Continue",
    check: "Check",
    right: "Right.",
    passed: /^Passed/,
    wrong: /^Wrong answer/,
    next: /^(Next lesson|Finish)$/,
    lessons: "Lessons",
    done: "complete",
  },
  ko: {
    on: "계속",
    check: "채점",
    right: "맞았습니다.",
    passed: /^통과/,
    wrong: /^틀렸습니다/,
    next: /^(다음 수업|마치기)$/,
    lessons: "수업",
    done: "완료",
  },
};

async function sourceOn(app) {
  await app.page.getByTestId("task-program").focus();
  await app.keys("Control+a", "Control+c");
  return clipboard(app.page);
}

async function rewrite(app, edits) {
  const source = edits.reduce((text, [from, to]) => text.replace(from, to), await sourceOn(app));
  await app.page.keyboard.insertText(source);
}

async function check(app, t, verdict) {
  await app.page.getByTestId("task").getByRole("button", { name: t.check, exact: true }).click();
  await expect(app.page.getByTestId("task-grade")).toHaveText(verdict, PATIENTLY);
}

/** A ladder on which each of these mistakes shows: its lines, and the slots to click after that. */
const BREAKING = {
  "forgets-to-remove": [3, [1, 1], [1, 2]],
  "takes-first-repair": [4],
};

async function answer(app, shown) {
  const [{ page }, { task }, { kind, puzzle, options, position }] = [app, shown, decodeLink(shown.view)];
  const [form, text] = [page.getByTestId("task"), puzzleOf(shown)];
  const { model, added, table } = poseTask({ kind, puzzle, options }, position, task).posing;
  const click = (spots) => app.click(kind, text, ...spots.map(({ row, column }) => [row, column]));
  if (task.kind === "break") {
    const [lines, ...slots] = BREAKING[task.mistake];
    const field = await app.unfold(page.locator(".size input").last());
    await field.fill(String(lines));
    await field.press("Enter");
    await app.closeMenu();
    await app.click(kind, `${lines} 0 2\n`, ...slots);
  } else if (added.length > 0 || model.spots) {
    await click(added.length > 0 ? added : model.spots);
  } else if ("yes" in model) {
    await form
      .getByRole("button")
      .nth(model.yes ? 0 : 1)
      .click();
  } else {
    const numbers = model.numbers ?? model.table.filter((_, at) => !table.cells[at].given).flat();
    const fields = form.locator("input");
    for (const isRight of [false, true]) {
      for (const [at, number] of numbers.entries()) await fields.nth(at).fill(String(isRight ? number : 99));
      await form.locator("[type=submit]").click();
      // A table names its first wrong entry. Any other wrong answer brings the page's first hint.
      if (!isRight)
        await expect(table ? page.getByTestId("task-verdict") : page.locator(".lesson-hints > div")).toHaveText(
          /.{20}/,
        );
    }
  }
}

for (const [locale, device, viewport, languages] of [
  ["en", "laptop", { width: 1366, height: 650 }, { ladder: "python", city: "python" }],
  ["ko", "phone", { width: 390, height: 740 }, { ladder: "c", city: "cpp" }],
]) {
  test.describe(`${locale}, on a ${device}`, () => {
    test.use({ ...CLIPBOARD_ACCESS, locale, viewport });

    for (const [kind, language] of Object.entries(languages)) {
      test(`the ${kind} course is finished, in ${language}`, async ({ app, page }) => {
        test.setTimeout(900_000);
        const [t, lessons, card] = [WORDS[locale], ourLessons(kind), page.getByTestId("lesson")];
        await app.open();
        await app.press(t.lessons);
        await page.locator(`[data-lesson=${lessons[0].id}]`).click();
        for (const { id, title, pages } of lessons) {
          await expect(card.getByRole("heading")).toHaveText(title[locale]);
          for (const [at, shown] of pages.entries()) {
            await test.step(`${id}, page ${at + 1}`, async () => {
              await expect(card.locator(".lesson-head")).toContainText(new RegExp(`${at + 1}\\D+${pages.length}`));
              await expect(card.locator(".lesson-words")).not.toContainText(/undefined|NaN|[{}`…]|\*\*|\[hint/);
              await expect(card.locator(".lesson-words")).toBeInViewport();
              const { task } = shown;
              if (task) await expect(page.getByTestId("task")).toHaveAttribute("aria-busy", "false");
              if (task?.kind === "function" || task?.kind === "program") {
                if (at === 0) await page.getByTestId("task").getByRole("combobox").selectOption(language);
                await check(app, t, t.wrong);
                const comments = (await sourceOn(app)).match(/(?<=(#|\/\/) ).*/g);
                expect(comments.filter((line) => /[가-힣]/.test(line) !== (locale === "ko"))).toEqual([]);
                await rewrite(app, WRITING[`${kind} ${language}`][task.name ?? "program"]);
                await check(app, t, t.passed);
              } else if (task) {
                await answer(app, shown);
                await expect(page.getByTestId("task-verdict")).toContainText(t.right);
              }
              if (at < pages.length - 1) await card.locator(".lesson-head").getByRole("button", { name: t.on }).click();
            });
          }
          await card.getByRole("button", { name: t.next }).click();
        }
        await expect(card).toHaveCount(0);
        await app.press(t.lessons);
        await expect(app.dialog.getByText(t.done)).toHaveCount(lessons.length);
      });
    }
  });
}

test.describe("one function", () => {
  test.use(CLIPBOARD_ACCESS);
  const stage = (name) => ({ view: fragment("ladder", LADDER), text: {}, task: { kind: "function", name } });
  const written = (...names) => names.flatMap((name) => WRITING["ladder python"][name]);

  test("is told what is wrong with it, on a puzzle that goes on the board", async ({ app }) => {
    test.setTimeout(300_000);
    await openLink(app, linkTo(lessonOf([stage("one-rung")])));
    const before = await app.picture();
    await rewrite(app, written("follow", "all-home", "is-free", "one-rung"));
    const right = await sourceOn(app);
    for (const [from, to, said] of [
      [
        "if all_home(): return True",
        "if all_home(): print(1)",
        /one_rung\(\) gives False, and should give True\. +It printed: 1/,
      ],
      ["rung[row][gap] = 0", "pass", /leaves the ladder changed|gives False/],
      ["def one_rung", "def one_rungs", /could not call it/],
      ["range(1, h + 1):\n        line", "range(1, h + 2):\n        line", /stops with an error\. Line 11: IndexError/],
      ["    line = token\n", "    line = token\n    while True: pass\n", /does not end in time/],
    ]) {
      await rewrite(app, [[/.*/s, right.replace(from, to)]]);
      await check(app, WORDS.en, said);
    }
    expect(await app.picture()).not.toBe(before);
  });

  test("is marked as homework, where it has no hints", async ({ app, page }) => {
    test.setTimeout(300_000);
    const link =
      app.site +
      linkOf(homeworkOf("00000000000000f7", "Stages", [{ ...stage("follow"), text: { en: "Go.\n[hint] A loop." } }]));
    const codes = [];
    for (const [name, edits] of [
      ["Ann", written("follow")],
      ["Bo", [["return line", "return 1"]]],
    ]) {
      await page.goto("about:blank");
      await page.goto(link);
      if (codes.length > 0) await app.press("Switch student");
      await signIn(app, name);
      await rewrite(app, edits);
      await expect(page.getByTestId("lesson")).not.toContainText(/hint|A loop/i);
      codes.push(await takeCode(app));
    }
    await app.open("ladder", LADDER);
    await paste(page, [link, ...codes].join("\n"));
    await expect
      .poll(() => tableOf(app), PATIENTLY)
      .toEqual([
        ["Ann", "right"],
        ["Bo", "wrong"],
      ]);
  });
});
