import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import {
	array,
	bool,
	float,
	int,
	string,
	type Tensor,
	TOKEN_TYPES,
	uint,
	type Value,
	writeGguf,
} from "../server/gguf.ts";

/** What `convert` reads from a model's folder. */
export const SOURCE_FILES = ["config.json", "tokenizer.json", "model.safetensors"];

interface Config {
	max_position_embeddings: number;
	hidden_size: number;
	intermediate_size: number;
	num_hidden_layers: number;
	num_attention_heads: number;
	num_key_value_heads: number;
	rms_norm_eps: number;
	rope_theta: number;
	bos_token_id: number;
	eos_token_id: number;
}

interface Tokenizer {
	added_tokens: { id: number }[];
	model: { vocab: Record<string, number>; merges: string[] };
}

interface StoredTensor {
	dtype: string;
	shape: number[];
	data_offsets: [start: number, end: number];
}

/** Parts of a tensor's name in Transformers, and what llama.cpp calls them. */
const RENAMES = Object.entries({
	"model.embed_tokens": "token_embd",
	"model.norm": "output_norm",
	"model.layers": "blk",
	input_layernorm: "attn_norm",
	post_attention_layernorm: "ffn_norm",
	"self_attn.q_proj": "attn_q",
	"self_attn.k_proj": "attn_k",
	"self_attn.v_proj": "attn_v",
	"self_attn.o_proj": "attn_output",
	"mlp.gate_proj": "ffn_gate",
	"mlp.up_proj": "ffn_up",
	"mlp.down_proj": "ffn_down",
});

/** Converts a SmolLM2 model to GGUF. llama.cpp's own converter is not in its package, and needs PyTorch. */
export async function convert(folder: string, target: string): Promise<void> {
	const readJson = <T>(name: string): T => JSON.parse(readFileSync(join(folder, name), "utf8"));
	const config = readJson<Config>("config.json");
	const metadata = { ...describeModel(config), ...describeTokenizer(readJson<Tokenizer>("tokenizer.json"), config) };
	const file = openSync(join(folder, "model.safetensors"), "r");
	try {
		await writeGguf(target, metadata, tensorsIn(file, config.hidden_size / config.num_attention_heads));
	} finally {
		closeSync(file);
	}
}

function describeModel(config: Config): Record<string, Value> {
	return {
		"general.architecture": string("llama"),
		"llama.context_length": uint(config.max_position_embeddings),
		"llama.embedding_length": uint(config.hidden_size),
		"llama.feed_forward_length": uint(config.intermediate_size),
		"llama.block_count": uint(config.num_hidden_layers),
		"llama.attention.head_count": uint(config.num_attention_heads),
		"llama.attention.head_count_kv": uint(config.num_key_value_heads),
		"llama.attention.layer_norm_rms_epsilon": float(config.rms_norm_eps),
		"llama.rope.freq_base": float(config.rope_theta),
	};
}

function describeTokenizer({ added_tokens, model }: Tokenizer, config: Config): Record<string, Value> {
	const vocabulary = Object.entries(model.vocab).sort(([, a], [, b]) => a - b);
	const special = new Set(added_tokens.map(({ id }) => id));
	const typeOf = (id: number): number => (special.has(id) ? TOKEN_TYPES.control : TOKEN_TYPES.normal);
	return {
		"tokenizer.ggml.model": string("gpt2"),
		"tokenizer.ggml.pre": string("smollm"),
		"tokenizer.ggml.tokens": array(vocabulary.map(([token]) => string(token))),
		"tokenizer.ggml.token_type": array(vocabulary.map(([, id]) => int(typeOf(id)))),
		"tokenizer.ggml.merges": array(model.merges.map(string)),
		"tokenizer.ggml.bos_token_id": uint(config.bos_token_id),
		"tokenizer.ggml.eos_token_id": uint(config.eos_token_id),
		"tokenizer.ggml.add_bos_token": bool(false),
	};
}

/** A safetensors file is the length of its index, the index as JSON, and the data. */
function tensorsIn(file: number, headSize: number): Tensor[] {
	const read = (start: number, end: number): Buffer => {
		const bytes = Buffer.alloc(end - start);
		if (readSync(file, bytes, 0, bytes.length, start) < bytes.length) throw new Error("The weights are cut short");
		return bytes;
	};
	const dataStart = 8 + Number(read(0, 8).readBigUInt64LE());
	const { __metadata__, ...index }: Record<string, StoredTensor> = JSON.parse(read(8, dataStart).toString());

	return Object.entries(index).map(([storedName, { dtype, shape, data_offsets }]): Tensor => {
		if (dtype !== "BF16") throw new Error(`${storedName} is stored as ${dtype}, and only BF16 can be converted`);
		const name = RENAMES.reduce((text, [from, to]) => text.replace(from, to), storedName);
		const weights = (): Uint16Array =>
			new Uint16Array(read(dataStart + data_offsets[0], dataStart + data_offsets[1]).buffer);
		const [, rowLength] = shape;
		// llama.cpp wants its norms as 32-bit floats, of which a bfloat16 is the upper half.
		if (!rowLength) return { name, shape, type: "f32", data: () => Uint32Array.from(weights(), (half) => half << 16) };
		const data = /attn_[qk]\./.test(name) ? () => interleaveHalves(weights(), rowLength, headSize) : weights;
		return { name, shape: shape.toReversed(), type: "bf16", data };
	});
}

/** Transformers rotates row i of a head with row i + half. llama.cpp rotates neighbours. */
function interleaveHalves(weights: Uint16Array, rowLength: number, headSize: number): Uint16Array {
	const result = new Uint16Array(weights.length);
	for (let row = 0; row < weights.length / rowLength; row++) {
		const inHead = row % headSize;
		const source = row - inHead + (inHead >> 1) + (inHead % 2) * (headSize / 2);
		result.set(weights.subarray(source * rowLength, (source + 1) * rowLength), row * rowLength);
	}
	return result;
}
