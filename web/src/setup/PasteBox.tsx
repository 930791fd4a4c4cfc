import { toP1242 } from "anyhanoi-wasm";
import type { TargetedClipboardEvent, VNode } from "preact";

import { LONGEST_PASTE, readPasted } from "../shell/pasted";
import type { Desk } from "../shell/useDesk";
import { useText } from "../text/language";

/** The lines of P1242 text for three pegs. */
const FEWEST_LINES = 7;

/** Shows the puzzle as P1242 text, and takes any text in its place. */
export function PasteBox({ desk: { puzzle, draft, setDraft, paste } }: { desk: Desk }): VNode {
  const text = useText();
  const content = draft ?? toP1242(puzzle).trim();

  /** A whole puzzle is loaded, or else stays in the box to be mended. A part is only an edit. */
  function takePaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData?.getData("text") ?? "";
    const untouched = value.slice(0, selectionStart) + value.slice(selectionEnd);
    const looksWhole = /^\s*\{/.test(pasted) || pasted.trim().split("\n").length >= FEWEST_LINES;
    const isHuge = pasted.length > LONGEST_PASTE;
    const isWhole =
      untouched.trim() === "" ||
      (selectionStart === selectionEnd && looksWhole) ||
      !readPasted(pasted, puzzle).failure;
    if (!isWhole && !isHuge) return;
    event.preventDefault();
    if (!isHuge) setDraft(pasted);
    paste(pasted);
  }

  return (
    <section class="card detail paste">
      <h2>{text.paste}</h2>
      <textarea
        aria-label={text.paste}
        rows={FEWEST_LINES}
        spellcheck={false}
        value={content}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onPaste={takePaste}
      />
      <p class="note">{text.pasteNote}</p>
      <button onClick={() => paste(content)}>{text.load}</button>
    </section>
  );
}
