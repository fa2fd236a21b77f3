import { MAX_COMMAND_LENGTH, oneLine } from "@pi-tireless/core/internal";
import type { Checkout } from "@pi-tireless/workspace";
import { x } from "tinyexec";
import { Api } from "./api.ts";
import { gitHub } from "./github.ts";
import { gitLab } from "./gitlab.ts";
import type { Comment, Issue, Service } from "./service.ts";
import { visibleText } from "./visible-text.ts";

/** A review thread that waits for an answer. */
interface OpenThread {
	/** Changes when a reviewer adds to the thread. */
	key: string;
	text: string;
	reply(body: string): Promise<unknown>;
}

/** Ends each of our replies, and names the comment that it answers. Kept there, it outlives any crash here. */
const ANSWERS = /^<!-- pi-loop answers (\S+) -->\s*(?![\s\S])/m;
const ADDRESS =
	/^(?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?(\w[\w.-]*)(?::\d+\/|:\/?|\/)(\w[\w./-]*\/[\w.-]+?)(?:\.git)?\/?$/;
const SERVICES = { gh: gitHub, glab: gitLab };

/** The issues and reviews of a repository, as far as they may steer a run. */
export class IssueTracker {
	readonly service: Service;
	/** As in `github.com/owner/name`. */
	readonly name: string;
	#repository: ReturnType<Service["repository"]> | undefined;
	readonly #writers = new Map<string, boolean>([["", false]]);

	constructor(service: Service, name: string) {
		this.service = service;
		this.name = name;
	}

	/** Asks once, since each request starts a program and counts towards the rate limit. */
	repository(): ReturnType<Service["repository"]> {
		this.#repository ??= this.service.repository();
		return this.#repository;
	}

	/** Refuses a fork, whose issues and pull requests are its parent's unless the user has said otherwise. */
	static async of(checkout: Checkout): Promise<IssueTracker> {
		const remote = await checkout.remote();
		const tracker = await IssueTracker.at(await remote.addresses());
		const { parent } = await tracker.repository();
		// This is what `gh repo set-default` writes.
		if (!parent || (await remote.setting("gh-resolved")) === "base") return tracker;
		throw new Error(
			`${tracker.name} is a fork of ${parent}, and pi-loop cannot work with a parent's issues or pull requests. Give a goal with --push, or use the fork's own: git config remote.${remote.name}.gh-resolved base`,
		);
	}

	/** Goes by the first of a remote's addresses that names a host. */
	static async at(addresses: readonly string[]): Promise<IssueTracker> {
		const [address = "", alias = "", path = ""] = addresses.map((one) => ADDRESS.exec(one)).find(Boolean) ?? [];
		if (!address) throw new Error("The remote is not on GitHub or GitLab. For another tracker, use --tasks.");
		const host = (address.startsWith("http") ? alias : await hostBehind(alias)).toLowerCase();
		const api = await apiOf(host);
		return new IssueTracker(SERVICES[api.program](api, path), `${host}/${path}`);
	}

	/** Undefined if it is too long for a goal. */
	async goalOf({ title, body, comments }: Issue): Promise<string | undefined> {
		// Even a template's comments do not make an issue that long, and parsing it would take a while.
		if (body.length > 2 * MAX_COMMAND_LENGTH) return undefined;
		const added = (await this.#steering(comments)).map((comment) => `A maintainer added:\n${comment.body}`);
		const goal = [oneLine(visibleText(title), 300), visibleText(body), ...added].filter(Boolean).join("\n\n");
		return goal.length > MAX_COMMAND_LENGTH ? undefined : goal;
	}

	/** The unresolved threads in which a person with write access has had the last word. */
	async requestsIn(pullRequest: number): Promise<OpenThread[]> {
		const requests: OpenThread[] = [];
		for (const { place, comments, reply } of await this.service.unresolvedThreads(pullRequest)) {
			const steering = await this.#steering(comments);
			const key = steering.at(-1)?.id;
			if (!key || comments.some(({ body }) => ANSWERS.exec(body)?.[1] === key)) continue;
			const [last, ...earlier] = steering.map(({ body }) => body).reverse();
			const where = oneLine(place ?? "", 300);
			const parts = [
				// The first line becomes the task's title, and the commit's.
				last?.startsWith("```suggestion") && `Apply the suggestion for ${where || "the change"}`,
				last,
				where && `This review comment is about ${where}.`,
				last?.includes("```suggestion") && "The block that is marked as a suggestion replaces the text there.",
				earlier.length > 0 && `Earlier in its thread:\n${earlier.reverse().join("\n\n")}`,
			];
			const text = parts.filter(Boolean).join("\n\n");
			requests.push({ key, text, reply: (body) => reply(`${body}\n\n<!-- pi-loop answers ${key} -->`) });
		}
		return requests;
	}

	async #steering(comments: readonly Comment[]): Promise<Comment[]> {
		const steering = [];
		for (const comment of comments.filter(({ body }) => !ANSWERS.test(body))) {
			const { author } = comment;
			if (!this.#writers.has(author)) this.#writers.set(author, await this.service.mayWrite(author));
			const body = this.#writers.get(author) && visibleText(comment.body);
			if (body) steering.push({ ...comment, body });
		}
		return steering;
	}
}

/** A name such as `work` or `github.com-work` is an alias in the user's ssh configuration, which `ssh -G` reads. */
async function hostBehind(alias: string): Promise<string> {
	if (alias.includes(".") && !/\.com[-_]/.test(alias)) return alias.replace(/^(?:alt)?ssh\./, "");
	const { stdout } = await x("ssh", ["-G", alias], { nodePath: false });
	return /^hostname (?:(?:alt)?ssh\.)?(\S+)/m.exec(stdout)?.[1] ?? alias;
}

async function apiOf(host: string): Promise<Api> {
	if (/^github\.|\.ghe\.com$/.test(host)) return new Api("gh", host);
	if (host.startsWith("gitlab.")) return new Api("glab", host);
	for (const api of [new Api("gh", host), new Api("glab", host)]) if (await api.isLoggedIn()) return api;
	throw new Error(
		`Neither gh nor glab is logged in to ${host}. Run gh auth login or glab auth login, with --hostname ${host}.`,
	);
}
