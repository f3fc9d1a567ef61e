/**
 * My name, face and progress. The host keeps them. The browser has a copy, so that pages need not
 * wait, and the changes that the host has not got yet.
 */

import { host } from "../host/current.js";
import { HostError } from "../host/errors.js";
import { load, save } from "../site/storage.js";
import { myFace, myName } from "./rooms.js";
import { dropUnsent, unsentMarks } from "./unsent-marks.js";

/** @typedef {Required<import("../host/wire.js").profiles.Profile>} Profile */

/** @returns {Profile} */
export function profile() {
  const progress = { ...load("profile")?.progress, ...unsentMarks() };
  return { name: myName(), face: myFace(), progress };
}

/** @param {Partial<Pick<Profile, "name" | "face">>} change */
export function changeProfile({ name, face }) {
  if (name?.trim() && name.trim() !== profile().name) save("name", name.trim());
  if (face) save("face", face);
  return syncProfile();
}

/** @param {() => void} listener Called whenever the host has answered. */
export const onProfile = (listener) => addEventListener("profile", listener);

/** After the host has deleted it. */
export function forgetProfile() {
  for (const key of ["profile", "name", "face"]) save(key, null);
  dropUnsent(unsentMarks());
}

/** @type {Promise<HostError | null>} */
let latest = Promise.resolve(null);

/** Sends my changes, and resolves to any failure. What fails goes with the next page. */
export function syncProfile() {
  latest = latest.then(exchange);
  return latest;
}

/** Resolves once the exchanges begun so far are over. */
export const profileSettled = () => latest;

const unsentName = () => String(load("name") ?? "");

/** @returns {Promise<HostError | null>} */
async function exchange() {
  const [name, face, progress] = [unsentName(), load("face"), unsentMarks()];
  const changed = name || face || Object.keys(progress).length;
  try {
    save("profile", await (changed ? host.me.change({ name, face, progress }) : host.me.profile()));
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    if (error.code !== "bad-name") return error;
    save("name", null);
    await exchange();
    return error;
  }
  if (unsentName() === name) save("name", null);
  if (load("face") === face) save("face", null);
  dropUnsent(progress);
  dispatchEvent(new Event("profile"));
  return null;
}

syncProfile();
