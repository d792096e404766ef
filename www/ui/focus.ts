/** For a part that may arrive late, as after a reload. A menu that has been opened meanwhile would close. */
export function focusOnArrival(element: HTMLElement | null, options: FocusOptions = { preventScroll: true }): void {
  if (!document.querySelector(".menu > [aria-expanded=true]")) element?.focus(options);
}
