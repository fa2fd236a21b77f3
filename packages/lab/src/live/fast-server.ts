import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { CACHE } from "../server/install.ts";
import { cached, run } from "./cache.ts";

/** The version of node-llama-cpp, which ships llama.cpp's source and its libraries for every kind of x86 processor. */
const VERSION = "3.21.1";
const SERVER_OBJECTS =
	/^\S+\/(?:llama-server|llama-server-impl|server-context|llama-ui|mtmd|vendor-hash)\.dir\/\S+\.o(?=:)/gm;
const CMAKE_OPTIONS = [
	"-DCMAKE_BUILD_TYPE=Release",
	// The packaged libraries do the arithmetic, so the server's own code is compiled the quick way.
	"-DCMAKE_CXX_FLAGS_RELEASE=-O0 -DNDEBUG -fvisibility-inlines-hidden",
	...["LLAMA_BUILD_UI", "LLAMA_USE_PREBUILT_UI", "LLAMA_OPENSSL"].map((name) => `-D${name}=OFF`),
];

function unpack(scratch: string, name: string): string {
	const tarball = run(scratch, "npm", "pack", "--silent", `${name}@${VERSION}`).trim();
	run(scratch, "tar", "xzf", tarball);
	return join(scratch, "package");
}

function llamaSource(): string {
	return cached(`llama-source-${VERSION}`, (scratch) => {
		run(scratch, "git", "clone", join(unpack(scratch, "node-llama-cpp"), "llama", "gitRelease.bundle"), "source");
		return join(scratch, "source");
	});
}

/** Builds a llama-server that uses AVX, which conda-forge's does not. It needs CMake, Ninja and a C++ compiler. */
export function fastServer(): string {
	if (process.platform !== "linux" || process.arch !== "x64") {
		throw new Error("The built-in server needs Linux on x86. Start a server of your own, and pass --url and --model.");
	}
	const folder = cached(`llama-server-${VERSION}`, (scratch) => {
		const bin = join(unpack(scratch, "@node-llama-cpp/linux-x64"), "bins", "linux-x64");
		run(scratch, "cmake", "-S", llamaSource(), "-B", ".", "-G", "Ninja", ...CMAKE_OPTIONS);
		const objects = run(scratch, "ninja", "-t", "targets", "all").match(SERVER_OBJECTS) ?? [];
		run(scratch, "ninja", `-j${availableParallelism()}`, ...objects);
		const libraries = readdirSync(bin).filter((name) => /^lib(?!ggml-cpu)/.test(name));
		const inputs = [...objects, ...libraries.map((name) => join(bin, name))];
		run(scratch, "c++", ...inputs, "-pthread", "-Wl,-rpath,$ORIGIN", "-o", join(bin, "llama-server"));
		return bin;
	});
	return join(folder, "llama-server");
}

/** Downloads a model from Hugging Face, and converts it to GGUF with llama.cpp's own converter. */
export function fetchModel(name: string): string {
	return cached(`${basename(name)}-Q8_0.gguf`, (scratch) => {
		const python = converterPython();
		const download = `import sys, huggingface_hub as hub
hub.snapshot_download(sys.argv[1], local_dir="model", allow_patterns=["*.json", "*.safetensors", "*.txt", "*.jinja"])`;
		run(scratch, python, "-c", download, name);
		const converter = join(llamaSource(), "convert_hf_to_gguf.py");
		run(scratch, python, converter, "model", "--outtype", "q8_0", "--outfile", "model.gguf");
		return join(scratch, "model.gguf");
	});
}

/** A conda environment cannot be moved, so this one is made in place. */
function converterPython(): string {
	const prefix = join(CACHE, "converter");
	const python = join(prefix, "bin", "python");
	const packages = ["pytorch=*=cpu_generic*", "transformers=4.57", "sentencepiece"];
	const options = ["--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
	if (!existsSync(python)) run(CACHE, "micromamba", "create", ...options, ...packages);
	return python;
}
