/** Inputs. Each shows its label, and calls `onChange` with a value and not an event. */

import { useId } from "preact/hooks";
import { clamp } from "./ndarray.js";

/**
 * @template T
 * @typedef {{label: string, value: T, onChange: (value: T) => unknown, disabled?: boolean,
 *   hideLabel?: boolean, id?: string}} Control
 */
/**
 * @template T
 * @typedef {{options: readonly {value: T, label: import("preact").ComponentChildren,
 *   title?: string, disabled?: boolean}[]}} Choice
 */
/** @typedef {{min: number, max: number, step?: number}} Range */

/** @param {boolean} [hidden] */
const labelClass = (hidden) => (hidden ? "visually-hidden" : "field-label");

/** One of a few. @template const T @param {Control<T> & Choice<T>} props */
export function Segmented({ label, hideLabel, id, disabled, options, value, onChange }) {
  const name = useId();
  return (
    <fieldset class="field" id={id} disabled={disabled}>
      <legend class={labelClass(hideLabel)}>{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={option.value} title={option.title}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many. @template const T @param {Control<T> & Choice<T>} props */
export function Select({ label, hideLabel, id, value, options, onChange, disabled }) {
  const name = useId();
  return (
    <div class="field" id={id}>
      <label class={labelClass(hideLabel)} for={name}>
        {label}
      </label>
      <select
        id={name}
        value={`${value}`}
        disabled={disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.value} value={`${option.value}`} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** @param {Control<number> & Range & {format?: (value: number) => string}} props */
export function Slider({ label, hideLabel, id, onChange, format = String, ...input }) {
  const { value, min, max } = input;
  return (
    <label class="field slider" id={id}>
      <span class={labelClass(hideLabel)}>
        {label}
        <b aria-hidden="true">{format(value)}</b>
      </span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={format(value)}
        style={{ "--filled": `${(100 * (value - min)) / (max - min || 1)}%` }}
        {...{ min, max, step: input.step ?? 1, value, disabled: input.disabled }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** What is typed is brought into range, and is whole if `step` is. @param {Control<number> & Range} props */
export function NumberField({
  label,
  hideLabel,
  id,
  value,
  onChange,
  min,
  max,
  step = 1,
  disabled,
}) {
  /** @param {HTMLInputElement} input */
  function commit(input) {
    const typed = Number.isInteger(step) ? Math.round(input.valueAsNumber) : input.valueAsNumber;
    const accepted = Number.isNaN(typed) ? value : clamp(typed, min, max);
    input.value = `${accepted}`;
    onChange(accepted);
  }
  return (
    <label class="field" id={id}>
      <span class={labelClass(hideLabel)}>{label}</span>
      {/* Uncontrolled, or a redraw would undo what is half typed. */}
      <input
        type="number"
        ref={(input) => {
          if (input && input.dataset.shown !== `${value}`) {
            input.value = input.dataset.shown = `${value}`;
          }
        }}
        {...{ min, max, step, disabled }}
        onChange={(event) => commit(event.currentTarget)}
      />
    </label>
  );
}

/** @param {Control<string> & {placeholder?: string, maxLength?: number}} props */
export const TextField = ({ label, hideLabel, id, onChange, ...input }) => (
  <label class="field" id={id}>
    <span class={labelClass(hideLabel)}>{label}</span>
    <input
      type="text"
      autocomplete="off"
      spellcheck={false}
      {...input}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  </label>
);

/** @param {Control<boolean>} props */
export const Toggle = ({ label, id, value, onChange, disabled }) => (
  <label class="toggle" id={id}>
    <input
      type="checkbox"
      checked={value}
      disabled={disabled}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    <span>{label}</span>
  </label>
);
