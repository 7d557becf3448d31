// The page on a phone, and the links that a teacher hands out.
import assert from "node:assert/strict";
import { until, visit, WEBGPU } from "./rig.js";

const PHONE = {
  flags: [...WEBGPU, "--force-device-scale-factor=2"],
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  locale: "de-DE",
};

/** The link to the game that is open, which a reload would come back to. */
const game = (page) => page.evaluate(() => JSON.parse(history.state ?? "{}").game);

visit("on a phone, two fingers zoom and draw nothing, and one finger draws", PHONE, async (rig, page) => {
  await rig.open("#size=40x80&edge=wall&cells=2o$2o&at=-1,-1");
  await rig.fieldWhen("the link is open", ({ body }) => body === "2o$2o!");
  const lit = async () => (await rig.pixels((red, green) => red < 120 && green > 200)).filter(([, y]) => y > 90 && y < 700).length;
  const before = await until("the block shows", lit);
  const screen = await page.context().newCDPSession(page);
  for (const [type, gap] of [["touchStart", 30], ["touchMove", 50], ["touchMove", 120], ["touchEnd", 0]]) {
    const touchPoints = gap ? [-1, 1].map((side) => ({ x: 195 + side * gap, y: 400, id: side + 1 })) : [];
    await rig.act(() => screen.send("Input.dispatchTouchEvent", { type, touchPoints }));
  }
  await until("the block is larger", async () => (await lit()) > 4 * before);
  assert.equal((await rig.field()).population, 4);
  await rig.act(() => page.touchscreen.tap(100, 200));
  await rig.fieldWhen("the tap has drawn", ({ population }) => population === 5);
});

visit("a link works a second time in the same tab, with a full stop after it", PHONE, async (rig, page) => {
  const link = "nim=1,2&opponent=friend&hints=false";
  await rig.open(`#${link}.`);
  for (let round = 0; round < 2; round++) {
    await until("the link is open", async () => (await game(page)) === link);
    await rig.press("2", "Enter");
    await until("the move is made", async () => (await game(page)).startsWith("nim=1,1&"));
    await page.goto(`${rig.address}#${link}.`);
  }
  await until("it is open again", async () => (await game(page)) === link);
});
