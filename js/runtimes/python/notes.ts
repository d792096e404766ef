import { catalogue } from "../../lib/words/catalogue.ts";
import type { NoteWords } from "../runtime.ts";

export const PYTHON_NOTES: NoteWords = {
  "undefined-annotation": (name) =>
    catalogue(
      `The annotation uses ${name}, which is not defined at that point. Before Python 3.14, as on most judges, that is a NameError. Import or define ${name} first, or remove the annotation.`,
      `타입 힌트에 쓴 이름(${name})이 그 시점에 정의되어 있지 않습니다. 채점 사이트 대부분이 쓰는 Python 3.14 이전 버전에서는 NameError가 납니다. 먼저 import하거나 정의하세요. 타입 힌트를 지워도 됩니다.`,
    ),
};
