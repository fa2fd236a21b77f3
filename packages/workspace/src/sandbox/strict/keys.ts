import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { textOf } from "../paths.ts";

// biome-ignore format: by kind
const KEY_PLACES = [
	".ssh", ".gnupg", ".netrc", ".git-credentials", ".password-store", ".vault-token", ".pgpass",
	".local/share/keyrings", "Library/Keychains",
	".aws", ".azure", ".kube", ".oci", ".docker", ".terraform.d/credentials.tfrc.json",
	".npmrc", ".pypirc", ".cargo/credentials", ".cargo/credentials.toml", ".gem/credentials", ".composer/auth.json",
	".m2/settings-security.xml", ".cache/huggingface/token", ".cache/huggingface/stored_tokens", ".huggingface/token",
	".claude/.credentials.json", ".codex/auth.json", ".gemini/oauth_creds.json",
];
// biome-ignore format: by kind
const KEY_PLACES_IN_CONFIG = [
	"gcloud", "doctl", "rclone", "op", "gh", "glab-cli", "hub", "github-copilot", "git/credentials",
	"containers/auth.json", "composer/auth.json", "pypoetry/auth.toml", "pnpm/rc",
];
/** A build may fail without these, so they are hidden only if they hold a login. */
const SETTINGS = [
	".yarnrc.yml",
	".m2/settings.xml",
	".gradle/gradle.properties",
	".bundle/config",
	".config/pip/pip.conf",
	".pip/pip.conf",
];
const KEY_PATH_VARIABLE = /CREDENTIALS(?:_FILE)?$|_TOKEN_FILE$|^(?:KUBECONFIG|DOCKER_CONFIG|GNUPGHOME)$/;
const LOGIN = /password|token|secret|_auth|:\/\/[^/\s]+@/i;
const KEY_VARIABLE =
	/API_?KEY|_TOKEN(?:_FILE)?$|_AUTHTOKEN$|_CLIENT_SECRET$|^AWS_(?:ACCESS|SECRET|BEARER|CONTAINER)|^GOOGLE_APPLICATION_CREDENTIALS$/i;

/** The usual places of keys, and those that the environment points to. */
export function keyPlaces(): string[] {
	const { env } = process;
	const inHome = (name: string): string => join(homedir(), name);
	return [
		...KEY_PLACES.map(inHome),
		...[inHome(".config"), env.XDG_CONFIG_HOME].flatMap((folder) =>
			folder ? KEY_PLACES_IN_CONFIG.map((name) => join(folder, name)) : [],
		),
		...SETTINGS.map(inHome).filter((path) => LOGIN.test(textOf(path))),
		...Object.entries(env).flatMap(([name, path]) => (path && KEY_PATH_VARIABLE.test(name) ? resolve(path) : [])),
		...(env.CARGO_HOME ? [join(env.CARGO_HOME, "credentials.toml")] : []),
		npmSettingsFile(),
	];
}

export function keyVariables(named: readonly string[]): string[] {
	return [...new Set([...Object.keys(process.env).filter((name) => KEY_VARIABLE.test(name)), ...named])];
}

/** The user's npm settings, such as a registry, without the logins among them. */
export function npmSettingsWithoutLogins(): string {
	const lines = textOf(npmSettingsFile()).split("\n");
	return lines.filter((line) => !LOGIN.test(line) && !/^\s*(?:\/\/|key\b)/.test(line)).join("\n");
}

function npmSettingsFile(): string {
	const { npm_config_userconfig: lower, NPM_CONFIG_USERCONFIG: upper } = process.env;
	return resolve(lower || upper || join(homedir(), ".npmrc"));
}
