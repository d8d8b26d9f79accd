/** The runtime that the page carries in its last elements, as text. */

const assetElements = () => [...document.querySelectorAll("script[data-asset]")];

/**
 * Hand each asset to a worker as soon as the browser has read it.
 * @param {Worker} worker @param {() => void} onCutShort is called if the file lacks its end
 */
export function sendAssets(worker, onCutShort) {
  let sent = 0;
  const send = () => {
    const loading = document.readyState === "loading";
    const whole = assetElements().filter((element) => element.nextSibling);
    for (const element of whole.slice(sent)) {
      const name = element.getAttribute("data-asset");
      worker.postMessage({ kind: "asset", name, text: element.textContent });
    }
    sent = whole.length;
    if (loading) return;
    parsing.disconnect();
    if (!document.getElementById("licences")) onCutShort();
  };
  const parsing = new MutationObserver(send);
  parsing.observe(document.body, { childList: true });
  document.addEventListener("readystatechange", send, { once: true });
  send();
}
