import { oneLine, plainText } from "@pi-tireless/core/internal";
import { fenced, joinPresent, plural, tailOf } from "../wording/format.ts";
import { SHORT_ID } from "./changes.ts";
import { lineCounts } from "./diffs.ts";
import {
	attention,
	claimed,
	failureCaption,
	figures,
	isStillFailing,
	logGap,
	outcome,
	safeguards,
	verified,
} from "./findings.ts";
import { withEvent } from "./history.ts";
import type { Report } from "./report.ts";
import { code, names, present, quote, type Statement, say, times } from "./statement.ts";
import { answered, spentOn, TASK_STATES } from "./tasks.ts";

/** With these, the summary stays within the 65,536 characters of a pull request's body. */
const LENGTHS = { code: 160, quote: 300, block: 3000 };
const FILES_NAMED = 20;
const QUESTIONS_SHOWN = 10;
const TASKS_SHOWN = 50;

/** The report in short, as Markdown for the body of a pull request. */
export function renderSummary(report: Report): string {
	const { outline, entries, assumptions, failure } = report;
	const caption = isStillFailing(report) && failureCaption(report);
	const rollbacks = withEvent(entries, "rollback").length;
	const spending = Object.entries(figures(report)).map(([name, value]) => `${name}: ${value}`);
	const goal = joinPresent([outline.goal, outline.criteria && `Done when: ${outline.criteria}`], "\n");
	const blocks = [
		`## ${render(say`${outcome(report).text}`)}`,
		goal && block(goal.length > LENGTHS.block ? `${goal.slice(0, LENGTHS.block)}…` : goal),
		section("Needs attention", attention(report, QUESTIONS_SHOWN)),
		section("Verified", verified(report)),
		section("Claimed by the model, not verified", claimed(report)),
		assumptions && `Its assumptions:\n\n${block(assumptions)}`,
		section("Tasks", tasks(report)),
		section("Answered questions", firstOf(answered(report), QUESTIONS_SHOWN)),
		section("Changes", changes(report)),
		section(
			"Protected and undone",
			present(...safeguards(report), rollbacks > 0 && say`The files were rolled back ${times(rollbacks)}.`),
		),
		caption && `### Last failing output\n\n${render(caption)}`,
		caption && failure?.output && block(failure.output),
		spending.join(" · "),
		...present(logGap(report)).map(render),
	];
	return `${joinPresent(blocks, "\n\n")}\n`;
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
	const { name, commitCount, commits, commands } = branch;
	return present(
		whole,
		say`Branch ${code(name)}: ${plural(commitCount, "commit")}.${commitCount > commits.length && ` The last ${commits.length} follow.`}`,
		...commits.map(({ id, subject, result }) => say`${id.slice(0, SHORT_ID)} ${code(subject)} — ${quote(result)}`),
		commitCount > 0 && say`Review with ${quote(commands.review)}, and merge with ${quote(commands.merge)}.`,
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
