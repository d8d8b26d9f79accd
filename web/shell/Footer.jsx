import { ShieldCheck } from "lucide-preact";
import { Disclosure } from "../kit/index.js";
import { t } from "./words.js";

function Licences() {
  const notices = /** @type {HTMLTemplateElement | null} */ (document.getElementById("licences"));
  return <pre lang="en">{notices?.content.textContent}</pre>;
}

export const Footer = () => (
  <footer class="bottom">
    <p>
      <ShieldCheck aria-hidden="true" /> {t("privacy")}
    </p>
    <Disclosure summary={t("licences")}>
      <Licences />
    </Disclosure>
  </footer>
);
