import { linkButton } from "../ui/buttons.js";
import { emptyState } from "../ui/states.js";

/** @param {import("../shell/router.js").Page} page */
export function mount(page) {
  page.setTitle("No such page");
  page.root.append(
    emptyState({
      heading: "h1",
      icon: "cards",
      title: "This cell is free",
      text: "There is no page at this address. The link may be mistyped or cut short.",
      action: [
        linkButton("Play today’s deal", "/daily", { kind: "primary" }),
        linkButton("Go to the home page", "/"),
      ],
    }),
  );
}
