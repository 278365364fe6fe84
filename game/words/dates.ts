// Dates are stored in UTC, and shown where the reader is.

/** Such as `2026-03-01`. A date with no time of day, or that cannot be read, is shown as it is. */
export function localDay(date: string | null): string {
  return localMinute(date).slice(0, "yyyy-mm-dd".length);
}

/** Such as `2026-03-01 19:00`. */
export function localMinute(date: string | null): string {
  if (date === null) return "-";
  const time = new Date(/^\d{4}-\d\d-\d\d[T ]\d/i.test(date) ? date : NaN);
  if (Number.isNaN(time.getTime())) return date.slice(0, "yyyy-mm-dd hh:mm".length);
  const [month, day, hour, minute] = [
    time.getMonth() + 1,
    time.getDate(),
    time.getHours(),
    time.getMinutes(),
  ]
    .map((part) => `${part}`.padStart(2, "0"));
  return `${`${time.getFullYear()}`.padStart(4, "0")}-${month}-${day} ${hour}:${minute}`;
}
