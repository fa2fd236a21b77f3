/** What a `World` has in a run with tasks: a list, a branch that others commit to, and a judge. */
export class Project {
	static JOBS = ["tick_task", "next_task", "commit", "judge"];
	tasks = [];
	/** Whether the judge approved the last time that it was asked. */
	isApproved = false;
	/** The ticked tasks whose work the branch does not have yet. */
	uncommitted = new Set();
	#world;
	#demand;
	#added = 0;
	/** The user's commits to the branch: how many there are, and how many each snapshot has taken in. */
	#usersCommits = 0;
	#takenIn = 0;
	#measured = new Map();

	constructor(world, demand) {
		this.#world = world;
		this.#demand = demand;
	}

	addTasks(count) {
		for (let left = count; left > 0; left--) {
			const key = `task ${this.#added++}`;
			this.tasks.push({ key, title: key, text: key });
		}
	}

	/** What the model says after its words, if anything. */
	marker() {
		if (this.#world.happens("claim", 0.2)) return "\nLOOP_DONE: it is";
		return this.#world.happens("declared wait", 0.03) ? "\nLOOP_WAIT: 10m" : "";
	}

	measure(measurement) {
		const hasNewCommits = this.#takenIn < this.#usersCommits;
		const snapshot = `${measurement.snapshot} with ${this.#usersCommits}`;
		const scores = this.#measured.get(snapshot)?.scores ?? [];
		this.#measured.set(snapshot, { takenIn: this.#usersCommits, scores: [...scores, measurement.check.score] });
		return { ...measurement, snapshot, hasNewCommits, changed: true };
	}

	/** The loop has heard of the last measurement. */
	noteHeard() {
		this.#takenIn = this.#usersCommits;
	}

	/** Returns the event that the job ends in, if any. */
	finish({ type, key, commit }) {
		const world = this.#world;
		if (type === "commit") return { type: "commit_ended", commit, error: this.#commit(commit) };
		if (type === "judge") {
			this.isApproved = !world.happens("rejection", 0.3);
			return { type: "judged", rejection: this.isApproved ? undefined : { by: "final_check" } };
		}
		if (type === "next_task") return { type: "tasks_read", open: [...this.tasks] };
		if (this.tasks.some((task) => task.key === key)) this.uncommitted.add(key);
		this.tasks = this.tasks.filter((task) => task.key !== key);
		return undefined;
	}

	#commit({ snapshot, result }) {
		const measured = this.#measured.get(snapshot);
		this.#demand(measured?.scores.includes(result?.score), "a commit states a result that its snapshot has had");
		if (this.#world.happens("user's commit", 0.03)) this.#usersCommits++;
		if (this.#takenIn < this.#usersCommits) return "Someone else has committed";
		this.#demand(measured.takenIn === this.#usersCommits, "no commit undoes one of the user's");
		if (this.#world.happens("failed commit", 0.05)) return "No space left on device";
		this.uncommitted.clear();
		return undefined;
	}
}
