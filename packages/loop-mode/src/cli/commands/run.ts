import { isOn } from "../arguments.ts";
import { detach, isInBackground } from "../background.ts";
import { readText } from "../goal.ts";
import { Project } from "../project.ts";
import { runIssues } from "./issues.ts";
import { readLine, startRun } from "./start.ts";

export async function run(args: string[]): Promise<number> {
	const { words, flags, fileGoal } = await readLine(args);
	const [project, typed] = [await Project.open(), await readText(words)];
	if (isOn(flags, "--detach") && !isInBackground) return detach(typed);
	const hasIssues = flags.some(({ name }) => name === "--issue" || name === "--label");
	return (hasIssues ? runIssues : startRun)(project, typed || fileGoal, flags);
}
