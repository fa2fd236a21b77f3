import { nameOf } from "../tests/roles.ts";
import { secretsIn } from "../text/secrets.ts";

const SECRET_NAME =
	/secret|credential|passw|token|api[-_.]?key|service[-_]?account|local[-_.]settings|\.local(?:\.|$)|^id_(?:rsa|ed25519|ecdsa|dsa)$|^\.(?:npmrc|pypirc|netrc|pgpass|envrc)$|\.(?:pem|key|p12|pfx|jks|keystore|tfvars|tfstate)$/i;
/** Source code about secrets, such as `tokenizer.py` or `password-field.tsx`, holds none. */
const SECRET_CODE_NAME = /^(?:secrets?|credentials?|local[-_.]settings|.*\.local)\.\w+$/i;
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|c|h|cpp|php|swift|vue|md)$/;
const TEMPLATE = /example|sample|template|defaults|\.dist$|\.test$/i;
const ASSIGNMENT =
	/^\W{0,9}(?:export )?[\w.-]*(?:key|token|secret|passw|pwd|auth)[\w.-]*["']? ?[=:] ?["']?[^\s"'$]{4,}/gim;
/** Letters and digits, too many to be a word or a version. */
const RANDOM = /(?=[\w+-]{0,200}\d)(?=[\w+-]{0,200}[a-z])[\w+-]{20,}/gi;
const SHORTEST_TRACE = 6;

export function isEnvFile(path: string): boolean {
	return /^\.env(?:\.|$)|\.env$/i.test(nameOf(path)) && !TEMPLATE.test(nameOf(path));
}

/** Whether a file that git does not track is named like one that holds secrets. */
export function looksSecret(path: string): boolean {
	const name = nameOf(path);
	const isNamedSo = (CODE.test(name) ? SECRET_CODE_NAME : SECRET_NAME).test(name) || /(?:^|\/)\.?secrets\//i.test(path);
	return isEnvFile(path) || (isNamedSo && !TEMPLATE.test(name));
}

/** The texts by which a copy of a private file is known, even after a change. */
export function tracesOf(text: string): string[] {
	const found = [text.trim(), ...secretsIn(text), ...(text.match(ASSIGNMENT) ?? []), ...(text.match(RANDOM) ?? [])];
	return [...new Set(found.map((trace) => trace.trim()))].filter((trace) => trace.length >= SHORTEST_TRACE);
}
