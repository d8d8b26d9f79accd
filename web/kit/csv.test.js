import assert from "node:assert/strict";
import { test } from "node:test";
import { csv } from "./csv.js";

test("Excel is told that the text is UTF-8", () => {
  assert.equal(csv([["鄂A13145", 0.5, null]]), "\uFEFF鄂A13145,0.5,\r\n");
});

test("separators and quotes stay inside their cell", () => {
  assert.equal(csv([['a,"b"', "c\nd", "e;f"]]), '\uFEFF"a,""b""","c\nd","e;f"\r\n');
});

test("text is never a formula, and a negative number is still a number", () => {
  assert.equal(
    csv([["=1+1", "+1", "-1", "@A1", " =1", -1]]),
    "\uFEFF'=1+1,'+1,'-1,'@A1,' =1,-1\r\n",
  );
});

test("a plate number is never taken for a number or a date", () => {
  assert.equal(
    csv([["00256", "12E345", "MAR12", "AB123", "123456"]]),
    "\uFEFF'00256,'12E345,'MAR12,AB123,123456\r\n",
  );
});
