// Calls the phone's owner when the countdown runs out, and to a poll.

import { call } from "./calls.js";
import { tableNow } from "./clock.js";
import { toast } from "./messages.js";
import { words } from "./wording.js";

const TOO_LATE_MS = 3000; // a phone that was asleep at the end stays quiet

const tray = document.getElementById("tray");
const awaitedIn = () => tray.querySelector("[data-awaited]")?.dataset.awaited;
let [rung, calledTo] = [null, awaitedIn()];

function listen() {
  const end = tray.querySelector(".timer[data-spent]")?.dataset.down;
  if (end && end !== rung) {
    rung = end;
    if (tableNow() - end < TOO_LATE_MS) {
      call("time");
      toast(words("time_is_up"));
    }
  }
  const poll = awaitedIn();
  if (poll && poll !== calledTo) {
    calledTo = poll;
    call("vote");
  }
}

new MutationObserver(listen).observe(tray, { subtree: true, childList: true, attributes: true });
