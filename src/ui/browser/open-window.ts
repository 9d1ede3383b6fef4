/** Whether it is safe to open. A `javascript:` address would run as the portal. */
export function isWebAddress(url: string): boolean {
  return /^https?:\/\//i.test(url);
}

/**
 * Opens a window now, while the click still permits it, and sends it to its address once that is
 * known. With no address it closes again. Returns false if the browser blocked it.
 */
export function openWindow(address: Promise<string | undefined>, waitingText: string): boolean {
  const opened = window.open("", "_blank");
  if (!opened) return false;

  opened.opener = null;
  opened.document.title = opened.document.body.textContent = waitingText;
  opened.document.body.style.cssText = "font: 1rem system-ui; margin-top: 40vh; text-align: center";
  void address.then((url) => {
    if (url !== undefined && isWebAddress(url)) opened.location.replace(url);
    else opened.close();
  });
  return true;
}
