import type { Catalogue } from "../../js/lib/words/catalogue.ts";
import type { Workspace } from "../model/workspace.ts";

/** The part of a page from which a puzzle works out its reasons and its own activities. */
export interface Explainer {
  workspace: Workspace;
  say<M>(catalogue: Catalogue<M>): M;
}
