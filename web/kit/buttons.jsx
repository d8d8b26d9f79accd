import { FolderOpen, ImagePlus } from "lucide-preact";
import { useRef } from "preact/hooks";

/**
 * @typedef {object} ButtonProps
 * @property {import("lucide-preact").LucideIcon} [icon]
 * @property {string} [label] the name of a button that shows only its icon
 * @property {boolean} [primary]
 * @property {boolean} [quiet]
 * @property {boolean} [pressed] for a button that stays down
 * @property {boolean} [expanded] for a button that opens something
 * @property {boolean} [disabled]
 * @property {string} [id]
 * @property {(event: MouseEvent) => unknown} [onClick]
 * @property {import("preact").ComponentChildren} [children]
 */

/** @param {ButtonProps} props */
export function Button({
  icon: Icon,
  label,
  primary,
  quiet,
  pressed,
  expanded,
  children,
  ...rest
}) {
  return (
    <button
      type="button"
      class={classes("button", { primary, quiet, "icon-only": !children })}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-expanded={expanded}
      {...rest}
    >
      {Icon && <Icon aria-hidden="true" />}
      {children && <span>{children}</span>}
    </button>
  );
}

/**
 * @param {Omit<ButtonProps, "onClick"> & {accept?: string, multiple?: boolean, folder?: boolean,
 *   onFiles: (files: File[]) => unknown}} props
 */
export function FilePicker({ accept, multiple, folder, onFiles, ...button }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Button
        icon={accept?.includes("image") && !folder ? ImagePlus : FolderOpen}
        {...button}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        {...{ accept, multiple, webkitdirectory: folder }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = ""; // so that the same file can be chosen again
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

/** A class, and those others whose values are true. @param {string} always @param {object} flags */
export const classes = (always, flags) =>
  [always, ...Object.entries(flags).flatMap(([name, on]) => (on ? name : []))].join(" ");
