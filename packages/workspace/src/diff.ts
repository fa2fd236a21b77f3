import { StringDecoder } from "node:string_decoder";
import type { Git } from "./git.ts";
import { splitNul } from "./paths.ts";

export interface FileDiff {
	status: "A" | "M" | "D" | "T" | "R";
	path: string;
	/** The name before a rename. */
	from?: string;
	added: number;
	removed: number;
	isBinary: boolean;
	/** The start of its patch, without the header. */
	lines: string[];
	/** How many more lines the patch has. */
	omitted: number;
}

export interface DiffOptions {
	/** How much of the patch to keep, over all files. */
	characters: number;
	includes?(path: string): boolean;
}

const LINES_PER_FILE = 1000;
const LINE_LENGTH = 500;
/** Even an empty line takes room to show. */
const LINE_OVERHEAD = 10;
/** One long file, such as a lockfile, must leave room for the others. */
const SHARE_PER_FILE = 0.25;
const HEADER = "diff --git ";

/** How two trees or commits differ, for a person to read. Memory does not grow with the size of the patch. */
export async function readDiff(
	git: Git,
	from: string,
	to: string,
	{ characters, includes = () => true }: DiffOptions,
	/** Gets a path from the top of the project. */
	nameOf: (path: string) => string,
): Promise<FileDiff[]> {
	const command = (...args: string[]): string[] => ["diff-tree", "-r", "-M", ...args, from, to];
	const files = filesIn(splitNul(await git(command("--name-status", "-z"))), nameOf);
	let [index, header, isInHunk, left, leftForFile] = [-1, "", false, characters, 0];

	function read(line: string): void {
		if (line.startsWith(HEADER)) {
			// A file that became a link has two parts, under the same header.
			if (line !== header) [index, leftForFile] = [index + 1, characters * SHARE_PER_FILE];
			[header, isInHunk] = [line, false];
			return;
		}
		const file = files[index];
		isInHunk ||= line.startsWith("@@");
		if (!file || !includes(file.path) || !(isInHunk || /^(?:old|new) mode /.test(line))) return;
		file.isBinary ||= line.includes("\0");
		if (file.isBinary) return;
		if (line.startsWith("+")) file.added++;
		if (line.startsWith("-")) file.removed++;
		const shown = line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}… (line cut)` : line;
		if (file.lines.length >= LINES_PER_FILE || Math.min(left, leftForFile) <= 0) file.omitted++;
		else {
			file.lines.push(shown);
			left -= shown.length + LINE_OVERHEAD;
			leftForFile -= shown.length + LINE_OVERHEAD;
		}
	}

	// With --text, git's attributes cannot hide a text file's lines.
	await git(command("-p", "--text", "--no-ext-diff", "--no-textconv"), { onOutput: byLine(read) });
	return files
		.filter(({ path }) => includes(path))
		.map((file) => (file.isBinary ? { ...file, added: 0, removed: 0, lines: [], omitted: 0 } : file));
}

function filesIn(fields: readonly string[], nameOf: (path: string) => string): FileDiff[] {
	const files: FileDiff[] = [];
	for (let at = 0; at < fields.length; ) {
		const status = fields[at++]?.charAt(0) as FileDiff["status"];
		const from = status === "R" ? nameOf(fields[at++] ?? "") : undefined;
		files.push({
			status,
			from,
			path: nameOf(fields[at++] ?? ""),
			added: 0,
			removed: 0,
			isBinary: false,
			lines: [],
			omitted: 0,
		});
	}
	return files;
}

/** Long enough for a header with two paths. */
const LONGEST_LINE_HELD = 20_000;

function byLine(read: (line: string) => void): (bytes: Buffer) => void {
	const decoder = new StringDecoder();
	let unfinished = "";
	return (bytes) => {
		const lines = (unfinished + decoder.write(bytes)).split("\n");
		unfinished = lines.pop()?.slice(0, LONGEST_LINE_HELD) ?? "";
		for (const line of lines) read(line);
	};
}
