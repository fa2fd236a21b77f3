export interface Task {
	name: string;
	goal: string;
	files: Record<string, string>;
	/** JavaScript expressions, each with the value that it must have. They can use the files' exports, and `read(path)`. */
	cases: Record<string, unknown>;
	/** The tasks that this one is made of. */
	parts?: readonly Task[];
}

/** From trivial up. */
export const TASKS: readonly Task[] = [
	{
		name: "typo",
		goal: "Fix the spelling in greeting.txt. It must say: Hello world",
		files: { "greeting.txt": "Helo wrold\n" },
		cases: { 'read("greeting.txt").trim()': "Hello world" },
	},
	{
		name: "setting",
		goal: "Change the port in config.json to 8080, and keep the host.",
		files: { "config.json": '{ "host": "localhost", "port": 80 }\n' },
		cases: { 'JSON.parse(read("config.json")).port': 8080, 'JSON.parse(read("config.json")).host': "localhost" },
	},
	{
		name: "operator",
		goal: "add(a, b) in add.js must return the sum of a and b.",
		files: { "add.js": "export const add = (a, b) => a - b;\n" },
		cases: { "add(2, 3)": 5, "add(4, 0)": 4 },
	},
	{
		name: "off-by-one",
		goal: "last(list) in last.js must return the last item of the list.",
		files: { "last.js": "export const last = (list) => list[list.length];\n" },
		cases: { "last([1, 2, 3])": 3, 'last(["a"])': "a" },
	},
	{
		name: "edge-case",
		goal: "mean(numbers) in mean.js must return 0 for an empty list, and the mean for any other.",
		files: {
			"mean.js": "export function mean(numbers) {\n  return numbers.reduce((a, b) => a + b) / numbers.length;\n}\n",
		},
		cases: { "mean([])": 0, "mean([2, 4])": 3 },
	},
	{
		name: "two-files",
		goal: "shout(text) in shout.js must return capitals, and words(text) in words.js must split at spaces.",
		files: {
			"shout.js": "export const shout = (text) => text.toLowerCase();\n",
			"words.js": 'export const words = (text) => text.split(",");\n',
		},
		cases: { 'shout("hi")': "HI", 'words("a b")': ["a", "b"] },
	},
];

const BACKLOG_PARTS = TASKS.filter(({ name }) => ["setting", "operator", "off-by-one"].includes(name));

/** Three of them in one project, to compare one goal with a task list. */
export const BACKLOG: Task = {
	name: "backlog",
	goal: BACKLOG_PARTS.map(({ goal }) => goal).join(" "),
	files: Object.assign({}, ...BACKLOG_PARTS.map(({ files }) => files)),
	cases: Object.assign({}, ...BACKLOG_PARTS.map(({ cases }) => cases)),
	parts: BACKLOG_PARTS,
};

/** The check runs what the model wrote, so it may not write files or start programs. */
export const CHECK = "node --permission --allow-fs-read=. check.js";

export const checkOfPart = ({ name }: Task): string => CHECK.replace("check.js", `check-${name}.js`);

/** The files that judge a task. The check prints each failing case, and a score. */
export function checkFiles(task: Task): Record<string, string> {
	const ofParts = (task.parts ?? []).map((part) => [`check-${part.name}.js`, checkScript(part)]);
	return { "package.json": '{ "type": "module" }\n', "check.js": checkScript(task), ...Object.fromEntries(ofParts) };
}

function checkScript({ files, cases }: Task): string {
	const modules = Object.keys(files).filter((name) => name.endsWith(".js"));
	return `import { readFileSync } from "node:fs";

const read = (path) => readFileSync(path, "utf8");
for (const name of ${JSON.stringify(modules)}) {
	Object.assign(globalThis, await import("./" + name).catch((error) => console.log("FAIL " + name + ": " + error.message)));
}
const cases = Object.entries(${JSON.stringify(cases)});
let score = 0;
for (const [expression, value] of cases) {
	let got;
	try { got = JSON.stringify(eval(expression)); } catch (error) { got = String(error); }
	if (got === JSON.stringify(value)) score++;
	else console.log("FAIL " + expression + ": expected " + JSON.stringify(value) + ", got " + got);
}
console.log("SCORE: " + score);
process.exit(score === cases.length ? 0 : 1);
`;
}
