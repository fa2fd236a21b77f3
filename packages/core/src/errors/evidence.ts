/** What the rules get to see of a message. */
export interface Evidence {
	/** Values of fields such as `code` and `type`, at any depth of an embedded body. */
	codes: string[];
	/** The whole text with `_` and `-` as spaces, so that identifiers read as words. */
	wording: string;
	/** Every HTTP status stated: a gateway gives its own and that of the provider behind it. */
	statuses: number[];
}

const CODE_FIELD = /\b(?:error_?|status_?)?(?:code|type|status|reason)["']? ?[:=] ?["']?([\w.-]{1,80})/g;

/** A number is a status only in these places. Elsewhere it is a token count, a port or part of an id. */
const STATUS_PLACES: readonly RegExp[] = [
	/(?:^|\| |(?:error|exception|failed): |"message": ?")([45]\d\d)(?=$|[ :])/g,
	/(?:status|code|http(?:\/[\d.]{1,3})?|error|returned|responded with)["' :=([]{1,5}([45]\d\d)(?![\w-]|[.,]\d)/g,
	/[[<]([45]\d\d)(?:[\]>]| [a-z])/g,
	/\(([45]\d\d)\):/g,
];

/** Takes the output of `cleanMessage`. */
export function readEvidence(text: string): Evidence {
	return {
		codes: capturesOf(CODE_FIELD, text),
		wording: text.replace(/[ _-]+/g, " "),
		statuses: STATUS_PLACES.flatMap((place) => capturesOf(place, text)).map(Number),
	};
}

function capturesOf(pattern: RegExp, text: string): string[] {
	return Array.from(text.matchAll(pattern), ([, capture = ""]) => capture);
}
