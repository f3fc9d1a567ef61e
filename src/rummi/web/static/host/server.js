/** The host on a network: HTTP routes, a socket, and data that the server put into the page. */

import { pageData } from "../site/dom.js";
import { download } from "./downloads.js";
import { call } from "./http.js";
import { RoomSocket } from "./socket.js";

const room = (/** @type {string} */ code) => `/api/tables/${encodeURIComponent(code)}`;
const sheet = (/** @type {string} */ code) => `/api/sheets/${code}`;
/** @param {number} round @param {number | null} seat */
const part = (round, seat) => `round=${round}${seat === null ? "" : `&seat=${seat}`}`;

/** @type {import("./host.js").Host} */
export const serverHost = {
  networked: true,
  rooms: {
    create: (request) => call("/api/tables", request),
    find: (code) => call(room(code)),
    mine: () => call("/api/tables"),
    current: async () => pageData("room"),
    connect: (code, listener) => new RoomSocket(`${room(code)}/socket`, listener),
    qr: (code) => `/t/${code}/qr.svg`,
    seatQr: async (code, key) => (await call(`${room(code)}/seat-qr`, { key })).image,
    record: (code) => download(`${room(code)}/record`),
  },
  rules: {
    form: (game) => call(`/api/rules/${game}`),
    readFile: (game, key, file) => call(`/api/rules/${game}/${key}`, file),
    sampleFile: (game, key) => download(`/api/rules/${game}/${key}`),
  },
  solver: {
    readText: (question) => call("/api/solver/text", question),
    arrange: (question) => call("/api/solver/arrangement", question),
    bestPlay: (question) => call("/api/solver/play", question),
    winningDraws: (question) => call("/api/solver/draws", question),
  },
  coach: {
    dailyPuzzle: () => call("/api/puzzles/daily"),
    puzzle: (grade, number) => call(`/api/puzzles/${grade}/${number}`),
    hint: (request) => call("/api/practice/hint", request),
    judge: (attempt) => call("/api/practice/attempt", attempt),
    reportOfRoom: (code, round) => call(`/api/replay/${encodeURIComponent(code)}?round=${round}`),
    reportOfFile: (record, round) => call(`/api/replay?round=${round}`, record),
    estimateOfRoom: (code, round, seat) =>
      call(`/api/replay/${encodeURIComponent(code)}/estimate?${part(round, seat)}`),
    estimateOfFile: (record, round, seat) =>
      call(`/api/replay/estimate?${part(round, seat)}`, record),
  },
  sheets: {
    create: (content) => call("/api/sheets", content),
    mine: async () => pageData("mine"),
    current: async () => pageData("shown"),
    newerThan: (code, version) => call(`${sheet(code)}?known=${version}`),
    replace: (code, version, content) => call(sheet(code), { version, sheet: content }, "PUT"),
    remove: (code) => call(sheet(code), undefined, "DELETE"),
    previewFile: (file, { game, rules, players, rows, encoding }) => {
      const given = Object.entries({
        game,
        rules: JSON.stringify(rules),
        rows,
        encoding,
        preview: "1",
      });
      const query = [...given.filter(([, value]) => value), ...players.map((n) => ["player", n])];
      return call(`/api/sheet-files?${new URLSearchParams(query)}`, file);
    },
    csv: (code, separator) =>
      download(`/score/${code}/sheet.csv?${new URLSearchParams({ separator })}`),
    watchLink: (code) => call(`${sheet(code)}/watch-link`),
    keeperLink: (code) => call(`${sheet(code)}/keeper-link`, {}),
    becomeKeeper: (code, token) => call(`${sheet(code)}/keepers`, { token }),
  },
  loadPhotos: async () => (await import("./photos.js")).photosAt("/api/photos"),
  loadPush: async () => (await import("./push.js")).serverPush,
  me: {
    profile: () => call("/api/me/profile"),
    change: (change) => call("/api/me/profile", change),
    overview: (page) => call(`/api/me/overview?page=${page}`),
    glance: () => call("/api/me/glance"),
    exported: () => download("/api/me/export"),
    remove: () => call("/api/me", undefined, "DELETE"),
  },
  devices: {
    linked: () => call("/api/me/devices"),
    newLink: (label) => call("/api/me/link", { label }),
    offer: (code) => call("/api/me/link/offer", { code }),
    link: (code, label) => call("/api/me/devices", { code, label }),
    revoke: (handle) => call(`/api/me/devices/${handle}`, undefined, "DELETE"),
  },
  setLanguage: (language) => call(`/api/language/${language}`, {}),
  addresses: {
    home: "/",
    me: "/me",
    room: (code) => `/t/${encodeURIComponent(code)}`,
    replay: (code, round) => `/replay?table=${encodeURIComponent(code)}&round=${round}`,
    sheets: "/score",
    sheet: (code) => `/score/${code}`,
  },
};
