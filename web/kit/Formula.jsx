import { useLayoutEffect, useRef } from "preact/hooks";
import temml from "temml";
import "temml/dist/Temml-Local.css";

/** TeX, set as MathML. A block that is too wide scrolls. @param {{tex: string, block?: boolean}} props */
export function Formula({ tex, block = false }) {
  const element = useRef(/** @type {HTMLSpanElement | null} */ (null));
  useLayoutEffect(() => {
    if (element.current) temml.render(tex, element.current, { displayMode: block });
  }, [tex, block]);
  return (
    <span
      ref={element}
      class={block ? "formula block" : "formula"}
      tabIndex={block ? 0 : undefined}
    />
  );
}
