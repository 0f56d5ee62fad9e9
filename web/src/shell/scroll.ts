/** Scrolls `container` until its child `item` is visible. `scrollIntoView` would also scroll the page. */
export function scrollToItem(container: HTMLElement, { offsetTop, offsetHeight }: HTMLElement): void {
  container.scrollTop = Math.min(
    offsetTop,
    Math.max(container.scrollTop, offsetTop + offsetHeight - container.clientHeight),
  );
}
