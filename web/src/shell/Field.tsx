import type { InputHTMLAttributes, VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { halfWidth } from "../keys";

/** Enough for 64 disks, or for every move among eight pegs. */
const LONGEST_ENTRY = 250;

type Passed = "aria-label" | "aria-invalid" | "title" | "placeholder" | "style";

type Props = Pick<InputHTMLAttributes, Passed> & {
  value: string;
  /** Whether typing replaces the value, as suits a number. */
  selectsAll?: boolean;
  onFocus?: () => void;
  onCommit: (typed: string) => void;
};

/** A line of text that takes effect on Enter or on leaving it, unless Escape comes first. */
export function Field({ value, selectsAll, onFocus, onCommit, ...attributes }: Props): VNode {
  const [draft, setDraft] = useState<string>();
  // Enter leaves the field too, before it is drawn again.
  const isPending = useRef(false);

  function finish(input: HTMLInputElement, commits: boolean): void {
    if (isPending.current && commits) onCommit(halfWidth(input.value).trim());
    isPending.current = false;
    setDraft(undefined);
  }

  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      maxLength={LONGEST_ENTRY}
      value={draft ?? value}
      onMouseDown={(event) => {
        if (!selectsAll || event.currentTarget === document.activeElement) return;
        // The click would put a caret in place of the selection.
        event.preventDefault();
        event.currentTarget.focus();
      }}
      onFocus={({ currentTarget }) => {
        onFocus?.();
        if (selectsAll) currentTarget.select();
      }}
      onInput={({ currentTarget }) => {
        isPending.current = true;
        setDraft(currentTarget.value);
      }}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        if (isComposing || (key !== "Enter" && key !== "Escape")) return;
        finish(currentTarget, key === "Enter");
        currentTarget.blur();
      }}
      onBlur={({ currentTarget }) => finish(currentTarget, true)}
      {...attributes}
    />
  );
}
