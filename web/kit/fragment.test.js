import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { defaults, flag, format, integer, number, oneOf, parse, text } from "./fragment.js";

fc.configureGlobal({ seed: 1, numRuns: 500 });

const fields = {
  rule: oneOf(["hebb", "storkey"], "hebb"),
  sigma: number(0, 1, 0.2),
  seed: integer(0, 99, 1),
  name: text(/^.{0,8}$/su, ""),
  fine: flag(false),
};
/** @type {Map<string, import("./fragment.js").Fields>} */
const views = new Map(Object.entries({ read: {}, memory: fields }));

test("any settings come back from their link", () => {
  const settings = fc.record({
    rule: fc.constantFrom("hebb", "storkey"),
    sigma: fc.double({ min: 0, max: 1, noNaN: true }),
    seed: fc.nat(99),
    name: fc.string({ unit: "binary", maxLength: 8 }),
    fine: fc.boolean(),
  });
  fc.assert(
    fc.property(settings, (values) => {
      const link = new URL(format("memory", fields, values), "file:///page.html");
      assert.deepEqual(parse(link.hash, views), {
        view: "memory",
        damaged: false,
        values: { ...values },
      });
    }),
  );
});

test("any text at all gives settings that are within their limits", () => {
  const name = fc.oneof(fc.constantFrom(...Object.keys(fields), "v", "__proto__"), fc.string());
  const value = fc.oneof(fc.string(), fc.double().map(String), fc.nat(200).map(String));
  fc.assert(
    fc.property(fc.array(fc.tuple(name, value), { maxLength: 2 }), (pairs) => {
      const { values } = parse(
        `#view=memory&${pairs.map((pair) => pair.join("=")).join("&")}`,
        views,
      );
      assert.deepEqual(Object.keys(values), Object.keys(fields));
      for (const [key, field] of Object.entries(fields)) {
        assert.equal(field.parse(`${values[key]}`), values[key] === 0 ? 0 : values[key]);
      }
    }),
  );
});

test("a damaged link gives the defaults and says so", () => {
  for (const damage of ["sigma=2", "sigma=", "seed=1.5", "rule=he", "v=2", "code=x", "%E0%A4%A"]) {
    const expected = { view: "memory", damaged: true, values: defaults(fields) };
    assert.deepEqual(parse(`#view=memory&fine=true&${damage}`, views), expected, damage);
  }
  assert.deepEqual(parse("#view=nowhere", views), { view: "read", damaged: true, values: {} });
});

test("no link at all is not a damaged one", () => {
  assert.deepEqual(parse("", views), { view: "read", damaged: false, values: {} });
});
