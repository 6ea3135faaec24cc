import { connection } from "#connection/connection.ts";
import { dailyPath } from "#state/days.ts";
import { withVariant } from "#state/variants.ts";
import { navigate } from "#ui/address.ts";
import { openCalendar } from "#widgets/boards/calendar.tsx";

/** Opens the calendar, and then the day that is chosen. */
export async function chooseDay(variant: string, shown?: string) {
  const today = (await connection.request("daily", {}, { retry: true })).day;
  openCalendar(variant, shown ?? today, (day) =>
    navigate(day === today ? withVariant("/daily", variant) : dailyPath(variant, day)),
  );
}
