/** `owner` may write, `reader` is a member who may only read, and `stranger` is no member. */
export const PEOPLE = ["owner", "reader", "stranger"] as const;

export interface Comment {
	author: (typeof PEOPLE)[number];
	body: string;
	/** Minimized on GitHub, and internal on GitLab. */
	isHidden?: boolean;
}

export interface Issue {
	number: number;
	title: string;
	body?: string;
	labels?: string[];
	isClosed?: boolean;
	comments?: Comment[];
}

export interface Thread {
	path?: string;
	line?: number;
	isResolved?: boolean;
	comments: Comment[];
}

export interface PullRequest {
	number: number;
	title: string;
	body: string;
	branch: string;
	base: string;
	isDraft: boolean;
	isClosed?: boolean;
	threads: Thread[];
	/** GitHub's reviews that ask for changes, and its comments on the whole. */
	reviews: Comment[];
	comments: Comment[];
}

export interface Call {
	/** As in `GET /user`. */
	route: string;
	query: URLSearchParams;
	body: Record<string, string>;
}

export class Refusal extends Error {
	readonly status: number;

	constructor(status: number, message: string) {
		super(message);
		this.status = status;
	}
}

/** What the repository `team/app` holds besides its code. */
export class Project {
	issues: Issue[] = [];
	/** What it is a fork of. */
	parent?: string;
	readonly pullRequests: PullRequest[] = [];
	readonly #ids: object[] = [];

	idOf(thing: object): number {
		return this.#ids.indexOf(thing) + 1 || this.#ids.push(thing);
	}

	threadWith(id: string | undefined): Thread {
		return found(this.#ids[Number(id) - 1] as Thread);
	}

	open(draft: Pick<PullRequest, "title" | "body" | "branch" | "base" | "isDraft">): PullRequest {
		if (this.pullRequests.some(({ branch, isClosed }) => branch === draft.branch && !isClosed))
			throw new Refusal(422, "A pull request already exists");
		const opened = { ...draft, number: 1001 + this.pullRequests.length, threads: [], reviews: [], comments: [] };
		this.pullRequests.push(opened);
		return opened;
	}

	labelled(labels: string | null): Issue[] {
		return this.issues.filter(
			(issue) => !issue.isClosed && labels?.split(",").every((one) => issue.labels?.includes(one)),
		);
	}

	closing({ number }: Issue): PullRequest[] {
		return this.pullRequests.filter(({ body, isClosed }) => !isClosed && new RegExp(`Closes #${number}\\b`).test(body));
	}
}

export function found<T>(thing: T | undefined): T {
	if (thing === undefined) throw new Refusal(404, "Not Found");
	return thing;
}

export function numbered<T extends { number: number }>(things: T[], number: string | number | undefined): T {
	return found(things.find((thing) => thing.number === Number(number)));
}

export function pageOf<T>(things: T[], query: URLSearchParams): T[] {
	const size = Math.min(100, Number(query.get("per_page") ?? 20));
	const start = size * (Number(query.get("page") ?? 1) - 1);
	return things.slice(start, start + size);
}

/** Each `*` in a route's pattern is one part of the path, which its handler is given. */
export function dispatch(route: string, handlers: Record<string, (...parts: string[]) => unknown>): unknown {
	for (const [pattern, handler] of Object.entries(handlers)) {
		const match = new RegExp(`^${pattern.replaceAll("*", "([^/]+)")}$`).exec(route);
		if (match) return handler(...match.slice(1));
	}
	return found(undefined);
}
