/** Tables for spreadsheets. */

const BYTE_ORDER_MARK = "\uFEFF"; // without it, Excel reads UTF-8 as the system's code page
const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
// Plate numbers that a spreadsheet would change: 00256 to 256, 12E345 to a power, MAR12 to a date.
const MISTAKEN = /^(0\d+|\d+E\d+|\d*(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEPT?|OCT|NOV|DEC)\d*)$/;

/** @typedef {string | number | boolean | null | undefined} Cell */

/** @param {Cell} cell */
function field(cell) {
  if (typeof cell !== "string") return `${cell ?? ""}`;
  const text = FORMULA_START.test(cell) || MISTAKEN.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV in which Chinese stays intact and text is never a formula. @param {Cell[][]} rows */
export const csv = (rows) =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(",")}\r\n`).join("");
