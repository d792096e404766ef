// Whether a lesson is being written. That is no part of the view, which the author changes freely to set up each page.

import { signal } from "@preact/signals";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { keepInTab, readInTab } from "../../model/storage/tab.ts";

const RECORD = "editing";

export class Editing {
  /** The lesson's key in the store. */
  readonly key = signal<string | undefined>(undefined);

  constructor() {
    const kept = readInTab(RECORD);
    if (typeof kept === "string" && kept.startsWith("lesson/")) this.key.value = kept;
    this.key.subscribe((key) => keepInTab(RECORD, key));
  }
}

export const WRITE = catalogue("Write a lesson", "수업 만들기");
