export { type Catalogue, catalogue } from "../../lib/words/catalogue.ts";
