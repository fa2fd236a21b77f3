import { stripVTControlCharacters } from "node:util";

/** Text that a terminal shows and does not obey. */
export function plainText(text: string): string {
	return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}
