import { expect } from "@playwright/test";

import { LUOGU_SAMPLE } from "../playground";
import { field, test } from "./user";

const BOX = field("Paste a puzzle");

test("a paste on the page loads a puzzle", async ({ user }) => {
  await user.open();
  await user.paste(LUOGU_SAMPLE);
  await user.seesFragment("#from=BBAAA&to=BBBAC");
});

test("a line that is pasted into the box leaves the others", async ({ user }) => {
  await user.open("#from=AA&to=CC", "Set up");
  await user.copy("2 2 1");
  await user.click(BOX);
  await user.keys("Control+End", "Shift+Home", "0", "ArrowUp", "End", "Shift+Home", "Control+v");
  await expect.poll(() => user.read(BOX)).toBe("2\n2 2 1\n0\n0\n0\n2 2 1\n0");
  await user.press("Load");
  await user.seesFragment("#from=AA&to=BB");
});

test("a whole puzzle replaces the box's text, and Back brings the old one", async ({ user }) => {
  await user.open("#from=A&to=C", "Set up");
  await user.copy(LUOGU_SAMPLE);
  await user.click(BOX);
  await user.keys("Control+v");
  await user.seesPosition("BBAAA");
  await user.click(BOX);
  await user.keys("9");
  await user.send("back");
  await user.seesPosition("A");
  expect(await user.read(BOX)).toBe("1\n1 1\n0\n0\n0\n0\n1 1");
});

test("in Check, a paste is an answer unless it can only be a puzzle", async ({ user }) => {
  await user.open("#from=AA&to=CC", "Check");
  await user.paste("AB AC");
  await user.sees(".verdict", "Incomplete");
  await user.paste(LUOGU_SAMPLE);
  await user.seesFragment("#from=BBAAA&to=BBBAC");
  await user.copy("move 4 from B to C\r\nmove 5 from A to B\r\n");
  await user.click(field("Answer"));
  await user.keys("Control+a", "Control+v");
  await user.sees(".objections", "Fault: move 2, line 2");
  await user.keys("End");
  await user.seesPosition("BCAAA");
  await user.copy("#from=AB&to=BA");
  await user.click(field("Answer"));
  await user.keys("Control+v");
  await user.seesFragment("#from=AB&to=BA");
});
