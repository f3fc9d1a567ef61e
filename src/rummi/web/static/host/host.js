/**
 * All that a page can ask. Pages import `host` from current.js, and know no address, socket or
 * `fetch` of their own. A call that fails rejects with a `HostError` from errors.js.
 */

/** @import {bodies, catalog, estimates, forms, hints, incoming, mine, outgoing, photos, practice, profiles, puzzles, replay, solver, storedSheets, switchFiles} from "./wire.js" */
/** @import * as answers from "./answers.js" */

/**
 * @typedef {object} Host
 * @property {boolean} networked Other devices can reach it. If not, pages offer nothing that needs
 *   one, and never call `find`, `qr`, `seatQr`, `watchLink`, `keeperLink` or `becomeKeeper`.
 * @property {Rooms} rooms
 * @property {RuleForms} rules
 * @property {Solver} solver
 * @property {Coach} coach
 * @property {Sheets} sheets
 * @property {Me} me
 * @property {Devices} [devices] Only a server knows several.
 * @property {(language: string) => Promise<unknown>} setLanguage For the pages loaded from now on.
 * @property {Addresses} addresses
 * @property {() => Promise<Photos>} loadPhotos Begins to fetch whatever reading them takes.
 * @property {() => Promise<Push>} [loadPush] Only a server can send notifications.
 * @property {() => void} [openBackup] Where all is kept in the browser: exports and imports it.
 */

/**
 * @typedef {object} Rooms
 * @property {(room: bodies.NewRoom, proven?: boolean) => Promise<{code: string}>} create
 *   A `proven` request has worked before, so a host may leave it to the room's page to carry out.
 * @property {(code: string) => Promise<{code: string}>} find Takes a code as people type it.
 * @property {() => Promise<bodies.RoomSummary[]>} mine
 * @property {() => Promise<RoomPage>} current The room in this page's address.
 * @property {(code: string, listener: RoomListener) => RoomConnection} connect
 * @property {(code: string) => string} qr The `src` of the QR code of the invitation.
 * @property {(code: string, key: string) => Promise<string>} seatQr That of a seat's private link.
 * @property {(code: string) => Download} record
 */

/** @typedef {{code: string, game: catalog.Game, name_length: number, chat_length: number}} RoomPage */

/**
 * @typedef {object} RoomConnection
 * @property {(request: incoming.Incoming) => Promise<bodies.Refusal | null>} request Null once it
 *   is done, by which time the listener has had its update. Waits while there is no connection.
 * @property {boolean} connected
 */

/**
 * Never called before `connect` has returned.
 * @typedef {object} RoomListener
 * @property {(message: outgoing.Update | outgoing.HintAnswer | outgoing.Verdict) => void} message
 * @property {(connected: boolean) => void} status
 * @property {(reason: string) => void} ended The host will not take this browser back.
 */

/**
 * @typedef {object} RuleForms
 * @property {(game: string) => Promise<forms.RulesForm>} form
 * @property {(game: string, key: string, file: Blob) => Promise<switchFiles.SwitchValue>} readFile
 *   The value of a switch that comes from a file.
 * @property {(game: string, key: string) => Download} sampleFile
 */

/**
 * @typedef {object} Solver
 * @property {(question: solver.Question) => Promise<solver.CleanText>} readText
 * @property {(question: solver.Question) => Promise<solver.Arrangement>} arrange
 * @property {(question: solver.Question) => Promise<solver.Answer>} bestPlay
 * @property {(question: solver.Question) => Promise<solver.WinningDraws>} winningDraws
 */

/**
 * @typedef {object} Photos
 * @property {(photo: HTMLCanvasElement, subject: photos.Subject) => Promise<photos.Reading>} read
 * @property {(file: Blob, subject: photos.Subject) => Promise<photos.Reading>} [readFile]
 *   For a format that the browser cannot open. The answer has a `picture`.
 */

/**
 * @typedef {object} Coach
 * @property {() => Promise<puzzles.WrittenPuzzle>} dailyPuzzle
 * @property {(grade: string, number: number) => Promise<puzzles.WrittenPuzzle>} puzzle
 * @property {(request: practice.HintRequest) => Promise<hints.WrittenHint>} hint
 * @property {(attempt: practice.Attempt) => Promise<practice.Solved>} judge
 *   The table and rack after a turn that solves the exercise; any other is refused.
 * @property {(code: string, round: number) => Promise<replay.Report>} reportOfRoom
 * @property {(record: Blob, round: number) => Promise<replay.Report>} reportOfFile
 * @property {(code: string, round: number, seat: number | null) => Promise<Estimate>} estimateOfRoom
 * @property {(record: Blob, round: number, seat: number | null) => Promise<Estimate>} estimateOfFile
 */

/** @typedef {estimates.Graph | estimates.Judgement} Estimate A seat's decisions, or with none the graph. */

/**
 * @typedef {object} Sheets
 * @property {(sheet: Partial<answers.Sheet>) => Promise<answers.Shown>} create
 * @property {() => Promise<storedSheets.SheetSummary[]>} mine For the score pad's first page.
 * @property {() => Promise<answers.Shown>} current The sheet in this page's address.
 * @property {(code: string, version: number) => Promise<answers.Shown | null>} newerThan
 * @property {(code: string, version: number, sheet: answers.Sheet) => Promise<answers.Shown>} replace
 * @property {(code: string) => Promise<unknown>} remove
 * @property {(file: Blob, choices: answers.FileChoices) => Promise<answers.Preview>} previewFile
 * @property {(code: string, separator: "," | ";") => Download} csv
 * @property {(code: string) => Promise<answers.SharedLink>} watchLink
 * @property {(code: string) => Promise<answers.SharedLink>} keeperLink Replaces any earlier one.
 * @property {(code: string, token: string) => Promise<answers.Shown>} becomeKeeper
 */

/** @typedef {"on" | "off" | "denied" | "insecure" | "needs-app" | "unsupported"} PushStatus */

/**
 * @typedef {object} Push
 * @property {() => PushStatus} status
 * @property {() => Promise<void>} enable Asks for permission, so it must answer a tap.
 * @property {() => Promise<void>} disable
 * @property {(inSight?: string) => Promise<void>} refresh Renews the subscription, sets the badge,
 *   and takes back the notifications of rooms that no longer wait, or that are in sight.
 * @property {(code: string) => Promise<number[]>} notifiedSeats
 */

/**
 * @typedef {object} Me
 * @property {() => Promise<profiles.Profile>} profile Pages use setup/profile.js.
 * @property {(change: profiles.Profile) => Promise<profiles.Profile>} change
 * @property {(page: number) => Promise<mine.Overview>} overview
 * @property {() => Promise<mine.Glance>} glance
 * @property {() => Download} exported
 * @property {() => Promise<unknown>} remove
 */

/**
 * A label is what this browser calls itself.
 * @typedef {object} Devices
 * @property {() => Promise<bodies.LinkedDevice[]>} linked
 * @property {(label: string) => Promise<bodies.DeviceLink>} newLink Replaces any earlier one.
 * @property {(code: string) => Promise<bodies.LinkOffer>} offer Does not use the code up.
 * @property {(code: string, label: string) => Promise<unknown>} link
 * @property {(handle: string) => Promise<unknown>} revoke
 */

/**
 * Where the other pages are. A page may change the query and fragment of its own address.
 * @typedef {object} Addresses
 * @property {string} home
 * @property {string} me
 * @property {(code: string) => string} room
 * @property {(code: string, round: number) => string} replay
 * @property {string} sheets
 * @property {(code: string) => string} sheet
 */

/**
 * The attributes of a link that saves a file. A host that makes the file itself adds `onclick`.
 * @typedef {{href: string, download?: string, onclick?: (event: Event) => void}} Download
 */

export {};
