import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export const TOOLS = ["read", "bash", "edit", "write"];

/** Carries out a call of the model's. With a `result`, or with `hang`, it can stand for any tool. */
export async function runTool(project, { name, args, result, hang }, signal) {
	if (hang) return once(signal, "abort").then(() => ({ text: "Aborted", isError: true }));
	if (result) return { text: "", isError: false, ...result };
	if (name === "bash") return project.track(runShell(project, args.command, signal));
	if (name === "read") return { text: project.read(args.path), isError: !project.has(args.path) };
	if (name === "write") project.write(args.path, args.content);
	else if (name === "edit") project.write(args.path, project.read(args.path).replace(args.oldText, args.newText));
	else return { text: `Tool ${name} not found`, isError: true };
	return { text: `Wrote ${args.path}`, isError: false };
}

async function runShell({ cwd, env }, command, signal) {
	const options = { cwd, env, detached: true, stdio: ["ignore", "pipe", "ignore"] };
	const child = spawn("bash", ["-c", `exec 2>&1\n${command}`], options);
	const kill = () => {
		try {
			process.kill(-child.pid, "SIGKILL");
		} catch {
			// It has just ended.
		}
	};
	signal.addEventListener("abort", kill);
	const [output, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
	signal.removeEventListener("abort", kill);
	return code === 0
		? { text: output || "(no output)", isError: false }
		: { text: `${output}\n\nCommand exited with code ${code}`, isError: true };
}
