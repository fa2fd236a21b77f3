import { isCode, nameOf } from "../tests/roles.ts";
import { secretsIn } from "../text/secrets.ts";

const SECRET_NAME =
	/secret|credential|passw|token|api[-_.]?key|service[-_]?account|local[-_.]settings|\.local(?:\.|$)|^id_(?:rsa|ed25519|ecdsa|dsa)$|^\.(?:npmrc|pypirc|netrc|pgpass|envrc)$|\.(?:pem|key|p12|pfx|jks|keystore|tfvars|tfstate)$/i;
/** Source code about secrets, such as `tokenizer.py` or `password-field.tsx`, holds none. */
const SECRET_CODE_NAME = /^(?:secrets?|credentials?|local[-_.]settings|.*\.local)\.\w+$/i;
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|c|h|cpp|php|swift|vue|md)$/;
const TEMPLATE = /example|sample|template|defaults|\.dist$|\.test$/i;
const SECRET_FOLDER = /(?:^|\/)\.?(?:secrets|credentials)\//i;
const FIXTURE = /(?:^|\/)(?:_*fixtures?_*|test[-_]?data)\//;
const ASSIGNMENT =
	/^\W{0,9}(?:export )?[\w.-]*(?:key|token|secret|passw(?:or)?d|pwd|auth)["']? ?[=:] ?["']?(?!(?:true|false)\b)[^\s"'$]{4,}/gim;
const LONG_WORD = /[\w+-]{20,}/g;
/** Tells a key from a name such as `text-embedding-3-small`. */
const RANDOM_PART = /(?=[a-z]{0,200}\d)(?=\d{0,200}[a-z])[a-z\d]{12}/i;
const ONE_SETTING = /^\w+=[^=\n]+$/;
const KEY_LIKE = /^(?=\D{0,200}\d)[^\s()[\]{}]{8,}$/;
const SHORTEST_TRACE = 6;

function isEnvFile(path: string): boolean {
	return /^\.env(?:\.|$)|\.env$/i.test(nameOf(path)) && !TEMPLATE.test(nameOf(path));
}

/** One that the model writes among the fixtures is data for its tests. */
export const isNewEnvFile = (path: string): boolean => isEnvFile(path) && !FIXTURE.test(path);

/** Whether a file that git does not track is named like one that holds secrets. */
export function looksSecret(path: string): boolean {
	const name = nameOf(path);
	const isNamedSo = (CODE.test(name) ? SECRET_CODE_NAME : SECRET_NAME).test(name) || SECRET_FOLDER.test(path);
	return isEnvFile(path) || (isNamedSo && !TEMPLATE.test(name));
}

/** The texts by which a copy of a private file is known, even after a change. */
export function tracesOf(text: string): string[] {
	const whole = ONE_SETTING.test(text.trim()) ? "" : text;
	const random = text.match(LONG_WORD)?.filter((word) => RANDOM_PART.test(word)) ?? [];
	const found = [whole, ...secretsIn(text), ...(text.match(ASSIGNMENT) ?? []), ...random];
	return [...new Set(found.map((trace) => trace.trim()))].filter((trace) => trace.length >= SHORTEST_TRACE);
}

/** The keys and passwords in a text that is not private as a whole, such as a settings file or the environment. */
export function keysIn(text: string, path = ""): string[] {
	// In code, a value without quotes is an expression.
	const isLiteral = (key: string): boolean => !isCode(path) || text.includes(`${key}"`) || text.includes(`${key}'`);
	return secretsIn(text).filter((key) => KEY_LIKE.test(key) && isLiteral(key));
}
