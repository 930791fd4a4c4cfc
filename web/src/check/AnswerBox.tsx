import type { VNode } from "preact";

import { Field } from "../shell/Field";
import { useText } from "../text/language";
import { type AnswerSheet, LONGEST_ANSWER } from "./useAnswer";

/** Takes an answer's text, and what the grader cannot work out from it. */
export function AnswerBox({ sheet: { answer, change, marking } }: { sheet: AnswerSheet }): VNode {
  const text = useText();
  const { text: typed, ...settings } = answer;
  const { value, failure = value?.failure } = marking?.result ?? {};
  const cause = failure ?? value?.report?.fault?.cause;
  const needsSetting = cause?.kind === "firstPegUnknown" || cause?.kind === "unknownWording";
  // A text box would take many seconds to lay out more.
  const isTooLong = typed.length > LONGEST_ANSWER;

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
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text") ?? "";
          if (pasted.length <= LONGEST_ANSWER) return;
          event.preventDefault();
          change({ text: pasted });
        }}
      />
      <button disabled={!typed} onClick={() => change({ text: "" })}>
        {text.clear}
      </button>
      <details open={needsSetting || Object.values(settings).some(Boolean)}>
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
