// Holds what the user does while the page is still loading, and does it when the page is ready.
// This is a classic script, so that it runs before anything shows.

{
  const loading = new AbortController();
  const whileLoading = { capture: true, signal: loading.signal };
  const chooser = () => /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
  /** @type {HTMLButtonElement[]} */
  const clicked = [];

  /** @param {Event} event */
  const holdClick = (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    event.stopPropagation();
    // A browser shows the chooser only during a click. The chosen files wait in it.
    if (button.id === "open") chooser().click();
    else clicked.push(button);
  };

  /** @param {DragEvent} event */
  const holdFiles = (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop" && event.dataTransfer) chooser().files = event.dataTransfer.files;
  };

  addEventListener("click", holdClick, whileLoading);
  addEventListener("dragover", holdFiles, whileLoading);
  addEventListener("drop", holdFiles, whileLoading);
  addEventListener("change", (event) => event.target === chooser() && event.stopPropagation(), whileLoading);
  addEventListener("ready", () => {
    loading.abort();
    chooser().dispatchEvent(new Event("change"));
    clicked.forEach((button) => button.click());
  });
}
