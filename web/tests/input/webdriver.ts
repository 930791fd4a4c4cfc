// Browsers under their own WebDriver servers. Playwright drives only its own builds of Firefox and
// WebKit, and those are not the ones that people have.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

import { expect } from "@playwright/test";

/** How to start each server, and what to ask of it. `web/test` finds or installs them. */
export const DRIVERS = {
  chromium: {
    command: ["chromedriver"],
    capabilities: {
      "goog:chromeOptions": {
        binary: process.env.CHROMIUM,
        args: ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--accept-lang=en"],
      },
    },
  },
  firefox: {
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": { args: ["-headless"], prefs: { "intl.accept_languages": "en" } },
    },
  },
  webkit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

export type DriverName = keyof typeof DRIVERS;

/** Sends a command of https://www.w3.org/TR/webdriver2/ to a session. */
export type Session = (path: string, body?: object) => Promise<unknown>;

/** Runs a browser for as long as `run` takes. */
export async function withBrowser(
  name: DriverName,
  run: (session: Session) => Promise<void>,
): Promise<void> {
  const { command, capabilities } = DRIVERS[name];
  const [[program = "", ...flags], port] = [command, await freePort()];
  const server = spawn(program, [...flags, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(server, "spawn");
  try {
    const root = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${root}/status`)).toPass();
    const opened = await send(`${root}/session`, { capabilities: { alwaysMatch: capabilities } });
    const session = `${root}/session/${(opened as { sessionId: string }).sessionId}`;
    await run((path, body = {}) => send(`${session}/${path}`, body));
    await fetch(session, { method: "DELETE" });
  } finally {
    if (server.pid) process.kill(-server.pid);
  }
}

async function send(url: string, body: object): Promise<unknown> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = (await response.json()) as { value: unknown };
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
