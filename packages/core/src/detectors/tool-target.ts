const CHANGING_TOOL = /edit|write|replace|patch|create/i;
const CHANGING_COMMAND = /\b(?:sed|perl) -\w{0,3}i\b|\bgit mv\b|\bcat >/;
/** Output that goes to a file. An arrow, a comparison and `2>&1` are none. */
const REDIRECT = /(?<![=>-])>>?(?![>&=]| ?\/dev\/) ?[\w./~$'"\\]|\btee\b/;
/** An editor tool that only shows the file. */
const VIEWING = /"command":\s?"view"/;
const PATH_ARGUMENT = /"(?:file_?)?(?:path|name)":\s?"([^"]{1,300})"/i;
const FILE_NAME = /(?<=[\s'">])[\w./@-]{1,300}\.[a-z]{1,5}(?=[\s'"\\]|$)/g;
/** A model that is stuck on a failure writes one of these after another. */
const SCRATCH_FILE = /(?:^|\/)(?:debug|repro|scratch|tmp|temp\b)[^/]*$/i;

export function changesFiles(tool: string, args: string): boolean {
	return CHANGING_TOOL.test(tool) ? !VIEWING.test(args) : CHANGING_COMMAND.test(args) || REDIRECT.test(args);
}

/** The file of the project that a call sets out to change, as far as its name and arguments tell. */
export function changedFile(tool: string, args: string): string | undefined {
	let path: string | undefined;
	if (CHANGING_TOOL.test(tool)) path = VIEWING.test(args) ? undefined : PATH_ARGUMENT.exec(args)?.[1];
	else if (CHANGING_COMMAND.test(args)) path = args.split("<<", 1)[0]?.match(FILE_NAME)?.at(-1);
	return path === undefined || SCRATCH_FILE.test(path) ? undefined : path;
}
