import { expect } from "@playwright/test";

import { LEGEND } from "../playground";
import { field, test } from "./user";

const MOVE = ".counter input";

test("Space plays after a click on a button", async ({ user }) => {
  await user.open(LEGEND, "Random");
  await expect.poll(() => user.run(() => location.hash)).not.toBe(LEGEND);
  const drawn = await user.run(() => location.hash);
  await user.keys("Space");
  await user.sees(".transport", "Pause");
  await user.press("Detour");
  await user.sees(".transport", "Play");
  await user.keys("Space");
  await user.sees(".transport", "Pause");
  await user.seesFragment(drawn);
});

test("Space still presses a button that Tab has reached", async ({ user }) => {
  await user.open();
  await user.run(() => document.querySelector<HTMLElement>("nav button")?.focus());
  await user.keys("Tab", "Space");
  await user.sees(".score", "To go");
});

test("the page's keys and paste work after a choice in a menu", async ({ user }) => {
  await user.open();
  await user.copy("AB BA");
  await user.choose("The classic tower");
  await user.keys("ArrowRight");
  await user.seesPosition("AAAAC");
  await user.choose("16 moves/s");
  await user.keys("ArrowRight", "Home", "End", "ArrowLeft");
  await user.seesPosition("CCCCA");
  expect(await user.read(".transport select")).toBe("16");
  await user.keys("Space");
  await user.seesPosition("CCCCC");
  await user.keys("Control+v");
  await user.seesPosition("AB");

  await user.press("Your turn");
  await user.choose("Two shortest routes");
  await user.keys("c", "b");
  await user.seesPosition("AB");
  await user.seesFragment("#from=AC&to=CA");
});

test("typing in the Move box replaces its number", async ({ user }) => {
  await user.open(LEGEND);
  await user.click(MOVE);
  await user.keys("2", "^", "6", "3", "Enter");
  await user.seesPosition("C" + "B".repeat(63));
  await user.keys("ArrowRight");
  await user.sees(MOVE, "9223372036854775809");
});

test("Escape cancels an entry, and a number past the end is named", async ({ user }) => {
  await user.open();
  await user.click(MOVE);
  await user.keys("4", "Escape", "ArrowRight");
  await user.seesPosition("BCC");
  await user.click(MOVE);
  await user.keys("9", "9", "Enter");
  await user.sees("[role=alert]", "99 is past the end");
  await user.seesPosition("CAA");
});

test("Ctrl+Z undoes an edit, and Ctrl+Y brings it back", async ({ user }) => {
  await user.open("#from=ABC&to=CBA", "Set up");
  await user.retype(field("Disks"), "1");
  await user.keys("Enter");
  await user.seesFragment("#from=A&to=C");
  await user.keys("Control+z");
  await user.seesFragment("#from=ABC&to=CBA");
  await user.keys("Control+y");
  await user.seesFragment("#from=A&to=C");
});

test("the enlarged goal takes the keys until Escape closes it", async ({ user }) => {
  await user.open("", "Your turn");
  await user.press("Enlarge the goal");
  await user.sees("dialog", "Goal, bottom first");
  await user.keys("c", "b", "Escape");
  await expect.poll(() => user.read("dialog")).toBeFalsy();
  await user.keys("Space", "a", "b");
  await user.seesPosition("BCC");
});
