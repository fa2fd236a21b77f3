import { existsSync } from "node:fs";
import { basename } from "node:path";
import { oneLine, plainText } from "@pi-tireless/core/internal";
import { defused } from "../wording/branch.ts";
import { capitalised, fenced, joinPresent, plural, tailOf } from "../wording/format.ts";
import { SHORT_ID } from "./changes.ts";
import { lineCounts } from "./diffs.ts";
import { failureCaption, figures, isStillFailing, outcome, verified } from "./findings.ts";
import type { Report } from "./report.ts";
import { code, names, present, quote, type Statement, say } from "./statement.ts";
import { answered, setbacks, spentOn, TASK_STATES } from "./tasks.ts";

/** With these, the summary stays within the 65,536 characters of a pull request's body. */
const LENGTHS = { title: 100, code: 160, quote: 300, block: 3000 };
const FILES_NAMED = 20;
const QUESTIONS_SHOWN = 10;
const TASKS_SHOWN = 50;
const ABSOLUTE_PATH = /(?<![\w./:~-])(?:file:\/\/)?(\/(?!dev\/|etc\/|usr\/|bin\/)[\w.@-]+\/[\w.@-]+)[^\s"'`():,]*/g;

export function renderTitle({ outline, tasks, changes }: Report): string {
	const line = outline.goal.split("\n", 1)[0] || tasks[0]?.title || changes.branch?.commits[0]?.subject || "";
	return defused(withoutLocalPaths(oneLine(line.replace(/^#+ /, ""), LENGTHS.title)));
}

/** The body of a pull request: the change and its evidence, for a reviewer who does not know the loop. */
export function renderSummary(report: Report): string {
	const { outline, assumptions, failure, proof, questions } = report;
	const caption = report.ending?.status !== "completed" && isStillFailing(report) && failureCaption(report);
	const spending = Object.entries(figures(report)).map(([name, value]) => `${name}: ${value}`);
	const goal = joinPresent([outline.goal, outline.criteria && `Done when: ${outline.criteria}`], "\n");
	const expectations = (proof?.changed ?? []).map(
		({ file, before, after }) => say`${code(file)}: was ${quote(before)}, is now ${quote(after)}`,
	);
	const open = questions.flatMap(({ text, answer }) => (answer === undefined ? say`${quote(text)}` : []));
	const blocks = [
		`**${headline(report)}.**`,
		section("Tests that now expect something else", expectations),
		goal &&
			`### What was asked\n\n${block(goal.length > LENGTHS.block ? `${goal.slice(0, LENGTHS.block - 1)}…` : goal)}`,
		section("Tasks", [...tasks(report), ...setbacks(report, QUESTIONS_SHOWN)]),
		section("What changed", changes(report)),
		section("Evidence", verified(report)),
		caption && `### Last failing output\n\n${render(caption)}`,
		caption && failure?.output && block(failure.output),
		section("Open questions", firstOf(open, QUESTIONS_SHOWN)),
		section("Answered questions", firstOf(answered(report), QUESTIONS_SHOWN)),
		assumptions && `### What the model assumed\n\n${block(assumptions)}`,
		render(
			say`Written by ${report.models.length > 0 ? names(report.models) : "a model"}, working unattended. ${spending.join(" · ")}`,
		),
	];
	return `${withoutLocalPaths(joinPresent(blocks, "\n\n"))}\n`;
}

function headline(report: Report): string {
	const { status, sentence } = report.ending ?? {};
	if (status === "completed") return sentence ? capitalised(sentence) : outcome(report).text;
	return `Not finished${sentence ? `: ${sentence}` : ""}`;
}

/** A path counts as local if its first two parts exist here, which leaves routes such as /api/users alone. */
function withoutLocalPaths(text: string): string {
	return text.replace(ABSOLUTE_PATH, (path, top: string) => (existsSync(top) ? `…/${basename(path)}` : path));
}

function tasks(report: Report): Statement[] {
	const rows = report.tasks.map((task) => {
		const spent = spentOn(task);
		return say`${code(task.title)}: ${TASK_STATES[task.state].word}${spent && ` (${spent})`}`;
	});
	return firstOf(rows, TASKS_SHOWN);
}

function firstOf(statements: readonly Statement[], most: number): Statement[] {
	return present(...statements.slice(0, most), statements.length > most && say`And ${statements.length - most} more.`);
}

function changes({ changes: { files, branch } }: Report): Statement[] {
	const { added, removed } = lineCounts(files);
	const paths = files.map(({ path }) => path);
	const size = added + removed > 0 && ` (+${added} −${removed})`;
	const whole = say`${plural(files.length, "file")} changed${size}${paths.length > 0 && ": "}${names(paths, FILES_NAMED)}.`;
	if (!branch) return [whole];
	const { commitCount, commits } = branch;
	return present(
		whole,
		commitCount > commits.length && say`The last ${commits.length} of ${commitCount} commits follow.`,
		...commits.map(({ id, subject }) => say`${id.slice(0, SHORT_ID)} ${code(subject)}`),
	);
}

function section(title: string, statements: readonly Statement[]): string | false {
	return statements.length > 0 && `### ${title}\n\n${statements.map((one) => `- ${render(one)}`).join("\n")}`;
}

const block = (text: string): string => fenced(tailOf(plainText(text), LENGTHS.block));

function render({ parts }: Statement): string {
	const rendered = parts.map((part) => {
		if (typeof part === "string") return part;
		return codeSpan("code" in part ? oneLine(part.code, LENGTHS.code) : oneLine(part.quote, LENGTHS.quote));
	});
	return rendered.join("");
}

/** Only in code does a host leave everything alone: markup, HTML, addresses, @names and "fixes #1". */
function codeSpan(text: string): string {
	const longest = Math.max(0, ...[...text.matchAll(/`+/g)].map(([run]) => run.length));
	const [fence, padding] = ["`".repeat(longest + 1), longest > 0 || text === "" ? " " : ""];
	return `${fence}${padding}${text}${padding}${fence}`;
}
