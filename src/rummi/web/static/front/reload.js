/** Asks again for a page that the server could not give just then. */

import { staggered } from "../host/retry.js";
import { byId } from "../site/dom.js";

setTimeout(() => location.reload(), staggered(Number(byId("retry").dataset.seconds)));
