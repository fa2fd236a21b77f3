import { type Api, unlessMissing } from "./api.ts";
import type { Comment, PullRequest, Service } from "./service.ts";

interface Note {
	id: string;
	author: { login: string } | null;
	body: string;
	isMinimized: boolean;
	state?: string;
}
type Nodes<T> = { nodes: T[] };
type Page<T> = Nodes<T> & { pageInfo: { hasNextPage: boolean; endCursor: string } };
type IssueNode = { title: string; body: string; state: string; closers: Nodes<{ url: string }> };
type Place = { path: string; startLine: number | null; line: number | null };
type ThreadNode = Place & { id: string; isResolved: boolean; comments: Nodes<Note> };
type Pull = { number: number; html_url: string; state: string; body: string | null };

const NOTE = "id author { login } body isMinimized";
const ISSUE = "title body state closers: closedByPullRequestsReferences(first: 1) { nodes { url } }";
const THREAD = `id isResolved path startLine line comments(last: 100) { nodes { ${NOTE} state } }`;
const REPLY = `mutation($id: ID!, $body: String!) {
	addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { clientMutationId }
}`;

/** Only GraphQL tells which comments are hidden and which threads are resolved. The rest is REST. */
export function gitHub(api: Api, path: string): Service {
	const [owner, name] = path.split("/");
	const repo = `repos/${path}`;

	/** `subject` is an issue or a pull request, as in `issue(number: 4)`. */
	async function read<T>(subject: string, fields: string): Promise<T> {
		const query = `query($owner: String!, $name: String!) {
			repository(owner: $owner, name: $name) { subject: ${subject} { ${fields} } }
		}`;
		type Answer = { data: { repository: { subject: T } } };
		return (await api.request<Answer>("graphql", { query, variables: { owner, name } })).data.repository.subject;
	}

	async function readAll<T>(subject: string, list: string, fields: string, after: string | null = null): Promise<T[]> {
		const range = `first: 100, after: ${JSON.stringify(after)}`;
		const query = `page: ${list}(${range}) { nodes { ${fields} } pageInfo { hasNextPage endCursor } }`;
		const { nodes, pageInfo } = (await read<{ page: Page<T> }>(subject, query)).page;
		return pageInfo.hasNextPage ? [...nodes, ...(await readAll<T>(subject, list, fields, pageInfo.endCursor))] : nodes;
	}

	return {
		async repository() {
			const found = await api.request<{ default_branch: string; parent?: { full_name: string } }>(repo);
			return { defaultBranch: found.default_branch, parent: found.parent?.full_name };
		},

		async labelled(labels) {
			const query = { state: "open", labels: labels.join(","), direction: "asc" };
			const listed = await api.list<{ number: number; pull_request?: object }>(`${repo}/issues`, query);
			return listed.filter((issue) => !issue.pull_request).map(({ number }) => number);
		},

		async issue(number) {
			const subject = `issue(number: ${number})`;
			const issue = await unlessMissing(read<IssueNode>(subject, ISSUE));
			if (!issue) return undefined;
			const { title, body, state, closers } = issue;
			const comments = toComments(await readAll<Note>(subject, "comments", NOTE));
			return { title, body, isOpen: state === "OPEN", closedBy: closers.nodes[0]?.url, comments };
		},

		// A comment's authorAssociation will not do: a member or a collaborator may have read access only.
		async mayWrite(login) {
			const access = api.request<{ permission: string }>(`${repo}/collaborators/${login}/permission`);
			return ["admin", "write"].includes((await unlessMissing(access))?.permission ?? "");
		},

		pullRequests: async (branch) =>
			(await api.list<Pull>(`${repo}/pulls`, { head: `${owner}:${branch}`, state: "all" })).map(toPullRequest),

		openDraft: async ({ branch, ...rest }) =>
			toPullRequest(await api.request<Pull>(`${repo}/pulls`, { head: branch, draft: true, ...rest })),

		setBody: (number, body) => api.request(`${repo}/pulls/${number}`, { body }, "PATCH"),

		async unresolvedThreads(number) {
			const subject = `pullRequest(number: ${number})`;
			const threads = (await readAll<ThreadNode>(subject, "reviewThreads", THREAD))
				.filter(({ isResolved }) => !isResolved)
				.map(({ id, path, startLine, line, comments }) => ({
					place: line ? `${path}:${startLine && startLine < line ? `${startLine}-` : ""}${line}` : path,
					comments: toComments(comments.nodes),
					reply: (body: string) => api.request("graphql", { query: REPLY, variables: { id, body } }),
				}));
			// A review that asks for changes in its own text has no thread, so the answer is a comment on the whole.
			const reviews = await readAll<Note>(subject, "latestOpinionatedReviews", `${NOTE} state`);
			const demands = toComments(reviews.filter(({ state }) => state === "CHANGES_REQUESTED"));
			const replies = (await readAll<Note>(subject, "comments", NOTE)).map((note) => ({ ...note, author: "" }));
			const reply = (body: string) => api.request(`${repo}/issues/${number}/comments`, { body });
			return [...threads, ...demands.map((demand) => ({ comments: [demand, ...replies], reply }))];
		},
	};
}

function toComments(notes: readonly Note[]): Comment[] {
	return notes
		.filter(({ isMinimized, state }) => !isMinimized && state !== "PENDING")
		.map(({ id, author, body }) => ({ id, author: author?.login ?? "", body }));
}

function toPullRequest({ number, html_url, state, body }: Pull): PullRequest {
	return { number, url: html_url, isOpen: state === "open", body: body ?? "" };
}
