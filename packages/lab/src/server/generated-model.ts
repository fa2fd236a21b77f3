import { array, bool, float, int, string, type Tensor, TOKEN_TYPES, uint, type Value, writeGguf } from "./gguf.ts";

/**
 * What a generated model says: each piece of text is one token, and is followed by another with this weight.
 * `START` stands for every other token, such as the last of the prompt.
 */
export type Chain = readonly (readonly [from: string, to: string, weight: number])[];

const START = "";
const END = "<|im_end|>";
const WIDTH = 32;
/** Leaves no chance to a token that is not in the chain. */
const CERTAIN_LOGIT = 30;
const COMMON_WORDS = 2500;

function inOrder(...pieces: string[]): Chain {
	return pieces.slice(1).map((to, index) => [pieces[index] ?? START, to, 1]);
}

/** Says one sentence for ever. */
export const REPEATER: Chain = inOrder(
	START,
	"Let me",
	" look at",
	" the parser",
	" once more",
	" to be sure. ",
	"Let me",
);

/** Runs the command about four times in a turn, and then says so. */
export function toolCaller(command: string): Chain {
	const call = `\n{"name": "bash", "arguments": {"command": ${JSON.stringify(command)}}}\n`;
	const reply = "One step is done.";
	return [...inOrder(START, "<tool_call>", call, "</tool_call>", END), [START, reply, 1 / 3], [reply, END, 1]];
}

/**
 * Writes a model of about 2 MB. Its one layer is all zeros, so that the embedding and the output alone pick the next token.
 * `sample` lends its common words to the vocabulary. Without them, each byte of a prompt would be a token.
 */
export function generateModel(path: string, chain: Chain, sample: string): Promise<void> {
	const vocabulary = vocabularyFor(chain, sample);
	return writeGguf(path, metadataFor(vocabulary), tensorsFor(chain, [...vocabulary.keys()]));
}

/** SentencePiece has its own sign for a space. */
const toPiece = (text: string): string => text.replaceAll(" ", "▁");

/** Each token with its type, in the order of their ids. */
function vocabularyFor(chain: Chain, sample: string): Map<string, number> {
	const vocabulary = new Map<string, number>([
		["<unk>", TOKEN_TYPES.unknown],
		["<s>", TOKEN_TYPES.control],
		[END, TOKEN_TYPES.control],
		["<|im_start|>", TOKEN_TYPES.control],
		["<tool_call>", TOKEN_TYPES.userDefined],
		["</tool_call>", TOKEN_TYPES.userDefined],
	]);
	for (let byte = 0; byte < 256; byte++) {
		vocabulary.set(`<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`, TOKEN_TYPES.byte);
	}
	const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
	// SentencePiece reaches a word only through merges, so each of its prefixes must be a token too.
	const prefixes = commonWords(sample).flatMap((word) => Array.from(word, (_, index) => word.slice(0, index + 1)));
	for (const piece of [...printable, ...prefixes, ...chain.map(([, to]) => to)].map(toPiece)) {
		if (!vocabulary.has(piece)) vocabulary.set(piece, TOKEN_TYPES.normal);
	}
	return vocabulary;
}

function commonWords(text: string): string[] {
	const counts = new Map<string, number>();
	for (const [word] of text.matchAll(/ ?[A-Za-z]+/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
	const byCount = [...counts].sort(([, a], [, b]) => b - a);
	return byCount.slice(0, COMMON_WORDS).map(([word]) => word);
}

function metadataFor(vocabulary: Map<string, number>): Record<string, Value> {
	const tokens = [...vocabulary.keys()];
	// Higher scores merge first, so a word grows from its leading space.
	const scoreOf = (token: string): number => token.length + (token.startsWith("▁") ? 100 : 0);
	return {
		"general.architecture": string("llama"),
		"llama.context_length": uint(131_072),
		"llama.embedding_length": uint(WIDTH),
		"llama.feed_forward_length": uint(WIDTH),
		"llama.block_count": uint(1),
		"llama.attention.head_count": uint(1),
		"llama.attention.layer_norm_rms_epsilon": float(1e-5),
		"tokenizer.ggml.model": string("llama"),
		"tokenizer.ggml.tokens": array(tokens.map(string)),
		"tokenizer.ggml.scores": array(tokens.map(scoreOf).map(float)),
		"tokenizer.ggml.token_type": array([...vocabulary.values()].map(int)),
		"tokenizer.ggml.bos_token_id": uint(tokens.indexOf("<s>")),
		"tokenizer.ggml.eos_token_id": uint(tokens.indexOf(END)),
		"tokenizer.ggml.add_bos_token": bool(false),
		"tokenizer.ggml.add_space_prefix": bool(false),
	};
}

function tensorsFor(chain: Chain, tokens: readonly string[]): Tensor[] {
	// Each state of the chain is one dimension of the embedding.
	const states = [...new Set([START, ...chain.map(([from]) => toPiece(from))])];
	const embedding = new Float32Array(tokens.length * WIDTH);
	for (const [id, token] of tokens.entries()) embedding[id * WIDTH + Math.max(0, states.indexOf(token))] = 1;
	const output = new Float32Array(tokens.length * WIDTH);
	for (const [from, to, weight] of chain) {
		// The norm before the output stretches the embedding's 1 to the root of the width.
		const logit = (CERTAIN_LOGIT + Math.log(weight)) / Math.sqrt(WIDTH);
		output[tokens.indexOf(toPiece(to)) * WIDTH + states.indexOf(toPiece(from))] = logit;
	}

	const tensor = (name: string, shape: number[], data: Float32Array): Tensor => {
		return { name: `${name}.weight`, shape, type: "f32", data: () => data };
	};
	const norms = ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"];
	const matrices = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
	return [
		tensor("token_embd", [WIDTH, tokens.length], embedding),
		tensor("output", [WIDTH, tokens.length], output),
		...norms.map((name) => tensor(name, [WIDTH], new Float32Array(WIDTH).fill(1))),
		...matrices.map((name) => tensor(`blk.0.${name}`, [WIDTH, WIDTH], new Float32Array(WIDTH * WIDTH))),
	];
}
