export interface Comment {
	id: string;
	/** As the service's `mayWrite` takes it. Empty for an account that is deleted. */
	author: string;
	body: string;
}

export interface Issue {
	title: string;
	body: string;
	isOpen: boolean;
	isConfidential?: boolean;
	/** The address of an open pull request that would close it. */
	closedBy?: string;
	comments: Comment[];
}

export interface PullRequest {
	number: number;
	url: string;
	isOpen: boolean;
	body: string;
}

export interface Thread {
	/** The file and line that it is about. */
	place?: string;
	comments: Comment[];
	reply(body: string): Promise<unknown>;
}

/** A repository on GitHub or GitLab. Comments that its pages do not show to everybody are left out. */
export interface Service {
	/** Only a fork has a parent. */
	repository(): Promise<{ defaultBranch: string; parent?: string }>;
	/** The numbers of the open issues with all of these labels, the oldest first. */
	labelled(labels: readonly string[]): Promise<number[]>;
	issue(number: number): Promise<Issue | undefined>;
	mayWrite(author: string): Promise<boolean>;
	/** Those from this branch of this repository, in any state, the latest first. */
	pullRequests(branch: string): Promise<PullRequest[]>;
	openDraft(draft: { branch: string; base: string; title: string; body: string }): Promise<PullRequest>;
	setBody(number: number, body: string): Promise<unknown>;
	unresolvedThreads(number: number): Promise<Thread[]>;
}
