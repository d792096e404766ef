export { type Catalogue, catalogue } from "../../js/lib/words/catalogue.ts";
