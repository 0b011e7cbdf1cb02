// Starts the real command and a real browser, and works the page as a user would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TROMINO = path.resolve(ROOT, process.env.TROMINO ?? "target/debug/tromino");

/** `CHROMIUM` names a browser. Otherwise it is looked for on the PATH. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return (
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync)
  );
}

export const LAUNCH_OPTIONS = { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
export const WINDOW = { width: 1400, height: 900 };

/** Runs a line of shell in which `tromino` is the binary under test. */
export function shell(line, folder) {
  const script = `tromino() { "$TROMINO" "$@"; }; ${line}`;
  return execFileSync("sh", ["-c", script], { cwd: folder, env: { ...process.env, TROMINO } });
}

export class Studio {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    this.command = page.locator("#command");
  }

  /** `options` are words with spaces between them. */
  async start(options = "") {
    const words = ["studio", "--no-open", "--port", "0", ...options.split(" ").filter(Boolean)];
    this.server = spawn(TROMINO, words, { cwd: this.folder, stdio: ["ignore", "pipe", "ignore"] });
    [this.address] = await once(createInterface(this.server.stdout), "line");
    await this.page.goto(this.address);
    await this.settled();
  }

  stop() {
    this.server?.kill();
  }

  /** Waits until the picture is up to date. */
  async settled() {
    await this.page.locator("#stage[aria-busy=false]").waitFor({ state: "attached" });
  }

  control(name) {
    return this.page.locator(`[data-option="${name}"]`);
  }

  /** Finds a control by the search field, wherever it is. */
  async reveal(name) {
    await this.page.getByLabel("Find an option").fill(`--${name} `);
    return this.control(name);
  }

  async type(name, value) {
    const field = (await this.reveal(name)).getByRole("textbox");
    await field.fill(value);
    await field.press("Enter");
    await this.settled();
  }

  /** The place on the screen of a point that lies so far across and down the page. */
  async point(across, down) {
    await this.settled();
    const { x, y, width, height } = await this.page.locator("#paper").boundingBox();
    return [x + across * width, y + down * height];
  }

  async click(across, down) {
    await this.page.mouse.click(...(await this.point(across, down)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.point(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.point(...to)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** What the canvas holds, as a text to compare. */
  async pixels() {
    await this.settled();
    return this.page.locator("#picture").evaluate((canvas) => canvas.toDataURL());
  }

  /** The color at a point of the canvas, in shares of its sides. */
  async colorAt(across, down) {
    await this.settled();
    const read = (canvas, [x, y]) => [
      ...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data,
    ];
    const channels = await this.page.locator("#picture").evaluate(read, [across, down]);
    return `#${Buffer.from(channels.slice(0, 3)).toString("hex")}`;
  }

  /** Drops files on the page, given as their contents by name. */
  async drop(files) {
    const entries = Object.entries(files).map(([name, contents]) => [
      name,
      Buffer.from(contents).toString("base64"),
    ]);
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, encoded] of entries) {
        transfer.items.add(new File([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))], name));
      }
      return transfer;
    }, entries);
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }
}
