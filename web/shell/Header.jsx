/** The bar across the top: the views, how far Python has started, and the page's own switches. */

import { Download, Link, Moon, Sun } from "lucide-preact";
import { Button, language, notify, python, showView } from "../kit/index.js";
import { currentView, fragmentOf } from "../kit/link.js";
import { switchTheme, theme } from "../kit/theme.js";
import { saveOfflineFile } from "./offline.js";
import { t } from "./words.js";

/** @typedef {{name: "read" | "train" | "memory", icon: import("lucide-preact").LucideIcon}} Tab */

async function copyLink() {
  try {
    await navigator.clipboard.writeText(new URL(fragmentOf(currentView.value), location.href).href);
    notify(t("linkCopied"), "good");
  } catch {
    notify(t("copyByHand")); // the clipboard is closed to pages on plain http
  }
}

function switchLanguage() {
  language.value = language.value === "en" ? "zh" : "en";
}

/** @param {{views: readonly Tab[]}} props */
export function Header({ views }) {
  const dark = theme.value === "dark";
  return (
    <header class="top">
      <div class="top-row">
        <button
          type="button"
          class="skip button"
          onClick={() => document.querySelector("main")?.focus()}
        >
          {t("skip")}
        </button>
        <span class="brand">
          <span>glass</span>
          <b>plate</b>
        </span>
        <nav aria-label={t("views")}>
          {views.map((view) => (
            <ViewLink key={view.name} {...view} />
          ))}
        </nav>
        <div class="top-tools">
          <Button quiet icon={Link} label={t("copyLink")} onClick={copyLink} />
          <Button quiet icon={Download} label={t("saveOffline")} onClick={saveOfflineFile} />
          <Button
            quiet
            icon={dark ? Sun : Moon}
            label={t(dark ? "toLight" : "toDark")}
            onClick={switchTheme}
          />
          <Button quiet id="language" onClick={switchLanguage}>
            <span lang={language.value === "en" ? "zh-Hans" : "en"}>{t("otherLanguage")}</span>
          </Button>
        </div>
      </div>
      <Starting />
    </header>
  );
}

/** @param {Tab} props */
function ViewLink({ name, icon: Icon }) {
  /** @param {MouseEvent} event */
  function open(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showView(name);
    scrollTo(0, 0);
  }
  return (
    <a
      href={fragmentOf(name)}
      aria-current={name === currentView.value ? "page" : undefined}
      onClick={open}
    >
      <Icon aria-hidden="true" />
      {t(name)}
    </a>
  );
}

function Starting() {
  const { stage, fraction, failure } = python.value;
  if (stage === "ready" || failure) return null;
  return (
    <div class="starting">
      <progress value={fraction} aria-label={t(stage)} />
      <span role="status">{t(stage)}</span>
    </div>
  );
}
