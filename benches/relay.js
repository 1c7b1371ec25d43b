// 100 rooms of 30 on one relay, beside a Socket.IO relay doing the same work. Reads Linux's /proc.
// In a round each device sends to its host, which answers it, and then tells the whole room.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { io } from "socket.io-client";

import { connect, start, startRelay } from "../tools/relay_peer.js";
import { report, reportBudget } from "./measure.js";

const PARLOUR = process.env.PARLOUR_CLI ?? "target/release/parlour";
const [ROOMS, DEVICES, ROUNDS, WARM_UP_ROUNDS] = [100, 30, 20, 3];
const ROUND_MS = 1000;
const DEADLINE_MS = 240_000;
const TICKS_A_SECOND = 100;
const LEAST_RATIO = 2;
// Socket.IO is given text, because it would send each binary message as two frames.
const [ANSWER, VIEW] = ["a".repeat(32), "v".repeat(200)];

/**
 * @typedef {{send: () => void, close: () => void}} Device
 * @typedef {(code: string, heard: () => void) => Promise<{close: () => void, join: () => Promise<Device>}>} OpenRoom
 */

/** @param {string} port @param {string} key @returns {OpenRoom} */
const parlourRooms = (port, key) => async (code, heard) => {
  const url = `ws://127.0.0.1:${port}/rooms/${code}`;
  const [answer, view] = [Buffer.from(ANSWER), Buffer.from(VIEW)];
  /** @type {number[]} */
  const answered = [];
  const host = await connect(url, [`key-${key}`, "secret-bench"], ({ kind, line }) => {
    if (kind !== "FromLine") return;
    heard();
    host.toLines([line], view);
    if (answered.push(line) === DEVICES) host.toLines(answered.splice(0), view);
  });
  const join = async () => {
    const device = await connect(url, [], ({ kind }) => kind === "FromHost" && heard());
    return { send: () => device.toHost(answer), close: device.close };
  };
  return { join, close: host.close };
};

/** @param {string} port @returns {OpenRoom} */
const rivalRooms = (port) => async (code, heard) => {
  /** @param {boolean} isHost */
  const open = async (isHost) => {
    const options = { transports: ["websocket"], forceNew: true, reconnection: false, auth: { code, isHost } };
    const socket = io(`ws://127.0.0.1:${port}`, options);
    await new Promise((resolve, reject) => socket.once("connect", () => resolve(null)).once("connect_error", reject));
    return socket;
  };
  let answered = 0;
  const host = (await open(true)).on("line", (line) => {
    heard();
    host.emit("one", line, VIEW);
    if (++answered % DEVICES === 0) host.emit("all", VIEW);
  });
  const join = async () => {
    const device = (await open(false)).on("host", heard);
    return { send: () => void device.emit("up", ANSWER), close: () => void device.close() };
  };
  return { join, close: () => void host.close() };
};

/** User and system time, of every thread. @param {number | undefined} pid */
function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

/** @param {{pid?: number, stop: () => void}} relay @param {OpenRoom} openRoom */
async function measure({ pid, stop }, openRoom) {
  let [heard, due] = [0, 0];
  const rooms = [];
  for (let index = 0; index < ROOMS; index++) {
    const room = await openRoom(String(100_000 + index), () => heard++);
    rooms.push({ ...room, devices: await Promise.all(Array.from({ length: DEVICES }, room.join)) });
  }
  let before = { heard, seconds: 0 };
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    if (round === 0) before = { heard, seconds: cpuSeconds(pid) };
    // A room's answers are spread over the round, as people's are.
    for (let seat = 0; seat < DEVICES; seat++) {
      const pause = sleep(ROUND_MS / DEVICES);
      for (const room of rooms) room.devices[seat].send();
      await pause;
    }
    due += 3 * ROOMS * DEVICES;
    while (heard < due) await sleep(5);
  }
  const rate = (heard - before.heard) / (cpuSeconds(pid) - before.seconds);
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  for (const room of rooms) [...room.devices, room].forEach((peer) => peer.close());
  stop();
  return { rate, messages: heard - before.heard, megabytes: (Number(peak?.[1]) * 1024) / 1e6 };
}

setTimeout(() => {
  throw new Error("the relays did not deliver every message in time");
}, DEADLINE_MS).unref();
const home = mkdtempSync(`${tmpdir()}/parlour-bench-`);
process.once("exit", () => rmSync(home, { recursive: true }));

const relay = await startRelay(PARLOUR, home);
const ours = await measure(relay, parlourRooms(relay.port, relay.key));
const rival = await start(process.execPath, ["benches/relay-rival.js"]);
const theirs = await measure(rival, rivalRooms(rival.firstLine));

const ratio = ours.rate / theirs.rate;
reportBudget(`Relay, ${ROOMS} rooms of ${DEVICES}: peak memory`, ours.megabytes, "MB", 150, `Socket.IO ${theirs.megabytes.toFixed(2)} MB`);
report("Relay: messages per CPU-second", `${ours.rate.toFixed(0)}, over ${ours.messages} messages`);
report("Socket.IO: messages per CPU-second", `${theirs.rate.toFixed(0)}, over ${theirs.messages} messages`);
report("Relay against Socket.IO", `${`${ratio.toFixed(2)} x`.padEnd(10)} at least ${LEAST_RATIO} x${ratio < LEAST_RATIO ? ", MISSED" : ""}`);
