import { classes } from "./buttons.jsx";
import { ARROWS } from "./Figure.jsx";
import { fixed } from "./language.js";
import { clamp, extent } from "./ndarray.js";

const MOST_WITH_FIGURES = 10; // upright bars beyond this are too narrow to carry their values

/**
 * A bar for each value, growing from zero. Negative ones take the negative colour.
 * @param {object} props
 * @param {string} props.label
 * @param {ArrayLike<number>} props.values
 * @param {ArrayLike<string | number>} [props.labels]
 * @param {ArrayLike<number>} [props.errors] half the length of each bar's error bar
 * @param {ArrayLike<number>} [props.range]
 * @param {number} [props.highlight] the index of the bar that matters most
 * @param {number | number[]} [props.marked] indices of bars to flag with a dot
 * @param {(index: number) => unknown} [props.onPick] by a click or the arrow keys
 * @param {boolean} [props.vertical]
 * @param {number} [props.height] of upright bars, in CSS pixels
 * @param {(value: number) => string} [props.format]
 */
export function Bars(props) {
  const { label, values, labels, errors, highlight, onPick, vertical, height = 120 } = props;
  const { marked = [], format = (value) => fixed(value) } = props;
  const [least, most] = extent(values);
  const [low, high] = Array.from(props.range ?? [Math.min(0, least), Math.max(0, most)]);
  const along = (/** @type {number} */ value) =>
    100 * clamp((value - low) / (high - low || 1), 0, 1);
  const span = (/** @type {number} */ a, /** @type {number} */ b) => ({
    "--from": `${along(Math.min(a, b))}%`,
    "--length": `${Math.abs(along(a) - along(b))}%`,
  });
  const describe = (/** @type {number} */ index) =>
    `${labels?.[index] ?? index + 1}: ${format(values[index])}`;

  /** @param {KeyboardEvent} event */
  function step(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    onPick?.(clamp((highlight ?? -1) + across + down, 0, values.length - 1));
  }

  const chosen = highlight !== undefined && highlight in values ? `. ${describe(highlight)}` : "";
  const crowded = vertical && values.length > MOST_WITH_FIGURES;
  return (
    <div
      class={classes("bars", { vertical, crowded, pickable: onPick, "has-highlight": chosen })}
      style={{ "--height": `${height}px` }}
      {...{ role: onPick ? "application" : "img", "aria-label": label + chosen }}
      {...(onPick && { tabIndex: 0, onKeyDown: step })}
    >
      {Array.from(values, (value, index) => (
        <div
          key={index}
          class={classes("bar", {
            negative: value < 0,
            highlight: index === highlight,
            marked: [marked].flat().includes(index),
          })}
          title={describe(index)}
          onPointerDown={() => onPick?.(index)}
        >
          <span class="bar-label">{labels?.[index]}</span>
          <span class="bar-track">
            <i class="bar-fill" style={span(0, value)} />
            {errors && (
              <i class="bar-error" style={span(value - errors[index], value + errors[index])} />
            )}
          </span>
          <span class="bar-value">{format(value)}</span>
        </div>
      ))}
    </div>
  );
}
