/** The host that the pages are given. It is the only script that differs between hosts. */

export { serverHost as host } from "./server.js";
