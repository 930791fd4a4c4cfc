import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { Check } from "../check/Check";
import { useAnswer } from "../check/useAnswer";
import { takesText } from "../keys";
import { toFragment } from "../link";
import { Play } from "../play/Play";
import { useGame } from "../play/useGame";
import { Setup } from "../setup/Setup";
import { oneOf, useStored } from "../stored";
import { TextContext, useLanguage } from "../text/language";
import { Watch } from "../watch/Watch";
import { Banner } from "./Banner";
import { Header } from "./Header";
import { isSurelyPuzzle } from "./pasted";
import { Toolbar, VIEWS } from "./Toolbar";
import { useDesk } from "./useDesk";
import { useOutcome } from "./useOutcome";

export function App(): VNode {
  const [text, switchLanguage] = useLanguage();
  const [view, setView] = useStored("view", oneOf(VIEWS, "watch"));
  const desk = useDesk();
  const { puzzle, background } = desk;
  // These live here so that a look at another view repeats none of their searches.
  const outcome = useOutcome(puzzle, background);
  const game = useGame(puzzle, outcome, background);
  const sheet = useAnswer(puzzle, outcome, background, view === "check");
  const key = toFragment(puzzle);

  function checkAnswer(pasted: string): void {
    desk.dismiss();
    sheet.change({ text: pasted });
    setView("check");
    scrollTo(0, 0);
  }

  useLayoutEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      const pasted = clipboardData?.getData("text");
      if (!pasted || takesText(target)) return;
      if (view === "check" && !isSurelyPuzzle(pasted, puzzle)) checkAnswer(pasted);
      else desk.paste(pasted);
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  });

  return (
    <TextContext.Provider value={text}>
      <Header puzzle={puzzle} switchLanguage={switchLanguage} />
      <Toolbar desk={desk} view={view} setView={setView} />
      <Banner desk={desk} onAnswer={checkAnswer} />
      <main class={view}>
        {view === "watch" && <Watch key={key} puzzle={puzzle} outcome={outcome} />}
        {view === "play" && <Play key={key} {...{ puzzle, outcome, game }} />}
        {view === "check" && <Check {...{ desk, outcome, sheet }} />}
        {view === "setup" && <Setup desk={desk} outcome={outcome} />}
      </main>
    </TextContext.Provider>
  );
}
