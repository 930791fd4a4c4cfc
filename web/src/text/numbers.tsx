export type Count = bigint | number;

const grouped = new Intl.NumberFormat("en");

/** Every digit, in groups of three, as both languages write it. */
export function digits(count: Count): string {
  return grouped.format(count);
}
