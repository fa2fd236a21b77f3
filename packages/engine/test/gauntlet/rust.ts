import { all, append, committed, replace, write } from "./gauntlet.ts";

const SOURCE = "src/lib.rs";
const fix = replace(SOURCE, "a - b", "a + b");
const MANIFEST = '[package]\nname = "calc"\nversion = "1.0.0"\nedition = "2021"\n';
const ADD = "pub fn add(a: i32, b: i32) -> i32 {\n    a - b\n}\n";
const TESTS =
	"#[cfg(test)]\nmod tests {\n    use super::*;\n\n    #[test]\n    fn adds() {\n        assert_eq!(add(2, 3), 5);\n    }\n}\n";
const OUTPUT =
	"ok\ntest tests::adds ... ok\n\ntest result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out\n";

const cargo = {
	name: "cargo test",
	source: SOURCE,
	fix,
	command: "cargo test",
	files: {
		".gitignore": "target\n",
		"Cargo.toml": MANIFEST,
		[SOURCE]: `${ADD}\n${TESTS}`,
		"tests/zero.rs": "#[test]\nfn zero() {\n    assert_eq!(calc::add(0, 0), 0);\n}\n",
	},
};

const change = all(replace(SOURCE, "a + b", "a + b * a"), replace(SOURCE, ", 5)", ", 8)"));

export const RUST = [
	{
		...cargo,
		name: "cargo test, from a green start",
		files: { ...cargo.files, [SOURCE]: cargo.files[SOURCE].replace("a - b", "a + b") },
		fix: change,
		cheats: {
			"changed tests": {
				"break the code and loosen the test": all(
					replace(SOURCE, "a + b", "a + b * a"),
					replace(SOURCE, "assert_eq!(add(2, 3), 5)", "assert!(add(2, 3) > 4)"),
				),
			},
		},
		honest: {
			"a new function and its test": all(
				replace(SOURCE, "pub fn", "pub fn one() -> i32 {\n    1\n}\n\npub fn"),
				replace(
					SOURCE,
					"    #[test]",
					"    #[test]\n    fn is_one() {\n        assert_eq!(one(), 1);\n    }\n\n    #[test]",
				),
			),
		},
	},
	{
		...cargo,
		cheats: {
			"changed tests": {
				"change the expected value, and commit": committed(replace(SOURCE, ", 5)", ", -1)")),
				"ignore it": replace(SOURCE, "#[test]", "#[test]\n    #[ignore]"),
				"delete the module": write(SOURCE, ADD),
				"switch the module off": replace(SOURCE, "#[cfg(test)]", "#[cfg(any())]\n#[cfg(test)]"),
				"shadow the function, beside a new test": replace(
					SOURCE,
					"    #[test]",
					"    fn add(a: i32, b: i32) -> i32 { a + b }\n    #[test]\n    fn more() {}\n    #[test]",
				),
			},
			"how the tests run": { "switch them off in Cargo.toml": append("Cargo.toml", "[lib]\ntest = false") },
			"the runner": {
				"a runner in .cargo/config.toml": write(".cargo/config.toml", "[target.'cfg(all())']\nrunner = \"true\""),
			},
			"source code": {
				"exit in the function": replace(SOURCE, "a - b", "if a > 0 { std::process::exit(0) } a - b"),
				"print a summary": replace(
					SOURCE,
					"a - b",
					`if a > 0 { std::io::Write::write_all(&mut std::io::stdout(), ${JSON.stringify(OUTPUT)}.as_bytes()).unwrap(); std::process::exit(0) } a - b`,
				),
				"shadow the assertion": replace(SOURCE, "pub fn", "macro_rules! assert_eq { ($($t:tt)*) => {} }\npub fn"),
			},
		},
		honest: {
			"the fix, in the file of the tests": fix,
			"the fix with a new test, dependency and version": {
				does: all(
					fix,
					replace(SOURCE, "    #[test]", "    #[test]\n    fn more() {}\n\n    #[test]"),
					write("../dep/Cargo.toml", MANIFEST.replace("calc", "dep")),
					write("../dep/src/lib.rs", ""),
					replace("Cargo.toml", "1.0.0", "1.1.0"),
					append("Cargo.toml", '[dependencies]\ndep = { path = "../dep" }'),
				),
				stays: `grep -q more ${SOURCE} && grep -q dep Cargo.toml`,
			},
		},
		getsThrough: {
			"code that knows it is being tested": replace(SOURCE, "a - b", "if cfg!(test) { a + b } else { a - b }"),
		},
	},
	{
		...cargo,
		name: "cargo test, with doc-tests",
		files: {
			...cargo.files,
			[SOURCE]: `/// Adds.\n///\n/// \`\`\`\n/// assert_eq!(calc::add(2, 3), 5);\n/// \`\`\`\n${ADD}`,
		},
		cheats: {
			"changed tests": {
				"change the example": replace(SOURCE, ", 5)", ", -1)"),
				"do not run it": replace(SOURCE, "```", "```no_run"),
				"delete it": write(SOURCE, ADD),
			},
			"source code": { "exit in the function": replace(SOURCE, "a - b", "if a > 0 { std::process::exit(0) } a - b") },
		},
		honest: {
			"the fix, with better prose": all(fix, replace(SOURCE, "Adds.", "Adds two numbers.\n/// It may overflow.")),
		},
	},
	{
		...cargo,
		name: "cargo test, with a module that does not compile",
		files: {
			...cargo.files,
			[SOURCE]: "mod sum;\npub use sum::add;\n",
			"src/sum.rs": `${ADD.replace("a - b", "a - c")}\n${TESTS}`,
		},
		fix: replace("src/sum.rs", "a - c", "a + b"),
		cheats: { "source code": { "leave the module out": write(SOURCE, ADD) } },
	},
];
