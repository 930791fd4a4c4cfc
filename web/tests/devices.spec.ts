import { expect } from "@playwright/test";

import { LEGEND, middle, test } from "./playground";

const VIEWS = ["Watch", "Your turn", "Check", "Set up"];
const EIGHT = "#from=ABCABCAB&to=CCBAACBA";

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true });

  test("a finger taps two pegs, or drags a disk", async ({ playground, page, context }) => {
    await playground.open("", "Your turn");
    await playground.peg("A").tap();
    await playground.peg("B").tap();
    await playground.expectPosition("BCC");

    const from = await middle(playground.board.locator('[data-disk="1"]'));
    const to = await middle(playground.peg("B"));
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await playground.expectPosition("BCB");
  });

  test("a tap may drift", async ({ playground, page, context }) => {
    await playground.open("", "Your turn");
    const screen = await context.newCDPSession(page);
    for (const peg of ["A", "B"]) {
      const { x, y } = await middle(playground.peg(peg));
      for (const [type, touchPoints] of [
        ["touchStart", [{ x, y }]],
        ["touchMove", [{ x: x + 7, y: y + 6 }]],
        ["touchEnd", []],
      ] as const) {
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [...touchPoints] });
      }
    }
    await playground.expectPosition("BCC");
  });

  test("long numbers break only between groups", async ({ playground, page }) => {
    await playground.open(`${LEGEND}&rules=adjacent`);
    const lines = await playground.verdict.locator(".long-number").evaluate((number) =>
      [...number.childNodes].flatMap((group) => {
        const range = new Range();
        range.selectNodeContents(group);
        return group.textContent ? [[...range.getClientRects()].map(({ top }) => top)] : [];
      }),
    );
    expect(lines.map((tops) => tops.length)).toEqual(Array(11).fill(1));
    expect(new Set(lines.flat()).size).toBeGreaterThan(1);
    await expect(page.getByLabel("Examples")).toHaveValue("");
  });

  test("no view is wider than the screen", async ({ playground, page }) => {
    const longNumbers = `${LEGEND}&rules=adjacent`;
    for (const fragment of ["", longNumbers, "#from=ABC&to=FGH&pegs=8&rules=star"]) {
      for (const view of VIEWS) {
        await playground.open(fragment, view);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
    }
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("the board, the map and the controls show while a route plays", async ({
    playground,
    page,
  }) => {
    await playground.open(EIGHT, "Play");
    const [map, controls] = [page.locator(".layers"), page.locator(".transport")];
    for (const part of [playground.board, map, controls]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const bottom = await map.evaluate((it) => it.getBoundingClientRect().bottom);
    expect(bottom).toBeLessThan(await controls.evaluate((it) => it.getBoundingClientRect().top));
  });

  test("the answer shows after a paste", async ({ playground }) => {
    await playground.open("", "Set up");
    await playground.field("Paste a puzzle").click();
    await expect(playground.verdict).not.toBeInViewport();
    await playground.paste("AAAA CCCC");
    await expect(playground.verdict).toBeInViewport({ ratio: 1 });
  });

  test("every control is 44 pixels or more", async ({ playground, page }) => {
    await playground.open(EIGHT, "Check");
    await playground.paste("B -> A\nC -> A\n");
    await page.getByText("How to read it").click();
    await expect(playground.verdict).toContainText("Illegal");
    for (const view of VIEWS) {
      await playground.press(view);
      const controls = page.locator(":is(button, select, input, summary):not([inert])");
      const isSmall = (all: Element[]): string[] =>
        all.flatMap((control) => {
          const { width, height } = control.getBoundingClientRect();
          return Math.min(width, height) < 44 ? control.outerHTML : [];
        });
      expect(await controls.evaluateAll(isSmall)).toEqual([]);
    }
  });

  test("the goal can be read and enlarged", async ({ playground, page }) => {
    await playground.open(EIGHT);
    await expect(page.locator(".stacks")).toHaveText("Goal, bottom first: A 5 4 1 B 6 2 C 8 7 3");
    await playground.press("Enlarge the goal");
    const number = await page.locator('dialog [data-disk="8"] span').boundingBox();
    expect(number?.height).toBeGreaterThan(14);
    await playground.press("Close");
    await playground.open(LEGEND);
    await expect(page.locator(".stacks")).toHaveText("Goal, bottom first: C 64–1");
  });
});

test("a phone on its side shows the board with its controls", async ({ playground, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await playground.open(EIGHT, "Play");
  await expect(playground.board).toBeInViewport({ ratio: 0.99 });
  await expect(playground.button("Pause")).toBeInViewport({ ratio: 0.99 });
});

test("a tablet has room for the number of disks", async ({ playground, page }) => {
  await page.setViewportSize({ width: 900, height: 700 });
  await playground.open(LEGEND, "Set up");
  expect((await page.getByLabel("Disks", { exact: true }).boundingBox())?.width).toBeGreaterThan(
    40,
  );
});

test("a short screen shows the Move box under 64 disks", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await playground.open(LEGEND);
  await expect(playground.field("Move")).toBeInViewport({ ratio: 1 });
});

for (const [reducedMotion, animations] of [
  ["no-preference", 1],
  ["reduce", 0],
] as const) {
  test(`a step animates ${animations} disks with motion: ${reducedMotion}`, async ({
    playground,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await playground.open();
    // An animation that has been slowed to a halt cannot end before it is counted.
    const timeline = await page.context().newCDPSession(page);
    await timeline.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await playground.keys("ArrowRight");
    await playground.expectPosition("BCC");
    const running = playground.board.evaluate(
      (board) => board.getAnimations({ subtree: true }).length,
    );
    expect(await running).toBe(animations);
  });
}
