import { connection } from "../connection/connection.js";
import { button } from "../ui/buttons.js";
import { h, svg } from "../ui/dom.js";
import { fieldWithButton } from "../ui/fields.js";
import { loaded } from "../ui/loaded.js";
import { copyText } from "../ui/share.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./link-box.css");

/** Scanners need this many light modules round a code. */
const QUIET_ZONE = 4;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A link to take to another device: as a QR code, and as text to copy. @param {string} url */
export function linkBox(url) {
  const input = h("input", { value: url, readonly: true, onfocus: () => input.select() });
  const picture = loaded(async () => {
    const { rows } = await connection.request("qr", { text: url }, { retry: true });
    return qrCode(rows);
  });
  picture.classList.add("link-box-picture");
  return h(
    "div",
    { class: "stack" },
    picture,
    fieldWithButton(
      "Link",
      input,
      button("Copy", () => copyText(url, "Link copied"), { icon: "copy" }),
    ),
    LOOPBACK.test(new URL(url).hostname) &&
      h("small", null, "This server’s address works only on the computer that it runs on."),
  );
}

/** Black on white in both themes, which every scanner reads. @param {string[]} rows */
export function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index + QUIET_ZONE} ${y + QUIET_ZONE + 0.5}h${run[0].length}`,
    ),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The link as a QR code" },
    svg("rect", { width: size, height: size, rx: 1.5, fill: "#fff" }),
    svg("path", { d: runs.join(""), stroke: "#000", "shape-rendering": "crispEdges" }),
  );
}
