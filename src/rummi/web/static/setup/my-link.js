/** My face on the header's link to my page. */

import { fill } from "../site/dom.js";
import { face } from "../site/faces.js";
import { onProfile, profile } from "./profile.js";

const link = document.getElementById("my-link");
const neutral = link?.firstElementChild;

function show() {
  const chosen = profile().face;
  if (link) fill(link, chosen ? face(chosen) : neutral);
}

onProfile(show);
show();
