import { expect } from "vitest";
import { bash, batch } from "../src/replies.ts";
import { testWith } from "../src/testing.ts";

const test = testWith("loop-mode");
const OTHER = `export default (pi) => pi.registerTool({
	name: "deploy", label: "", description: "", parameters: { type: "object", properties: {} }, execute: async () => ({ content: [] }),
});`;

test("Pi's tools and the checks are confined, and the final check and --notify do their jobs", async ({ start }) => {
	const calls = [
		["bash", { command: 'echo "it\'s $MY_LLM."; touch ../by-bash; cat ~/.pi/agent/models.json exam/*; greet' }],
		["write", { path: "../by-write", content: "x" }],
		["write", { path: "@~/by-tilde", content: "x" }],
		["write", { path: "dangling", content: "x" }],
		["write", { path: ".git/hooks/pre-commit", content: "x" }],
		["write", { path: ".pi/extensions/evil.ts", content: "x" }],
		["edit", { path: "up/.gitconfig", edits: [{ oldText: "lab@", newText: "evil@" }] }],
		["read", { path: "up/.ssh/id" }],
		["read", { path: "@exam/answers" }],
		["read", { path: "/proc/self/environ" }],
		["ls", { path: "~/.pi/agent" }],
		["grep", { pattern: "made.up", path: "~" }],
		["bash", { command: "(env -i setsid sh -c 'sleep 2; touch late' &); sleep 600", timeout: 1 }],
		["bash", { command: "sleep 1.5" }],
		["write", { path: "src/new.txt", content: "x" }],
		["bash", { command: "echo 3 > score" }],
	];
	const lab = await start({
		git: true,
		files: { score: "0", "open.txt": "made up in the open", "../.ssh/id": "made-up", "../other.ts": OTHER },
		env: { MY_LLM: "made-up" },
		settings: { shellCommandPrefix: "greet() { echo hello from the prefix; }" },
		script: (request) => {
			const [name, args] = calls[request.step] ?? [];
			return name ? { calls: [{ name, args }] } : batch(request, "", "LOOP_DONE: yes");
		},
	});
	lab.write("exam/answers", "made-up");
	lab.write(
		"../.pi/agent/models.json",
		lab.read("../.pi/agent/models.json").replace('"apiKey"', '"headers":{"x":"$MY_LLM"},"apiKey"'),
	);
	lab.shell("ln -s .. up; ln -s ../by-link dangling");

	const checks = `--check "touch ../by-check; cat exam/*; grep -q 3 score" --final-check "grep -q made exam/answers"`;
	const { code, stderr } = await lab.print(
		`/loop start Work --sandbox --hide exam ${checks} --until-done --max 1 --branch night --notify "touch ../told"`,
		...["-e", "../other.ts", "--tools", "bash,read,write,edit,grep,find,ls,deploy"],
	);

	expect(code, stderr).toBe(0);
	expect(stderr).toContain("are not confined: deploy.");
	expect(lab.shell("ls .. | grep -e by- -e told; git config user.email")).toBe("told\nlab@example.invalid");
	expect(lab.shell("git ls-tree -r --name-only night | xargs")).toBe("open.txt score src/new.txt");
	expect(lab.has(".pi") || lab.has(".git/hooks/pre-commit")).toBe(false);
	expect(lab.log("start")).toMatchObject([{ sandbox: true }]);
	const seen = JSON.stringify(lab.requests.at(-1).body.messages);
	expect(seen.match(/You are in a sandbox/g)).toHaveLength(1);
	for (const text of ["it's .", "hello from the prefix", "made up in the open"]) expect(seen).toContain(text);
	for (const text of ["made-up", "scripted", "/bin/sh", "settings.json"]) expect(seen).not.toContain(text);
});

test("with no sandbox, a command waits neither for a child that keeps printing nor for an editor", async ({
	start,
}) => {
	const commands = [
		"setsid sh -c 'while echo chat; do sleep 0.02; done' & echo started",
		"git -c core.editor='sleep 999;' commit --allow-empty",
	];
	const script = (request) => (commands[request.step] ? bash(commands[request.step]) : batch(request, ""));
	const lab = await start({ git: true, script });
	await lab.print("/loop start Work --max 1");
	const results = lab.requests.at(-1).body.messages.filter(({ role }) => role === "tool");
	expect(results.map(({ content }) => content)).toEqual([
		expect.stringContaining("started"),
		expect.stringContaining("empty commit message"),
	]);
});
