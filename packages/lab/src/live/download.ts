import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CACHE, llamaProgram } from "../server/install.ts";
import { convert, SOURCE_FILES } from "./convert.ts";

export const SIZES: readonly string[] = ["135M", "360M", "1.7B"];
/** In conda-forge's build, smaller quantisations are slower. */
const QUANTISATION = "Q8_0";

/** Gives the path of the model as GGUF. The first call downloads it from Hugging Face and converts it. */
export async function fetchModel(size: string): Promise<string> {
	const name = `SmolLM2-${size}-Instruct`;
	const path = join(CACHE, `${name}-${QUANTISATION}.gguf`);
	if (existsSync(path)) return path;

	const quantize = llamaProgram("llama-quantize");
	await mkdir(CACHE, { recursive: true });
	// Only a finished model gets its name, so an interrupted download is never taken for one.
	const folder = await mkdtemp(join(CACHE, "download-"));
	try {
		console.error(`Downloading HuggingFaceTB/${name}, and converting it to ${path}`);
		for (const file of SOURCE_FILES) {
			await download(`https://huggingface.co/HuggingFaceTB/${name}/resolve/main/${file}`, join(folder, file));
		}
		const [whole, quantised] = [join(folder, "whole.gguf"), join(folder, "quantised.gguf")];
		await convert(folder, whole);
		execFileSync(quantize, [whole, quantised, QUANTISATION], { stdio: "pipe" });
		await rename(quantised, path);
		return path;
	} finally {
		await rm(folder, { recursive: true, force: true });
	}
}

async function download(url: string, path: string): Promise<void> {
	const { ok, status, body } = await fetch(url);
	if (!ok || !body)
		throw new Error(`Could not download ${url}: status ${status}. To use a model of your own, pass --model.`);
	await writeFile(path, body);
}
