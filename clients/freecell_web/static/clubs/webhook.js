// An organiser's panel for the club's Slack or Discord webhook.

/** @import { WebhookInfo } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { button } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fieldWithButton, form } from "../ui/fields.js";
import { formatAgo } from "../ui/format.js";
import { loaded } from "../ui/loaded.js";
import { section } from "../ui/section.js";
import { toast } from "../ui/toast.js";

const ABOUT =
  "Each day’s result, each week’s champion and each tournament’s podium go to a channel of yours, with the members’ names.";
const WHERE =
  "In Slack, make an app with an incoming webhook. In Discord, look under the channel’s Integrations. Nobody is shown the address again.";

/** @param {WebhookInfo} webhook */
const serviceName = ({ service }) => (service === "slack" ? "Slack" : "Discord");

/** Null on a server that posts to none. @param {string} club @param {AbortSignal} signal */
export function webhookPanel(club, signal) {
  if (!connection.welcome?.features.includes("webhooks")) return null;
  const content = loaded(async () => {
    const { webhook } = await connection.request("club.webhook", { club }, { signal, retry: true });
    if (!webhook)
      return h("div", { class: "stack" }, h("p", { class: "muted" }, ABOUT), addressForm());
    const buttons = [!webhook.stopped && button("Send a test", test), button("Remove", remove)];
    return h(
      "div",
      { class: "stack" },
      state(webhook),
      webhook.stopped && addressForm(),
      h("div", { class: "row" }, buttons),
    );
  });

  function addressForm() {
    const input = h("input", {
      name: "url",
      type: "url",
      required: true,
      maxlength: 400,
      autocomplete: "off",
    });
    const add = async (/** @type {Record<string, string>} */ { url }) => {
      await connection.request("club.set_webhook", { club, url, site: location.origin });
      await content.refresh();
    };
    return form(add, fieldWithButton("Webhook address", input, button("Add", null), WHERE));
  }

  async function test() {
    const { webhook } = await connection
      .request("club.test_webhook", { club })
      .finally(content.refresh);
    if (webhook && !webhook.problem) toast(`${serviceName(webhook)} has taken the test post`);
  }

  async function remove() {
    const text = "The posts stop, and the address is deleted.";
    if (!(await confirmDialog({ title: "Remove the webhook?", text, confirm: "Remove" }))) return;
    await connection.request("club.remove_webhook", { club });
    await content.refresh();
  }

  return section("Slack or Discord", content, { panel: true });
}

/** @param {WebhookInfo} webhook */
function state(webhook) {
  const { problem, stopped, posted_ms } = webhook;
  if (problem) {
    const title = stopped ? "Posting has stopped. " : "The latest post failed. ";
    return h("p", { class: "notice", role: "alert" }, h("strong", null, title), `${problem}.`);
  }
  const last = posted_ms
    ? `The last post arrived ${formatAgo(posted_ms, connection.now())}.`
    : "Nothing has been posted yet.";
  return h("p", null, `Results go to ${serviceName(webhook)} soon after each day closes. ${last}`);
}
