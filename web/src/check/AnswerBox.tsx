import type { TargetedClipboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Field } from "../shell/Field";
import { isSurelyPuzzle } from "../shell/pasted";
import type { Desk } from "../shell/useDesk";
import { useText } from "../text/language";
import { type AnswerSheet, BLANK, hasSettings, LONGEST_ANSWER } from "./useAnswer";

/** Takes an answer's text, and what the grader cannot work out from it. */
export function AnswerBox({ desk, sheet }: { desk: Desk; sheet: AnswerSheet }): VNode {
  const text = useText();
  const { answer, change, marking } = sheet;
  const typed = answer.text;
  const { value, failure = value?.failure } = marking?.result ?? {};
  const cause = failure ?? value?.report?.fault?.cause;
  const needsSetting = cause?.kind === "firstPegUnknown" || cause?.kind === "unknownNames";
  // A text box would take many seconds to lay out more.
  const isTooLong = typed.length > LONGEST_ANSWER;

  const settings = useRef<HTMLDetailsElement>(null);
  const mattersNow = needsSetting || hasSettings(answer);
  useLayoutEffect(() => {
    if (mattersNow && settings.current) settings.current.open = true;
  }, [mattersNow]);

  /** A paste over all of the text is a new answer, and the keys then go to its playback. */
  function takePaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const box = event.currentTarget;
    const pasted = event.clipboardData?.getData("text") ?? "";
    const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
    const isPuzzle = isSurelyPuzzle(pasted, desk.puzzle);
    if (!isPuzzle && !replacesAll && pasted.length <= LONGEST_ANSWER) return;
    event.preventDefault();
    box.blur();
    if (isPuzzle) desk.paste(pasted);
    else change({ text: pasted });
  }

  const menu = (name: "format" | "firstPeg"): VNode => (
    <label class="option">
      <span>{text.settings[name]}</span>
      <select
        value={answer[name]}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
      >
        <option value="">{text.workItOut}</option>
        {Object.entries(text.choices[name]).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
  const field = (name: "pegNames" | "diskNames" | "pattern", example: string): VNode => (
    <label class={name === "pattern" ? "option wide" : "option"}>
      <span>{text.settings[name]}</span>
      <Field value={answer[name]} placeholder={example} onCommit={(to) => change({ [name]: to })} />
    </label>
  );

  return (
    <section class="card answer-box">
      <textarea
        aria-label={text.answer}
        placeholder={text.answerInvitation}
        rows={typed ? 3 : 6}
        wrap="off"
        spellcheck={false}
        value={isTooLong ? "" : typed}
        onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        onPaste={takePaste}
      />
      <button disabled={!typed && !hasSettings(answer)} onClick={() => change(BLANK)}>
        {text.clear}
      </button>
      <details ref={settings}>
        <summary>{text.howToRead}</summary>
        <div class="options">
          {menu("format")}
          {menu("firstPeg")}
          {field("pegNames", "S,H,D")}
          {field("diskNames", "a,b,c")}
          {field("pattern", "{disk}: {from} => {to}")}
        </div>
      </details>
    </section>
  );
}
