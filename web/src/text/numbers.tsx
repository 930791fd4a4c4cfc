import type { ComponentChildren } from "preact";

/** A whole number, or its digits. */
export type Count = bigint | number | string;

const grouped = new Intl.NumberFormat("en");

/** Every digit, in groups of three, as both languages write it. */
export function digits(count: Count): string {
  return grouped.format(typeof count === "string" ? BigInt(count) : count);
}

/** Text whose long numbers keep to one line if they can, and otherwise break between groups. */
export function breakable(words: string): ComponentChildren {
  return words.split(/(\d+(?:,\d{3}){3,})/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class="long-number">
        {part.split(/(?<=,)/).map((group, index) => [group, <wbr key={index} />])}
      </span>
    ),
  );
}
