/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { changeName } from "../players/change-name.js";
import { ownName } from "../players/own-name.js";
import { navigate } from "../shell/router.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { form } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { emptyState } from "../ui/states.js";
import { VARIANTS } from "../variants.js";

/** `/join/CODE`: a club's link. Opening it changes nothing. @param {Page} page */
export async function mount({ root, params: { code }, signal, setTitle }) {
  const { club } = await connection.request("club.read_link", { code }, { signal, retry: true });
  const enter = () => navigate(`/club/${club.id}`, { replace: true });
  if (club.code) return enter();
  const join = async () => {
    await connection.request("club.join", { code }, { signal, retry: true });
    enter();
  };
  const size = counted(club.members.length, "member");
  const offer = emptyState({
    icon: "club",
    heading: "h1",
    title: club.name,
    text: `A weekly league on the ${VARIANTS[club.variant].name} daily, with ${size}. Your results of this week come with you.`,
  });
  offer.append(
    form(join, button("Join the club", null, { kind: "primary", size: "large" })),
    h(
      "p",
      { class: "row" },
      h("span", null, "You are playing as ", ownName(signal), "."),
      button("Change name", changeName, { size: "small" }),
    ),
    h(
      "small",
      null,
      "Members can watch and challenge you as friends do, unless you block them or ",
      h("a", { href: "/friends" }, "let nobody watch"),
      ". Whoever has the club’s address sees your name and results in its table.",
    ),
  );
  setTitle(`Join ${club.name}`);
  fill(root, offer);
}
