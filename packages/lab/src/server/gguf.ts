import { writeFile } from "node:fs/promises";

/** A metadata value: its type's number, then its bytes. */
export type Value = [type: number, bytes: Buffer];

export interface Tensor {
	name: string;
	/** The fastest-moving dimension first, which is the reverse of PyTorch. */
	shape: readonly number[];
	type: keyof typeof TENSOR_TYPES;
	/** Called once, when its turn comes, so that a large model is never in memory as a whole. */
	data(): ArrayBufferView;
}

const TENSOR_TYPES = { f32: { id: 0, bytes: 4 }, bf16: { id: 30, bytes: 2 } };
const VERSION = 3;
const ALIGNMENT = 32;

export const TOKEN_TYPES = { normal: 1, unknown: 2, control: 3, userDefined: 4, byte: 6 } as const;

const bytesOf = (view: ArrayBufferView): Buffer => Buffer.from(view.buffer, view.byteOffset, view.byteLength);
const u32 = (value: number): Buffer => bytesOf(Uint32Array.of(value));
const u64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)));
const sized = (value: string): Buffer => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const aligned = (length: number): number => Math.ceil(length / ALIGNMENT) * ALIGNMENT;

export const uint = (value: number): Value => [4, u32(value)];
export const int = (value: number): Value => [5, bytesOf(Int32Array.of(value))];
export const float = (value: number): Value => [6, bytesOf(Float32Array.of(value))];
export const bool = (value: boolean): Value => [7, Buffer.of(Number(value))];
export const string = (value: string): Value => [8, sized(value)];

/** The items have one type, and there is at least one. */
export function array(items: readonly Value[]): Value {
	const [[type]] = items as [Value];
	return [9, Buffer.concat([u32(type), u64(items.length), ...items.map(([, bytes]) => bytes)])];
}

/** Writes llama.cpp's model format. */
export function writeGguf(path: string, metadata: Record<string, Value>, tensors: readonly Tensor[]): Promise<void> {
	function* sections(): Generator<Buffer> {
		yield* padded(header(metadata, tensors));
		for (const tensor of tensors) yield* padded(bytesOf(tensor.data()));
	}
	return writeFile(path, sections());
}

function padded(bytes: Buffer): Buffer[] {
	return [bytes, Buffer.alloc(aligned(bytes.length) - bytes.length)];
}

function header(metadata: Record<string, Value>, tensors: readonly Tensor[]): Buffer {
	const entries = Object.entries(metadata);
	const parts = [Buffer.from("GGUF"), u32(VERSION), u64(tensors.length), u64(entries.length)];
	for (const [key, [type, bytes]] of entries) parts.push(sized(key), u32(type), bytes);
	let offset = 0;
	for (const { name, shape, type } of tensors) {
		const { id, bytes } = TENSOR_TYPES[type];
		parts.push(sized(name), u32(shape.length), ...shape.map(u64), u32(id), u64(offset));
		offset += aligned(shape.reduce((size, length) => size * length, bytes));
	}
	return Buffer.concat(parts);
}
