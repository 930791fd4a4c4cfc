import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

import { oneOf, useStored } from "../stored";
import { en, type Text } from "./en";
import { zh } from "./zh";

export const TEXTS = { en, "zh-Hans": zh };
export const TextContext = createContext<Text>(en);

type Language = keyof typeof TEXTS;

/** The page's words, in the reader's language. */
export function useText(): Text {
  return useContext(TextContext);
}

export function preferredLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh-Hans" : "en";
}

/** The words of the chosen language, and a function that switches to the other. */
export function useLanguage(): [Text, () => void] {
  const [language, setLanguage] = useStored(
    "language",
    oneOf<Language>(["en", "zh-Hans"], preferredLanguage()),
    "localStorage",
  );
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = TEXTS[language].title;
  }, [language]);
  return [TEXTS[language], () => setLanguage(language === "en" ? "zh-Hans" : "en")];
}
