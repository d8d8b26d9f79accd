/** uPlot gives `navigator.language` to Intl as it loads, which throws on the "C" of a bare Linux. */

Object.defineProperty(navigator, "language", {
  value: new Intl.Collator().resolvedOptions().locale,
});
