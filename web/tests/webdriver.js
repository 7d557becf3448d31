// Firefox and WebKit as Debian ships them. Playwright drives only builds of its own, so these go through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const KEYS = { Control: Key.CONTROL, Enter: Key.RETURN, Escape: Key.ESCAPE, Space: Key.SPACE };
const DRIVERS = { Firefox: ["geckodriver", "firefox"], WebKit: ["WebKitWebDriver", "MiniBrowser"] };

/** Gives the first tab of a browser that ends with the test. */
export async function launch(test, name, viewport) {
  const [[program, browserName], port] = [DRIVERS[name], await findFreePort()];
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  let driver;
  test.after(async () => {
    await driver?.quit().finally(() => server.kill());
    server.kill();
  });
  await once(server, "spawn");
  await waitForServer(`http://127.0.0.1:${port}`, 60_000);
  driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities({ browserName }).build();
  await driver.manage().setTimeouts({ script: 120_000 });
  return new Tab(driver, await driver.getWindowHandle()).sized(viewport);
}

/** The part of Playwright's page that the tests for all browsers use. It has to be in front to be used. */
class Tab {
  constructor(driver, handle) {
    Object.assign(this, { driver, handle });
  }

  keyboard = {
    press: (chord) => {
      const [keys, actions] = [chord.split("+").map((key) => KEYS[key] ?? key), this.driver.actions()];
      for (const key of keys) actions.keyDown(key);
      for (const key of keys.reverse()) actions.keyUp(key);
      return actions.perform();
    },
  };

  mouse = { click: (x, y) => this.driver.actions().move({ x, y, duration: 0 }).press().release().perform() };

  goto = (address) => this.driver.get(address);
  reload = () => this.driver.navigate().refresh();
  url = () => this.driver.getCurrentUrl();
  evaluate = (work, argument) => this.driver.executeScript(`return (${work})(arguments[0])`, argument ?? null);
  screenshot = async () => Buffer.from(await this.driver.takeScreenshot(), "base64");
  bringToFront = () => this.driver.switchTo().window(this.handle);
  viewportSize = () => this.viewport;

  async sized(viewport) {
    const rim = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.driver.manage().window().setRect({ x: 0, y: 0, width: viewport.width + rim[0], height: viewport.height + rim[1] });
    return Object.assign(this, { viewport });
  }

  async another() {
    // WebKit's driver cannot bring a tab to the front, but it can a window.
    const isFirefox = (await this.driver.getCapabilities()).getBrowserName() === "firefox";
    await this.driver.switchTo().newWindow(isFirefox ? "tab" : "window");
    return new Tab(this.driver, await this.driver.getWindowHandle()).sized(this.viewport);
  }
}
