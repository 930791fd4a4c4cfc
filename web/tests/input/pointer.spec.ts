import { expect } from "@playwright/test";

import { disk, field, peg, test } from "./user";

const FIVE = "#from=ABCAB&to=CCCCC";

test("clicks and drags solve a puzzle", async ({ user }) => {
  await user.open("#from=AA&to=CC", "Your turn");
  await user.click(peg("A"));
  await user.click(peg("B"));
  await user.drag(disk(2), peg("C"));
  await user.click(disk(1));
  await user.drag(disk(1), peg("C"));
  await user.sees(".caption", "Solved in 3 moves.");
});

test("in Set up, a drag takes its own disk and not the one in hand", async ({ user }) => {
  await user.open(FIVE, "Set up");
  await user.click(disk(5));
  await user.drag(disk(3), peg("B"));
  await user.seesFragment("#from=ABBAB&to=CCCCC");
  await user.click(disk(5));
  await user.click(disk(2));
  await user.click(disk(4));
  await user.seesFragment("#from=ABBBB&to=CCCCC");
});

test("in a game, a drag takes its own disk and not the one in hand", async ({ user }) => {
  await user.open(FIVE, "Your turn");
  await user.click(disk(2));
  await user.drag(disk(1), peg("C"));
  await user.seesPosition("ABCAC");
  await user.sees(".score", "Played1");
});

test("a buried disk stays, and the page says why", async ({ user }) => {
  await user.open(FIVE, "Your turn");
  await user.drag(disk(5), peg("C"));
  await user.sees(".caption", "Disk 5 cannot move: it lies under disk 2.");
  await user.seesPosition("ABCAB");
  expect(await user.read(".held")).toBeFalsy();
});

test("a disk that is let go far from the board falls back", async ({ user }) => {
  await user.open(FIVE, "Your turn");
  await user.drag(disk(1), ".layers");
  await user.drag(disk(1), "h1");
  await user.drag(disk(2), peg("C"));
  await user.seesPosition("ABCCB");
  await user.sees(".score", "Played1");
});

test("a click that drifts is still a click", async ({ user }) => {
  await user.open(FIVE, "Your turn");
  for (const letter of ["B", "C"]) {
    const { x, y } = await user.middle(peg(letter));
    await user.stroke({ x, y }, { x: x + 7, y: y + 6 });
  }
  await user.seesPosition("ABCAC");
});

test("the first drag after typing counts", async ({ user }) => {
  await user.open("#from=ACC&to=CAA", "Set up");
  await user.retype(field("Disks"), "5");
  await user.drag(disk(1), peg("B"));
  await user.seesFragment("#from=ACCCB&to=CAAAA");
});

test("the buttons of Set up stay under the pointer", async ({ user }) => {
  await user.open("#from=AAAA&to=CCCC", "Set up");
  const [more, swap] = [
    await user.middle("button", "More pegs"),
    await user.middle("button", "Swap start and goal"),
  ];
  await user.stroke(more);
  await user.stroke(more);
  await user.retype(field("Disks"), "16");
  await user.stroke(swap);
  await user.seesFragment(`#from=${"C".repeat(16)}&to=${"A".repeat(16)}&pegs=5`);
});

test("Copy link takes in what has just been typed", async ({ user }) => {
  await user.open("#from=ACC&to=CAA", "Set up");
  await user.retype(field("Goal"), "bbb");
  await user.press("Copy link");
  await user.sees("header", "Copied");
  expect(await user.clipboard()).toMatch(/#from=ACC&to=BBB$/);
});
