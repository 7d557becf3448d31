// The built page, used as a visitor would use it.
import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUTTONS, built, runPopulation, TABLET, TARGET, until, visit, visitEverywhere, WEBGPU } from "./rig.js";

const GLIDER = "x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!";
const SOUP = "#size=64x64&random=0.35&seed=1&generation=100";

test("all of it is at most 5 MB, compressed", async () => {
  const names = (await readdir(new URL("web", TARGET), { recursive: true })).filter((name) => name.includes("."));
  assert.equal(names.length, 13, `only the page is in its folder: ${names}`);
  const files = await Promise.all(names.map(built));
  const bytes = files.reduce((sum, file) => sum + Math.min(file.length, gzipSync(file).length), 0);
  assert.ok(bytes > 1e6 && bytes <= 5e6, `${bytes} bytes`);
});

visit("nothing comes from outside the folder", {}, async (rig, page) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await rig.open();
  await rig.field();
  const bar = await page.$eval("progress", ({ value, max }) => value / max);
  assert.deepEqual([bar, asked.filter((address) => !address.startsWith(rig.address))], [1, []]);
});

visitEverywhere("the gun fires, and a link gives the population of `vivarium run`", {}, async (rig, page) => {
  await rig.open();
  assert.equal(await page.evaluate(() => window.drawnWith), page.driver ? "WebGL" : "WebGPU");
  const gun = await rig.fieldWhen("three gliders are out", ({ generation }) => generation >= 90);
  assert.equal(gun.population, runPopulation(`--pattern gosper-gun --size 512 --generations ${gun.generation}`));
  await rig.open(SOUP);
  const soup = await rig.fieldWhen("the link is open", ({ text }) => /Gen=100\b.*T64,64/s.test(text));
  assert.equal(soup.population, runPopulation("--size 64x64 --random 0.35 --seed 1 --generations 100"));
});

for (const [device, ratio] of [["mouse", 1], ["finger", 2]]) {
  const options = { flags: [...WEBGPU, `--force-device-scale-factor=${ratio}`], deviceScaleFactor: ratio };
  visit(`a blinker drawn with the ${device} at pixel ratio ${ratio} blinks`, { ...options, hasTouch: ratio > 1 }, async (rig, page) => {
    await rig.open();
    await page.setViewportSize({ width: 700, height: 640 });
    await rig.pick("empty.rle", "x = 0, y = 0, rule = B3/S23:P5,5\n!");
    assert.deepEqual(await page.$eval("canvas", ({ width, height }) => [width, height]), [700 * ratio, 640 * ratio]);
    for (const x of [260, 350, 440]) {
      await rig.act(() => (device === "mouse" ? page.mouse.click(x, 300) : page.touchscreen.tap(x, 300)));
    }
    await rig.fieldWhen("the blinker lies", ({ body }) => body === "3o!");
    await rig.press("Space");
    await rig.fieldWhen("it stands", ({ body }) => body === "o$o$o!");
    await rig.press("Space");
    await rig.fieldWhen("it lies again", ({ body, generation }) => body === "3o!" && generation === 2);
  });
}

visitEverywhere("a Nim move is made, and answered", {}, async (rig) => {
  await rig.open("#nim=1,2");
  const heads = async () => (await rig.pixels((...colour) => `${colour}` === "232,72,58")).length;
  const three = await until("the matches lie there", heads);
  await rig.press("2", "Enter");
  await until("one of three is left", async () => Math.round((3 * (await heads())) / three) === 1);
});

visit("files open by picker, drop and paste, and save as downloads", {}, async (rig, page) => {
  await rig.open();
  assert.equal((await rig.pick("picked.rle", GLIDER)).body, "bo$2bo$3o!");
  for (const [kind, cells, body] of [["drop", "OO\nOO", "2o$2o!"], ["paste", "OOOO", "4o!"]]) {
    await page.evaluate(([kind, cells]) => {
      const data = new DataTransfer();
      data.items.add(new File([cells], `${kind}.cells`));
      const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
      window.field.dispatchEvent(new Kind(kind, { bubbles: true, dataTransfer: data, clipboardData: data }));
    }, [kind, cells]);
    assert.equal((await rig.fieldWhen(`the ${kind} is open`, ({ name }) => name === `${kind}.rle`)).body, body);
  }
});

visit("cells go both ways through the clipboard", { permissions: ["clipboard-read", "clipboard-write"] }, async (rig, page) => {
  await rig.open();
  await rig.pick("glider.rle", GLIDER);
  await rig.press("Control+a", "Control+x");
  await until("the glider is copied", async () => /3o!/.test(await page.evaluate(() => navigator.clipboard.readText())));
  await rig.fieldWhen("it is cut", ({ population }) => population === 0);
  await rig.press("Control+v", "p");
  await rig.fieldWhen("it is pasted", ({ body }) => body === "bo$2bo$3o!");
});

const tap = async (rig, ...names) => {
  for (const name of names) await rig.act(() => rig.page.touchscreen.tap(...BUTTONS[name]));
};

visit("a tablet's keyboard types, and two fingers zoom", { ...TABLET, hasTouch: true }, async (rig, page) => {
  await rig.open("#size=40x24&edge=wall&cells=2o$2o&at=-1,-1");
  await rig.fieldWhen("the link is open", ({ body }) => body === "2o$2o!");
  const lit = async () => (await rig.pixels((red, green) => red < 120 && green > 200)).filter(([, y]) => y > 90 && y < 640).length;
  const before = await until("the block shows", lit);
  await rig.press("m");
  const screen = await page.context().newCDPSession(page);
  for (const [type, gap] of [["touchStart", 50], ["touchMove", 60], ["touchMove", 200], ["touchEnd", 0]]) {
    const touchPoints = gap ? [-1, 1].map((side) => ({ x: 590 + side * gap, y: 360, id: side + 1 })) : [];
    await rig.act(() => screen.send("Input.dispatchTouchEvent", { type, touchPoints }));
  }
  await until("the block is larger", async () => (await lit()) > 4 * before);

  await tap(rig, "more", "files", "saveAs");
  await page.waitForSelector("#typing:focus");
  await rig.press("Control+a");
  await rig.act(() => page.keyboard.insertText("Grüße.cells"));
  const { name, bytes } = await rig.download(() => rig.press("Enter"));
  assert.equal(name, "Grüße.cells");
  assert.match(bytes.toString(), /OO\.*\n\.*OO/);
});

visit("it works offline, and a new version replaces the stored one", {}, async (rig, page) => {
  const stored = () => page.evaluate(async () => (await caches.keys()).join());
  await rig.open();
  await until("the page is stored", () => page.evaluate(() => !!navigator.serviceWorker.controller));
  const [build] = (await stored()).match(/build-\d+$/);
  rig.serve = async (name) => {
    const file = await built(name.replace("build-new", build));
    return /index.html|offline.js/.test(name) ? file.toString().replaceAll(build, "build-new") : file;
  };
  await rig.open();
  await until("only the new version is stored", async () => (await stored()) === `${rig.address} build-new`);
  rig.stopServer();
  await rig.open();
  assert.match(await page.$eval("script", ({ src }) => src), /build-new/);
  await rig.fieldWhen("the gun runs", ({ generation }) => generation > 0);
});

visit("the stored page starts when the host hangs or answers with an error", {}, async (rig, page) => {
  await rig.open();
  await until("the page is stored", () => page.evaluate(() => !!navigator.serviceWorker.controller));
  const broken = async () => "<h1>Broken</h1>";
  for (const [status, serve] of [[503, broken], [404, broken], [200, () => new Promise(() => {})]]) {
    Object.assign(rig, { status, serve });
    await rig.open();
    await rig.fieldWhen("the gun runs", ({ generation }) => generation > 0);
  }
});

visit("the exhibit reads its files from the page's folder, and from nowhere else", {}, async (rig, page) => {
  const files = {
    "hall/a.toml": "palette = { ground = '#000060', newborn = '#ffffff', settled = '#ffff00' }\n[[scene]]\nfile = 'glider.rle'",
    "hall/glider.rle": GLIDER,
  };
  rig.serve = async (name) => files[name] ?? built(name);
  await rig.open("?exhibit=hall/a.toml");
  await until("its colour fills the screen", async () => (await rig.pixels((red, _, blue) => blue > 60 && red < 20)).length > 1e5);
  const manifest = await page.$eval("link[rel=manifest]", async ({ href }) => (await fetch(href)).json());
  assert.deepEqual([manifest.name, manifest.start_url], ["Vivarium", undefined]);
  await page.mouse.click(400, 300);
  await until("a click makes it fullscreen", () => page.evaluate(() => !!document.fullscreenElement));

  for (const file of ["../a.toml", "/a.toml", "%252e%252e/a.toml", "..%5Ca.toml"]) {
    await page.goto(`${rig.address}?exhibit=${file}`);
    assert.match(await until("it is refused", () => rig.message()), /cannot begin.*a\.toml/s);
  }
  assert.deepEqual(rig.requests.filter((path) => !path.startsWith("/some/folder/")), []);
});
