// Fetched only for Java, since it holds the harness's source.
import { javaHandout, type Order } from "../../../js/runtimes/java/handout.ts";

const HARNESS = import.meta.glob<string>("../../../js/runtimes/java/harness/*.java", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const handout = (order: Order): ReturnType<typeof javaHandout> => javaHandout(HARNESS, order);
