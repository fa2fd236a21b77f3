import { type Api, unlessMissing } from "./api.ts";
import type { Comment, PullRequest, Service } from "./service.ts";

interface Note {
	id: number;
	author: { id: number };
	body: string;
	system: boolean;
	internal?: boolean;
	resolvable?: boolean;
	resolved?: boolean;
	position?: { new_path: string; new_line: number | null };
}
type Item = { iid: number; title: string; description: string | null; state: string; web_url: string };
type Project = { default_branch: string; forked_from_project?: { path_with_namespace: string } };
type MergeRequest = Item & { source_project_id: number; target_project_id: number };

const DEVELOPER = 30;

export function gitLab(api: Api, path: string): Service {
	const project = `projects/${encodeURIComponent(path)}`;
	const requests = `${project}/merge_requests`;
	return {
		async repository() {
			const found = await api.request<Project>(project);
			return { defaultBranch: found.default_branch, parent: found.forked_from_project?.path_with_namespace };
		},

		async labelled(labels) {
			const query = { state: "opened", labels: labels.join(","), sort: "asc" };
			return (await api.list<Item>(`${project}/issues`, query)).map(({ iid }) => iid);
		},

		async issue(number) {
			const address = `${project}/issues/${number}`;
			const issue = await unlessMissing(api.request<Item & { confidential: boolean }>(address));
			if (!issue) return undefined;
			return {
				title: issue.title,
				body: issue.description ?? "",
				isOpen: issue.state === "opened",
				isConfidential: issue.confidential,
				closedBy: (await api.request<Item[]>(`${address}/closed_by`)).find(({ state }) => state === "opened")?.web_url,
				comments: toComments(await api.list<Note>(`${address}/notes`, { sort: "asc" })),
			};
		},

		async mayWrite(id) {
			const member = await unlessMissing(api.request<{ access_level: number }>(`${project}/members/all/${id}`));
			return (member?.access_level ?? 0) >= DEVELOPER;
		},

		async pullRequests(branch) {
			const listed = await api.list<MergeRequest>(requests, { source_branch: branch });
			// A fork may have a branch of the same name.
			return listed.filter((one) => one.source_project_id === one.target_project_id).map(toPullRequest);
		},

		async openDraft({ branch, base, title, body }) {
			const draft = { source_branch: branch, target_branch: base, title: `Draft: ${title}`, description: body };
			return toPullRequest(await api.request<Item>(requests, draft));
		},

		setBody: (number, description) => api.request(`${requests}/${number}`, { description }, "PUT"),

		async unresolvedThreads(number) {
			const discussions = `${requests}/${number}/discussions`;
			return (await api.list<{ id: string; notes: Note[] }>(discussions))
				.filter(({ notes }) => notes.some(({ resolvable, resolved }) => resolvable && !resolved))
				.map(({ id, notes }) => ({
					place: [notes[0]?.position?.new_path, notes[0]?.position?.new_line].filter(Boolean).join(":"),
					comments: toComments(notes),
					reply: (body) => api.request(`${discussions}/${id}/notes`, { body }),
				}));
		},
	};
}

function toComments(notes: readonly Note[]): Comment[] {
	return notes
		.filter(({ system, internal }) => !system && !internal)
		.map(({ id, author, body }) => ({ id: String(id), author: String(author.id), body }));
}

function toPullRequest({ iid, web_url, state, description }: Item): PullRequest {
	return { number: iid, url: web_url, isOpen: state === "opened", body: description ?? "" };
}
