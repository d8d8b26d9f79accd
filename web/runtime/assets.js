/** The runtime that the page carries in its last elements, as text. */

const assetElements = () => [...document.querySelectorAll("script[data-asset]")];

/** Hand each asset to a worker as soon as the browser has read it. @param {Worker} worker */
export function sendAssets(worker) {
  let sent = 0;
  const send = () => {
    const loading = document.readyState === "loading";
    const whole = assetElements().filter((element) => element.nextSibling || !loading);
    for (const element of whole.slice(sent)) {
      const name = element.getAttribute("data-asset");
      worker.postMessage({ kind: "asset", name, text: element.textContent });
    }
    sent = whole.length;
    if (!loading) parsing.disconnect();
  };
  const parsing = new MutationObserver(send);
  parsing.observe(document.body, { childList: true });
  document.addEventListener("readystatechange", send, { once: true });
  send();
}
