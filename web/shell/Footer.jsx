import { ShieldCheck } from "lucide-preact";
import { Disclosure } from "../kit/index.js";
import { t } from "./words.js";

const Licences = () => <pre lang="en">{document.getElementById("licences")?.textContent}</pre>;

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
