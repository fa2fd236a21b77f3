import {
	type Call,
	type Comment,
	dispatch,
	found,
	type Issue,
	numbered,
	PEOPLE,
	type Project,
	type PullRequest,
	pageOf,
	type Thread,
} from "./project.ts";

const ACCESS_LEVELS = { owner: 50, reader: 20, stranger: undefined };

function toJson({ number, title, body, isClosed }: Issue | PullRequest): object {
	return {
		iid: number,
		title,
		description: body ?? null,
		state: isClosed ? "closed" : "opened",
		web_url: `http://gitlab.localhost/team/app/-/merge_requests/${number}`,
		source_project_id: 1,
		target_project_id: 1,
	};
}

export function answerAsGitLab(project: Project, { route, query, body }: Call): unknown {
	const { issues, pullRequests } = project;
	const { title = "", description = "", source_branch: branch = "", target_branch: base = "" } = body;
	const toNote = (comment: Comment): object => ({
		id: project.idOf(comment),
		author: { id: PEOPLE.indexOf(comment.author) },
		body: comment.body,
		system: false,
		internal: comment.isHidden,
	});
	const toDiscussion = (thread: Thread): object => ({
		id: String(project.idOf(thread)),
		notes: thread.comments.map((comment) => ({
			...toNote(comment),
			resolvable: true,
			resolved: thread.isResolved ?? false,
			position: thread.path && { new_path: thread.path, new_line: thread.line ?? null },
		})),
	});
	return dispatch(route.replace("/api/v4/projects/team%2Fapp", "~"), {
		"GET /api/v4/user": () => ({ username: "owner" }),
		"GET ~": () => ({
			default_branch: "main",
			forked_from_project: project.parent && { path_with_namespace: project.parent },
		}),
		"GET ~/issues": () => pageOf(project.labelled(query.get("labels")), query).map(toJson),
		"GET ~/issues/*": (number) => toJson(numbered(issues, number)),
		"GET ~/issues/*/closed_by": (number) => project.closing(numbered(issues, number)).map(toJson),
		"GET ~/issues/*/notes": (number) => pageOf(numbered(issues, number).comments ?? [], query).map(toNote),
		"GET ~/members/all/*": (id) => ({ access_level: found(ACCESS_LEVELS[found(PEOPLE[Number(id)])]) }),
		"GET ~/merge_requests": () =>
			pullRequests
				.filter((one) => one.branch === query.get("source_branch"))
				.map(toJson)
				.reverse(),
		"POST ~/merge_requests": () =>
			toJson(
				project.open({
					title: title.replace(/^Draft: /, ""),
					body: description,
					branch,
					base,
					isDraft: title.startsWith("Draft: "),
				}),
			),
		"PUT ~/merge_requests/*": (number) => toJson(Object.assign(numbered(pullRequests, number), { body: description })),
		"GET ~/merge_requests/*/discussions": (number) =>
			pageOf(numbered(pullRequests, number).threads, query).map(toDiscussion),
		"POST ~/merge_requests/*/discussions/*/notes": (_, id) => ({
			id: project.threadWith(id).comments.push({ author: "owner", body: body.body ?? "" }),
		}),
	});
}
