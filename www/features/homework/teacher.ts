// All that a teacher needs of homework, fetched in one piece.
import "./homework.css";

export { MarkingDialog } from "./marking-dialog.tsx";
export { Register } from "./register.ts";
export { openSetting } from "./setting-dialog.tsx";
