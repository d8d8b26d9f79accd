/** Files that are dropped or pasted anywhere on the page go to the view that is showing. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { notify } from "./feedback.jsx";
import { useActive } from "./layout.jsx";
import { t } from "./words.js";

/** @typedef {(files: File[]) => void} Receiver */

/** @type {Set<import("preact").RefObject<Receiver>>} */
const receivers = new Set();
/** @type {WeakMap<File, string>} */
const droppedPaths = new WeakMap();

/** Whether files are being dragged over the page. */
export const dragging = signal(false);

/** A file's name, after its folders if it came in one. @param {File} file */
export const pathOf = (file) => droppedPaths.get(file) ?? (file.webkitRelativePath || file.name);

/** @param {Receiver} onFiles */
export function useDrop(onFiles) {
  const active = useActive();
  const receiver = useRef(onFiles);
  receiver.current = onFiles;
  useEffect(() => {
    if (active) receivers.add(receiver);
    return () => receivers.delete(receiver);
  }, [active]);
}

/** @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const source = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => source.file(resolve, reject));
    droppedPaths.set(file, entry.fullPath.slice(1));
    return [file];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries = [];
  for (let some = await more(); some.length > 0; some = await more()) entries.push(...some);
  const visible = entries.filter(({ name }) => !name.startsWith("."));
  visible.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return (await Promise.all(visible.map(filesIn))).flat();
}

/** @param {DataTransfer} transfer */
async function deliver(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  const files = await Promise.all(found).then(
    (lists) => lists.flat(),
    () => undefined,
  );
  if (!files) notify(t("folderUnreadable"), "warn");
  else if (files.length === 0) notify(t("nothingDropped"), "warn");
  else for (const receiver of receivers) receiver.current?.(files);
}

export function acceptDrops() {
  let depth = 0; // entering a child comes before leaving its parent
  /** @param {number} change @returns {(event: DragEvent) => void} */
  const track = (change) => (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    depth = event.type === "drop" ? 0 : Math.max(0, depth + change);
    dragging.value = depth > 0;
    if (event.type === "drop") deliver(event.dataTransfer);
  };
  addEventListener("dragenter", track(1));
  addEventListener("dragleave", track(-1));
  addEventListener("dragover", track(0));
  addEventListener("drop", track(0));
  // No dragleave comes from an element that was removed, and no pointermove during a drag.
  addEventListener("pointermove", () => {
    depth = 0;
    dragging.value = false;
  });
  addEventListener("paste", (event) => {
    const { clipboardData, target } = event;
    const typing =
      target instanceof Element && target.closest("input, textarea, [contenteditable]");
    if (!clipboardData?.files.length || (typing && clipboardData.getData("text"))) return;
    event.preventDefault();
    deliver(clipboardData);
  });
}
