export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, [contenteditable=true], input:not([type=range], [type=checkbox], [type=radio])")
  );
}
