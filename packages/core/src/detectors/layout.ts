import { anyOf } from "../text/any-of.ts";
import { isBase64, isBlank, isLetter, NEWLINE } from "./characters.ts";
import type { RecentText } from "./recent-text.ts";

/** Tables, code, logs and drawings repeat by nature, so they may go on this many times as long as prose. */
const STRUCTURE_PATIENCE = 8;
/** Rows are narrower than this. A longer line is running text, however it began. */
const MAX_ROW_LENGTH = 300;
/** The layout changes once about this many characters disagree with it, so one odd line does not flip it. */
const INERTIA = 40;
/** Prose is nearly all letters. Digits and symbols take more than the rest in data and drawings. */
const MIN_PROSE_LETTER_SHARE = 0.7;
/** An unbroken word with this many different characters is encoded data, in which blank stretches are long runs. */
const MIN_BLOB_VARIETY = 12;

const FENCE = /^\s*(?:[-*] |\d+\. )?(`{3,}|~{3,})([^`]*)$/;
const STRUCTURED_OPENING = anyOf([
	/^(?: {4}|\t)/, // indented code
	/^\s*(?:[|>$[{"+│├└║]|\/\/|at \S+ \(|File ")/, // a row, quotation, prompt, literal, comment or stack frame
	/^.{0,24}(?:\d\d:\d\d|\d{4}-\d\d-\d\d)/, // a log line with a time
	/^\s*(?:[a-z]+ )?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|PASS|FAIL)\b/, // a log line with a level
	/^(?:[Ww]arning|[Ee]rror)[:[]/, // a diagnostic
]);
const SENTENCE_ENDING = /(?:[\p{L}\d][`"')]?[.!?。！？]|…)\s*$/u;
/** A piece of the chat template that leaked into the text: it looks like markup, but nobody asked for it. */
const CONTROL_TOKEN =
	/<[|｜][^\s|｜]+[|｜]>|<\/?(?:think|tool_call|(?:function|parameter)=[\w-]+|(?:unused|reserved)\d+)>/;
const CODE_MARKS = /[;{}]\s*$|[=|\t]|\w[(,_]\S|<\/\w+>/;

/** Tells prose from structure (code, tables, logs, drawings), line by line, whether it is fenced or not. */
export class Layout {
	private readonly text: RecentText;
	private lineStart = 0;
	private letters = 0;
	private visible = 0;
	/** The marker that opened the current code fence. */
	private fence: string | undefined;
	/** Above zero when recent lines were mostly structure, below when mostly prose. */
	private balance = 0;
	/** The characters of the current word as a set of bits, and how many are set. */
	private blobCharacters = 0;
	private blobVariety = 0;

	constructor(text: RecentText) {
		this.text = text;
	}

	/** Whether the text is now coming as rows, where a line rather than a word is the unit of meaning. */
	get isInRows(): boolean {
		return (this.fence !== undefined || this.balance > 0) && this.text.length - this.lineStart <= MAX_ROW_LENGTH;
	}

	/** Rows, and also long lines of code or encoded data. */
	get isInStructure(): boolean {
		return this.fence !== undefined || this.isInRows || this.blobVariety >= MIN_BLOB_VARIETY;
	}

	/** What one repeated character counts for here: 1 in prose, less in structure. */
	get weight(): number {
		return this.isInStructure ? 1 / STRUCTURE_PATIENCE : 1;
	}

	/** Goes by the opening of the unfinished line. Too slow to ask for every character. */
	isOnStructuredLine(): boolean {
		if (this.fence !== undefined) return true;
		const line = this.currentRow();
		return line !== undefined && STRUCTURED_OPENING.test(line);
	}

	step(code: number): void {
		this.trackBlob(code);
		if (code === NEWLINE) this.endLine();
		else if (!isBlank(code)) {
			this.visible++;
			if (isLetter(code)) this.letters++;
		}
	}

	private trackBlob(code: number): void {
		const bit = 1 << (code % 32);
		if (!isBase64(code)) {
			this.blobCharacters = 0;
			this.blobVariety = 0;
		} else if ((this.blobCharacters & bit) === 0) {
			this.blobCharacters |= bit;
			this.blobVariety++;
		}
	}

	private endLine(): void {
		if (this.visible > 0) this.readRow(this.currentRow());
		this.lineStart = this.text.length;
		this.letters = 0;
		this.visible = 0;
	}

	private currentRow(): string | undefined {
		const { length } = this.text;
		return length - this.lineStart > MAX_ROW_LENGTH ? undefined : this.text.slice(this.lineStart, length);
	}

	private readRow(row: string | undefined): void {
		const [, marker, info] = FENCE.exec(row ?? "") ?? [];
		if (this.fence !== undefined) {
			if (marker?.startsWith(this.fence) && !info?.trim()) this.fence = undefined;
		} else if (marker) {
			this.fence = marker;
		} else {
			const length = this.text.length - this.lineStart;
			const vote = row !== undefined && this.isStructured(row) ? length : -length;
			this.balance = Math.max(-INERTIA, Math.min(INERTIA, this.balance + vote));
		}
	}

	private isStructured(row: string): boolean {
		if (STRUCTURED_OPENING.test(row)) return true;
		if (SENTENCE_ENDING.test(row) || CONTROL_TOKEN.test(row)) return false;
		return this.letters < this.visible * MIN_PROSE_LETTER_SHARE || CODE_MARKS.test(row);
	}
}
