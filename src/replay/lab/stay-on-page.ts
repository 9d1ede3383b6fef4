/** A window or a link that left this page would be the real portal, with its real accounts. */
export function stayOnPage(): void {
  window.open = () => null;
  window.addEventListener("click", (click) => {
    if (click.target instanceof Element && click.target.closest("a[href]")) click.preventDefault();
  });
}
