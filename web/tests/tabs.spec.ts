// Random actions in two tabs, with double clicks and reloads. After each, both tabs must show what
// a plain model of the work says, so nothing has been lost or mixed up.

import { type Locator, type Page, expect } from "@playwright/test";
import { chooseDraft, collect, draftsNamed, editor, open, savePupilsPage, startAs, test } from "./support";

const ACTIONS = 45;

/** A seeded linear congruential generator. */
class Dice {
  constructor(private state: number) {}

  below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new Error("there is nothing to pick");
    return item;
  }

  /** One click in three is a double click. */
  click(target: Locator): Promise<void> {
    return this.below(3) === 0 ? target.dblclick({ delay: 30 }) : target.click();
  }
}

function named(tab: Page, name: string): Locator {
  return tab.getByRole("button", { name, exact: true });
}

async function reload(tab: Page): Promise<void> {
  await tab.reload();
  await tab.waitForSelector("body[data-ready]");
  await tab.locator("#to-write").dispatchEvent("click");
}

/** Each maze is known by its start, which no other has. */
function mazeOf(start: number): string {
  return `${start} => ${start + 1}; buttons +1`;
}

for (const seed of [1, 2]) {
  test(`sets and drafts survive random work in two tabs, with seed ${seed}`, async ({ page, context }) => {
    test.setTimeout(240_000);
    const dice = new Dice(seed);
    const tabs = [page, await context.newPage()];
    for (const tab of tabs) {
      tab.on("dialog", (dialog) => void dialog.accept());
      await open(tab);
      await reload(tab);
    }
    // Both lists have the newest first, as the page shows them.
    const sets: { title: string; starts: number[] }[] = [];
    const drafts: number[] = [];
    let fresh = 100;

    async function openSet(tab: Page, set: (typeof sets)[number]): Promise<void> {
      await named(tab, "For a class").click();
      await tab.getByRole("button", { name: `Open ${set.title},` }).click();
      await expect(tab.locator(".card > :first-child")).toHaveText(set.starts.map((start) => new RegExp(`Turn ${start} `)));
    }

    async function type(tab: Page, index: number | null): Promise<void> {
      await named(tab, "Write").click();
      if (index === null) await dice.click(named(tab, "New"));
      else await chooseDraft(tab, mazeOf(drafts[index] ?? 0));
      await editor(tab).press("ControlOrMeta+a");
      await tab.keyboard.insertText(mazeOf((fresh += 1)));
      // The verdict moves the buttons under it, so a click that began before it came could miss.
      await expect(tab.locator("#verdict")).toHaveText(new RegExp(`Difficulty.*${fresh} \\+1`));
      drafts.splice(index ?? 0, index === null ? 0 : 1, fresh);
    }

    async function addSet(tab: Page): Promise<void> {
      await type(tab, null);
      await tab.getByLabel("Collect it in").selectOption("");
      await dice.click(named(tab, "Add to the set"));
      await expect(tab.locator("#collected")).toContainText("now has 1");
      await named(tab, "For a class").click();
      await tab.getByLabel("Title").fill(`Set ${fresh}`);
      sets.unshift({ title: `Set ${fresh}`, starts: [fresh] });
    }

    async function addPuzzle(tab: Page): Promise<void> {
      const set = dice.pick(sets);
      await type(tab, dice.below(drafts.length));
      await tab.getByLabel("Collect it in").selectOption({ label: set.title });
      await dice.click(named(tab, "Add to the set"));
      set.starts.push(fresh);
    }

    async function movePuzzle(tab: Page): Promise<void> {
      const set = dice.pick(sets);
      const index = dice.below(set.starts.length);
      await openSet(tab, set);
      if (index === 0) return;
      await dice.click(named(tab, `Move puzzle ${index + 1} earlier`));
      set.starts.splice(index - 1, 0, ...set.starts.splice(index, 1));
    }

    async function removePuzzle(tab: Page): Promise<void> {
      const set = dice.pick(sets);
      const index = dice.below(set.starts.length);
      await openSet(tab, set);
      await dice.click(named(tab, `Remove puzzle ${index + 1}`));
      if (dice.below(2) === 0) await dice.click(named(tab, "Go back"));
      else if (set.starts.length > 1) set.starts.splice(index, 1);
      else sets.splice(sets.indexOf(set), 1);
    }

    async function deleteDraft(tab: Page): Promise<void> {
      const index = dice.below(drafts.length);
      await named(tab, "Write").click();
      await chooseDraft(tab, mazeOf(drafts[index] ?? 0));
      await dice.click(tab.locator("#delete-draft"));
      if (dice.below(2) === 0) await dice.click(named(tab, "Go back"));
      else drafts.splice(index, 1);
    }

    for (let action = 0; action < ACTIONS; action += 1) {
      const tab = dice.pick(tabs);
      // A tab in the background draws slowly, and each click waits for it to draw.
      await tab.bringToFront();
      const choices = [addSet, addPuzzle, addPuzzle, addPuzzle, movePuzzle, movePuzzle, removePuzzle, deleteDraft, reload];
      await (sets.length === 0 || drafts.length < 2 ? addSet : dice.pick(choices))(tab);
      for (const each of tabs) {
        await expect(each.locator("#sets li")).toHaveText(sets.map(({ title, starts }) => new RegExp(`^${title} ${starts.length} puzzle`)));
        // A tab that has not typed yet also lists the sample.
        await expect(each.locator("#drafts option", { hasText: "buttons" })).toHaveText(draftsNamed(drafts.map(mazeOf)));
        const title = await each.locator("#set-title").inputValue();
        const shown = sets.find((set) => set.title === title);
        if (shown) await expect(each.locator(".card > :first-child")).toHaveText(shown.starts.map((start) => new RegExp(`Turn ${start} `)));
      }
    }
    for (const set of sets) await openSet(page, set);
  });

  test(`pupils' walks survive random work in two tabs, with seed ${seed}`, async ({ page, context }) => {
    test.setTimeout(240_000);
    const dice = new Dice(seed);
    const names = ["Ann", "Ben", "Cy"];
    await open(page);
    await collect(page, ["0 => 9999; buttons +1, +10"]);
    const address = await savePupilsPage(page);
    const seats = [page, await context.newPage()].map((tab) => ({ tab, name: "Ann" }));
    for (const { tab, name } of seats) {
      await open(tab, address);
      await startAs(tab, name);
    }
    const walks = new Map(names.map((name) => [name, [0]]));

    for (let action = 0; action < ACTIONS; action += 1) {
      const seat = dice.pick(seats);
      await seat.tab.bringToFront();
      const walk = walks.get(seat.name) ?? [];
      const choice = dice.pick(["+1", "+10", "+1", "+10", "undo", "pupil", "pupil", "reload"]);
      if (choice === "reload") {
        await seat.tab.reload();
      } else if (choice === "pupil") {
        seat.name = dice.pick(names);
        await dice.click(named(seat.tab, "New pupil"));
        await startAs(seat.tab, seat.name);
      } else if (choice === "undo") {
        await seat.tab.keyboard.press("u");
        if (walk.length > 1) walk.pop();
      } else {
        await seat.tab.locator(".door").nth(choice === "+1" ? 0 : 1).click();
        walk.push((walk.at(-1) ?? 0) + Number(choice));
      }
      for (const { tab, name } of seats) {
        await expect(tab.locator("#who")).toHaveText(name);
        await expect(tab.locator("#trail b")).toHaveText((walks.get(name) ?? []).map(String));
      }
    }
  });
}
