import { h } from "./dom.js";
import { refill } from "./refill.js";
import { errorState, loadingState } from "./states.js";

/**
 * A box that shows a loading state, then what `render` gives, or its failure with a way to retry.
 * `refresh` renders again, and keeps the old content on view meanwhile.
 * @param {() => Promise<import("./dom.js").Child>} render
 */
export function loaded(render) {
  const element = h("div", null, loadingState());
  let latest = 0;
  const refresh = async () => {
    const turn = ++latest;
    const content = await render().catch((error) => errorState(error, { retry: refresh }));
    if (turn === latest) refill(element, content);
  };
  refresh();
  return Object.assign(element, { refresh });
}
