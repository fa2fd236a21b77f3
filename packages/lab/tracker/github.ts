import { schema as published } from "@octokit/graphql-schema";
import { buildClientSchema, graphql, type IntrospectionQuery } from "graphql";
import { type Call, type Comment, dispatch, numbered, type Project, type PullRequest, pageOf } from "./project.ts";

/** Queries are checked against the schema that GitHub publishes. */
const schema = buildClientSchema(published.json as IntrospectionQuery);
const PERMISSIONS: Record<string, string> = { owner: "admin", reader: "read", stranger: "none" };

const urlOf = ({ number }: PullRequest): string => `http://github.localhost/team/app/pull/${number}`;

function toJson(pull: PullRequest): object {
	return { number: pull.number, html_url: urlOf(pull), state: pull.isClosed ? "closed" : "open", body: pull.body };
}

export function answerAsGitHub(project: Project, { route, query, body }: Call): unknown {
	const { title = "", head = "", base = "", body: text = "" } = body;
	return dispatch(route.replace("/repos/team/app", "~"), {
		"POST /graphql": async () => {
			const variableValues = body.variables as unknown as Record<string, unknown>;
			const result = await graphql({ schema, source: body.query ?? "", variableValues, rootValue: rootOf(project) });
			const errors = result.errors?.map(({ message }) => ({
				message,
				type: message === "Not Found" ? "NOT_FOUND" : "",
			}));
			return { data: result.data, errors };
		},
		"GET ~": () => ({ default_branch: "main", parent: project.parent && { full_name: project.parent } }),
		"GET ~/issues": () => pageOf(project.labelled(query.get("labels")), query),
		"GET ~/collaborators/*/permission": (login) => ({ permission: PERMISSIONS[login] }),
		"GET ~/pulls": () =>
			project.pullRequests
				.filter(({ branch }) => query.get("head") === `team:${branch}`)
				.map(toJson)
				.reverse(),
		"POST ~/pulls": () => toJson(project.open({ title, body: text, branch: head, base, isDraft: Boolean(body.draft) })),
		"PATCH ~/pulls/*": (number) => toJson(Object.assign(numbered(project.pullRequests, number), { body: text })),
		"POST ~/issues/*/comments": (number) => ({
			id: numbered(project.pullRequests, number).comments.push({ author: "owner", body: text }),
		}),
	});
}

function connection(all: object[]) {
	return ({ first, last, after = "0" }: { first?: number; last?: number; after?: string }) => {
		const start = last ? Math.max(0, all.length - last) : Number(after);
		const end = start + Math.min(100, first ?? last ?? 0);
		return { nodes: all.slice(start, end), pageInfo: { hasNextPage: end < all.length, endCursor: String(end) } };
	};
}

function rootOf(project: Project): object {
	const notes = (comments: Comment[] = [], state = "SUBMITTED") =>
		connection(
			comments.map((comment) => ({
				id: project.idOf(comment),
				author: { __typename: "User", login: comment.author },
				body: comment.body,
				isMinimized: comment.isHidden ?? false,
				state,
			})),
		);
	const repository = {
		issue({ number }: { number: number }) {
			const issue = numbered(project.issues, number);
			return {
				title: issue.title,
				body: issue.body ?? "",
				state: issue.isClosed ? "CLOSED" : "OPEN",
				comments: notes(issue.comments),
				closedByPullRequestsReferences: connection(project.closing(issue).map((pull) => ({ url: urlOf(pull) }))),
			};
		},
		pullRequest({ number }: { number: number }) {
			const { threads, reviews, comments } = numbered(project.pullRequests, number);
			const reviewThreads = threads.map((thread) => ({
				path: "README.md",
				isResolved: false,
				...thread,
				id: project.idOf(thread),
				comments: notes(thread.comments),
			}));
			return {
				reviewThreads: connection(reviewThreads),
				latestOpinionatedReviews: notes(reviews, "CHANGES_REQUESTED"),
				comments: notes(comments),
			};
		},
	};
	return {
		repository,
		addPullRequestReviewThreadReply({ input }: { input: { pullRequestReviewThreadId: string; body: string } }) {
			project.threadWith(input.pullRequestReviewThreadId).comments.push({ author: "owner", body: input.body });
			return {};
		},
	};
}
