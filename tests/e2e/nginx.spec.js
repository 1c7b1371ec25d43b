// Two relays behind nginx, with the configuration that docs/hosting.md prints.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { connect, startRelay } from "../../tools/relay_peer.js";
import { freePort } from "../../tools/room_host.js";

const PARLOUR = process.env.PARLOUR_CLI ?? "target/debug/parlour";

/** Writes the documented configuration into `folder`, with other ports and paths. */
function configure(folder, port, relays) {
  let site = /```nginx\n(.*?)```/s.exec(readFileSync("docs/hosting.md", "utf8"))[1];
  for (const [printed, used] of [
    ["listen 443 ", `listen 127.0.0.1:${port} `],
    [":7275 ", `:${relays[0].port} `],
    [":7276 ", `:${relays[1].port} `],
    ["/etc/ssl/parlour", folder],
  ]) {
    expect(site).toContain(printed);
    site = site.replaceAll(printed, used);
  }
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path scratch;`);
  const main = "daemon off; master_process off; pid nginx.pid; events {}";
  writeFileSync(`${folder}/nginx.conf`, `${main} http { access_log off; ${scratch.join(" ")}\n${site} }`);
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=parlour -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", `${certificate} -keyout privkey.pem -out fullchain.pem`.split(" "), { cwd: folder, stdio: "pipe" });
  return { ca: readFileSync(`${folder}/fullchain.pem`) };
}

test("behind nginx, rooms are split between two relays and each host meets its devices", async ({ playwright }, info) => {
  const folder = info.outputPath("site");
  mkdirSync(folder);
  const cleanUps = [];
  const open = async (...parameters) => {
    const peer = await connect(...parameters);
    cleanUps.push(peer.close);
    return peer;
  };
  try {
    const relays = await Promise.all([startRelay(PARLOUR, folder), startRelay(PARLOUR, folder)]);
    cleanUps.push(...relays.map((relay) => relay.stop));
    const port = await freePort();
    const trust = configure(folder, port, relays);
    const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
    cleanUps.push(() => nginx.kill());
    await once(nginx, "spawn");

    const web = await playwright.request.newContext({ ignoreHTTPSErrors: true });
    cleanUps.push(() => web.dispose());
    await expect(async () => {
      expect(await (await web.get(`https://127.0.0.1:${port}/`)).text()).toContain("parlour-relay");
    }).toPass({ timeout: 15_000 });

    const homes = new Set();
    for (let code = 100_000; code < 100_024; code++) {
      const url = `wss://127.0.0.1:${port}/rooms/${code}`;
      const echo = ({ kind, line, content }) => kind === "FromLine" && host.toLines([line], content);
      const host = await open(url, [`key-${relays[0].key}`, "secret-mine"], echo, trust);
      expect(host.greeting).toBe("Hosting");
      for (const name of ["Amira", "Bo"]) {
        const heard = [];
        const device = await open(url, [], ({ kind, content }) => kind === "FromHost" && heard.push(String(content)), trust);
        device.toHost(Buffer.from(name));
        await expect.poll(() => heard, { intervals: [10] }).toEqual([name]);
      }
      const direct = await Promise.all(relays.map((relay) => open(`ws://127.0.0.1:${relay.port}/rooms/${code}`, [])));
      homes.add(direct.map((peer) => peer.greeting).join());
    }
    expect([...homes].sort()).toEqual(["Refused,Welcome", "Welcome,Refused"]);
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
});
