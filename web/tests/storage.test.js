// What the page keeps: across reloads, beside other tabs, and when the browser refuses.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { gunzipSync } from "node:zlib";
import { TABLET, until, visit, visitEverywhere } from "./rig.js";

const EMPTY = "#size=5x5&edge=wall&cells=";
const SMALL = { viewport: { width: 700, height: 640 } };

const click = (rig, ...place) => rig.act(() => rig.page.mouse.click(...place));
const hasBody = (rig, body) => rig.fieldWhen(`the field is ${body}`, (field) => field.body === body);

/** The texts of the stored files whose names match. */
async function stored(rig, name) {
  const files = await rig.page.evaluate(() => Object.entries(localStorage));
  return files.filter(([path]) => name.test(path)).map(([, packed]) => gunzipSync(Buffer.from(packed, "latin1")).toString());
}

const isStored = (rig, body) =>
  until(`${body} is stored`, async () => {
    const entry = JSON.parse(await rig.page.evaluate(() => history.state))?.entry;
    return entry && (await stored(rig, new RegExp(entry))).some((text) => text.endsWith(`\n${body}\n`));
  });

/** Opens an empty field by a link, and draws a row of so many cells on it. */
async function draw(rig, cells) {
  await rig.open(EMPTY);
  await rig.fieldWhen("the link is open", ({ text }) => text.includes("P5,5"));
  const { width, height } = rig.page.viewportSize();
  for (let cell = 0; cell < cells; cell++) await click(rig, width / 2 + (cell - 1) * 90, height / 2 - 20);
  await isStored(rig, `${cells}o!`);
}

visit("reloads come back to what was drawn on a link's field, and Reset to its start", SMALL, async (rig, page) => {
  await draw(rig, 3);
  assert.equal(page.url(), rig.address);
  await rig.press("Space");
  await isStored(rig, "o$o$o!");
  for (let reloads = 0; reloads < 2; reloads++) {
    await rig.reload();
    assert.equal((await hasBody(rig, "o$o$o!")).generation, 1);
  }
  await rig.press("Control+z");
  assert.equal((await hasBody(rig, "3o!")).generation, 0);
  assert.equal(rig.questions, 0);
});

visitEverywhere("a drawn blinker blinks, also on the screen", SMALL, async (rig) => {
  await draw(rig, 3);
  const isLying = async () => {
    const lit = (await rig.pixels((red, green) => red < 120 && green > 170)).filter(([, y]) => y > 140 && y < 470);
    const [width, height] = [0, 1].map((axis) => new Set(lit.map((place) => place[axis])).size);
    return width > 2 * height || (height > 2 * width ? false : null);
  };
  for (const body of ["o$o$o!", "3o!"]) {
    await rig.press("Space");
    await hasBody(rig, body);
    await until(`the screen shows ${body}`, async () => (await isLying()) === (body === "3o!"));
  }
});

visitEverywhere("two tabs keep their own drawings and each other's settings", TABLET, async (first) => {
  await draw(first, 2);
  const second = await first.secondTab();
  await draw(second, 3);
  await second.click("language");
  await first.page.bringToFront();
  await first.click("more", "brush");
  await until("both settings are stored", async () => /(?=.*brush_cells = 2)(?=.*language = "en")/s.test(await stored(first, /settings/)));
  for (const [tab, body] of [[first, "2o!"], [second, "3o!"]]) {
    await tab.page.bringToFront();
    await tab.reload();
    await hasBody(tab, body);
  }
});

visit("an edit of an opened gun, on its large field, is there after a reload", SMALL, async (rig) => {
  await rig.open();
  const gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
  await rig.pick("gun.rle", gun);
  await click(rig, 150, 380);
  const { text } = await rig.fieldWhen("it is edited", ({ population }) => population === 37);
  await rig.reload();
  await rig.fieldWhen("it is back", (field) => field.text === text);
});

visit("a new tab has the language, and finds the field among the recent work", TABLET, async (rig) => {
  await rig.open();
  await rig.click("language");
  await rig.pick("row.rle", "x = 4, y = 1, rule = B3/S23:T20,20\n4o!");
  await isStored(rig, "4o!");
  const tab = await rig.secondTab();
  await rig.page.close();
  await tab.open();
  assert.equal((await tab.field()).name, "gosper-gun.rle");
  await tab.click("more", "files", "recent", "newest");
  await hasBody(tab, "4o!");
  await tab.page.goto(`${rig.address}#size=64&random=0.3&seed=1`);
  assert.equal((await tab.fieldWhen("the link is open", ({ text }) => text.includes("T64,64"))).name, "random-field.rle");
});

visit("all that is stored comes as one download", TABLET, async (rig) => {
  await draw(rig, 3);
  await rig.click("more", "files");
  const { name, path } = await rig.download(() => rig.click("allStored"));
  assert.equal(name, "vivarium.zip");
  assert.match(gunzipSync(execFileSync("unzip", ["-p", path, "recent/*.rle.gz"])).toString(), /^3o!$/m);
});

visit("full storage is told, keeps what it has, and makes leaving ask", SMALL, async (rig, page) => {
  await draw(rig, 2);
  await page.evaluate(() => {
    for (let length = 1 << 23; length >= 1; length >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(length);
      } catch {}
    }
  });
  const warning = async () => (await rig.pixels((red, green, blue) => red > 220 && green > 150 && blue < 130)).length;
  assert.equal(await warning(), 0);
  await rig.press("Space");
  await until("there is a warning", warning);
  await rig.reload();
  assert.equal(rig.questions, 1);
  await hasBody(rig, "2o!");
});

visit("what the clipboard refuses is shown, to be copied by hand", SMALL, async (rig, page) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await draw(rig, 3);
  await rig.press("Control+a", "Control+c");
  const text = await page.waitForSelector("#copy[open] textarea:focus");
  assert.match(await text.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)), /^#CXRLE.*3o!/s);
  await page.click("#copy button");
  await page.waitForSelector("#field:focus");
});
