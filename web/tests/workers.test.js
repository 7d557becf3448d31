// Long work, which the page gives to workers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { built, TABLET, TARGET, visit, visitEverywhere } from "./rig.js";

const ended = (page) => page.evaluate(() => window.news.splice(0).filter((kind) => kind === "ended").length);

visitEverywhere("workers take the census, and make pictures and the handout", TABLET, async (rig, page) => {
  await rig.open("#size=40x24&edge=wall&cells=2o$2o&at=-1,-1");
  await rig.fieldWhen("the link is open", ({ body }) => body === "2o$2o!");
  await rig.takeCensus();
  await rig.press("g");
  await rig.click("more", "files");
  await ended(page);
  for (const button of ["fieldPicture", "viewPicture"]) {
    const { width, height, data } = PNG.sync.read((await rig.download(() => rig.click(button))).bytes);
    const green = (x, y) => data[4 * (Math.round(y) * width + Math.round(x)) + 1];
    assert.ok(green(width / 2 + 12, height / 2 + 12) > 180 && green(width / 4, height / 2) < 60, button);
  }
  const { bytes } = await rig.download(() => rig.click("handout"));
  assert.match(execFileSync("pdftotext", ["-", "-"], { input: bytes }).toString(), /Spiel des Lebens/);
  assert.equal(await ended(page), 3);
});

visit("without a worker, the page does the work itself", {}, async (rig, page) => {
  rig.serve = async (name) => (name.endsWith("/worker.js") ? null : built(name));
  await rig.open();
  assert.equal((await rig.pick("row.rle", "4o!")).body, "4o!");
  assert.equal(await ended(page), 0);
});

visit("a film has all its frames, each encoded by a worker", { ...TABLET, browser: "WebKit" }, async (rig, page) => {
  await rig.open("#size=40x24&edge=wall&cells=3o");
  await rig.fieldWhen("the link is open", ({ body }) => body === "3o!");
  await rig.click("more", "files");
  await ended(page);
  const { bytes } = await rig.download(() => rig.click("film"));
  const file = new URL("page-film.gif", TARGET);
  await writeFile(file, bytes);
  const query = "-v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0".split(" ");
  assert.deepEqual([Number(execFileSync("ffprobe", [...query, fileURLToPath(file)])), await ended(page)], [150, 150]);
});
