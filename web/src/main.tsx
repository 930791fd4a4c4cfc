import { render } from "preact";

import { loadEngine } from "./engine/load";
import { keepKeysWithPage } from "./keys";
import { App } from "./shell/App";
import { preferredLanguage, TEXTS } from "./text/language";

keepKeysWithPage();
loadEngine().then(
  () => render(<App />, document.body),
  () => render(<p role="alert">{TEXTS[preferredLanguage()].noEngine}</p>, document.body),
);
