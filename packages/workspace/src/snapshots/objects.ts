import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { replaceFile } from "../files.ts";
import { decodePath, encodePath } from "../paths.ts";

/** A file, link or folder in a tree. `mode` is as `stat` gives it: unlike git's own trees, these keep 0600. */
export interface Entry {
	id: string;
	mode: number;
}

export type Tree = ReadonlyMap<string, Entry>;

export const FOLDER_MODE = 0o40000;
export const LINK_MODE = 0o120000;
export const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

const ID_BYTES = 20;
const ENTRIES_CACHED = 200_000;
const SETTINGS = {
	HEAD: "ref: refs/heads/main\n",
	config:
		"[core]\n\tbare = true\n\tfsmonitor = false\n\tsplitIndex = false\n\tsparseCheckout = false\n\tprotectNTFS = false\n",
	// Files are stored byte for byte, whatever the project's attributes say.
	"info/attributes": "* -text -filter -ident -working-tree-encoding\n",
};

/**
 * The blobs and trees of a bare git repository. They are read and written in this process: an iteration touches a
 * few of them, and starting git for each would cost more than all the rest that the loop does.
 */
export class Objects {
	readonly path: string;
	readonly #trees = new Map<string, Tree>();
	#entriesCached = 0;

	constructor(path: string) {
		this.path = path;
		mkdirSync(join(path, "refs"), { recursive: true, mode: 0o700 });
		mkdirSync(join(path, "objects"), { recursive: true });
		for (const [name, text] of Object.entries(SETTINGS))
			if (!existsSync(join(path, name))) replaceFile(join(path, name), text);
	}

	write(type: "blob" | "tree", content: Buffer): string {
		const header = Buffer.from(`${type} ${content.length}\0`);
		const id = createHash("sha1").update(header).update(content).digest("hex");
		if (!this.has(id)) replaceFile(this.#fileOf(id), deflateSync(Buffer.concat([header, content]), { level: 1 }));
		return id;
	}

	has(id: string): boolean {
		return existsSync(this.#fileOf(id));
	}

	isTree(id: string): boolean {
		return this.has(id) && inflateSync(readFileSync(this.#fileOf(id))).toString("latin1", 0, 5) === "tree ";
	}

	removeAllBut(kept: ReadonlySet<string>): void {
		for (const start of readdirSync(`${this.path}/objects`).filter((name) => name.length === 2))
			for (const rest of readdirSync(`${this.path}/objects/${start}`))
				if (!kept.has(start + rest)) rmSync(this.#fileOf(start + rest));
	}

	read(id: string): Buffer {
		const object = inflateSync(readFileSync(this.#fileOf(id)));
		return object.subarray(object.indexOf(0) + 1);
	}

	readTree(id: string): Tree {
		if (id === EMPTY_TREE) return new Map();
		return this.#trees.get(id) ?? this.#cache(id, parseTree(this.read(id)));
	}

	writeTree(tree: Tree): string {
		const id = this.write("tree", formatTree(tree));
		this.#cache(id, tree);
		return id;
	}

	#cache(id: string, tree: Tree): Tree {
		this.#entriesCached += tree.size;
		if (this.#entriesCached > ENTRIES_CACHED) {
			this.#trees.clear();
			this.#entriesCached = tree.size;
		}
		this.#trees.set(id, tree);
		return tree;
	}

	#fileOf(id: string): string {
		return `${this.path}/objects/${id.slice(0, 2)}/${id.slice(2)}`;
	}
}

function parseTree(content: Buffer): Tree {
	const tree = new Map<string, Entry>();
	for (let at = 0; at < content.length; ) {
		const [space, nul] = [content.indexOf(" ", at), content.indexOf(0, at)];
		const mode = Number.parseInt(content.toString("latin1", at, space), 8);
		at = nul + 1 + ID_BYTES;
		tree.set(decodePath(content.subarray(space + 1, nul)), { mode, id: content.toString("hex", nul + 1, at) });
	}
	return tree;
}

/** Git sorts by bytes, with a slash after the name of a folder. */
function formatTree(tree: Tree): Buffer {
	const rows = [...tree].map(([name, { mode, id }]) => ({
		key: encodePath(mode === FOLDER_MODE ? `${name}/` : name),
		bytes: [encodePath(`${mode.toString(8)} ${name}\0`), Buffer.from(id, "hex")],
	}));
	return Buffer.concat(rows.sort((a, b) => a.key.compare(b.key)).flatMap(({ bytes }) => bytes));
}
