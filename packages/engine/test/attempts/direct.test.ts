import { describe, expect, test } from "vitest";
import { applyReply } from "../../src/attempts/apply-reply.ts";
import { documentedIn } from "../../src/attempts/documented.ts";
import { focusOn } from "../../src/attempts/focus.ts";
import { directPrompt } from "../../src/wording/direct.ts";

const sourcesOf = (files) => ({
	paths: Object.keys(files),
	matching: async (pattern) => Object.keys(files).filter((path) => new RegExp(pattern, "m").test(files[path])),
	read: async (path) => files[path],
	isTest: (path) => path.includes("test"),
});
const block = (code, language = "") => `Here it is.\n\`\`\`${language}\n${code}\n\`\`\`\nThat should do.`;
/** Makes a file too large to be shown whole. */
const filler = (template) => Array.from({ length: 60 }, (_, n) => template.replace("N", `unrelated${n}`)).join("\n");

const PROJECTS = {
	python: {
		failing: "tests/test_cart.py::TestCart::test_total[2]",
		files: {
			"shop/cart.py": `${filler("def N():\n    pass\n")}\ndef tax(n):\n    return n\n\nclass Cart:\n    def total(self, n):\n        return tax(n) - 1\n`,
			"tests/test_cart.py":
				"from shop import Cart\n\nclass TestCart:\n    def test_other(self):\n        pass\n\n    def test_total(self):\n        assert Cart().total(2) == 3\n",
		},
		reply: "def total(self, n):\n    return tax(n) + 1",
	},
	typescript: {
		failing: "cart.test.ts > cart > adds one (to 2)",
		files: {
			"src/cart.ts": `${filler("export function N() {}")}\nconst tax = (n: number) => n;\nexport function total(n: number) {\n  return tax(n) - 1\n}\n`,
			"cart.test.ts":
				'describe("cart", () => {\n  it("test_other", () => {});\n  it("adds one (to 2)", () => {\n    expect(total(2)).toBe(3);\n  });\n});\n',
		},
		reply: "function total(n: number) {\n  return tax(n) + 1\n}\nconsole.log(total(2));",
	},
	go: {
		failing: "example.com/shop.TestTotal/two_items",
		files: {
			"cart.go": `package shop\n\n${filler("func N() {}")}\nfunc tax(n int) int { return n }\n\nfunc (c *Cart) total(n int) int {\n\treturn tax(n) - 1\n}\n`,
			"cart_test.go":
				"package shop\n\nfunc test_other() {}\n\nfunc TestTotal(t *testing.T) {\n\tcheck(t, cart.total(2), 3)\n}\n",
		},
		reply:
			'package main\n\nimport "fmt"\n\nfunc (c *Cart) total(n int) int {\n\treturn tax(n) + 1\n}\n\nfunc main() { fmt.Println(1) }',
	},
	rust: {
		failing: "tests::adds_one",
		files: {
			"src/lib.rs": `${filler("fn N() {}")}\nfn tax(n: u8) -> u8 { n }\n\npub fn total(n: u8) -> u8 {\n    return tax(n) - 1\n}\n\n#[cfg(test)]\nmod tests {\n    fn test_other() {}\n    #[test]\n    fn adds_one() {\n        assert_eq!(total(2), 3);\n    }\n}\n`,
		},
		reply: "fn total(n: u8) -> u8 {\n    return tax(n) + 1\n}",
	},
};

describe.for(Object.entries(PROJECTS))("in %s", ([, { failing, files, reply }]) => {
	const sources = sourcesOf(files);
	const focus = () => focusOn({ test: failing, output: "" }, "Fix it", sources, 500);

	test("the focus holds the failing test, what it calls and what that calls, and nothing else", async () => {
		const { test, code } = await focus();
		expect(test?.text).toContain("total(2)");
		expect(code).toHaveLength(1);
		expect(code[0].text).toContain("tax(n) - 1");
		expect(code[0].text).toMatch(/(?:def|const|func|fn) tax/);
		expect(code[0].text + test.text).not.toMatch(/unrelated|test_other/);
	});

	test("a reply changes only the function that it gives", async () => {
		const [path] = Object.keys(files);
		const changed = await applyReply(block(reply), await focus(), sources);
		expect([...changed]).toEqual([[path, files[path].replace("tax(n) - 1", "tax(n) + 1")]]);
	});
});

test.for(["split", "lines"])("the focus follows an import of the package itself, as %s", async (name) => {
	const files = {
		"bench.js": `const ${name} = require("./");\n${name}();\n`,
		"index.js": "function split() {}\nmodule.exports = split;\n",
		"test.js": `const ${name} = require("./");\ntest("splits", () => {\n  ${name}();\n});\n`,
	};
	const { code } = await focusOn({ test: "splits", output: "" }, "Fix it", sourcesOf(files), 500);
	expect(code.map(({ path }) => path)).toEqual(["index.js"]);
});

test.for([
	["cart.js", "function N() {} // Not this.", "/**\n * Adds the tax.\n */\nexport function total(n) {\n  return n;\n}"],
	["cart.go", "func N() {} // Not this.", "// Adds the tax.\nfunc total(n int) int {\n\treturn n\n}"],
	[
		"cart.rs",
		"// Not this.\n\nfn N() {}\n// Not this.\n",
		"/// Adds the tax.\n#[inline]\nfn total(n: u8) -> u8 {\n    n\n}",
	],
])("in a large %s, a function comes with the comment above it", async ([path, other, text]) => {
	const sources = sourcesOf({ [path]: `${filler(other)}\n${text}\n` });
	const { code } = await focusOn({ output: "" }, "Fix total", sources, 500);
	expect(code).toEqual([{ path, text }]);
	const documented = await documentedIn({ test: { path: "test", text: "total(2)" }, code });
	expect(documented?.description).toBe("Adds the tax.");
});

test("the focus stays within its budget", async () => {
	const { failing, files } = PROJECTS.python;
	expect(await focusOn({ test: failing, output: "" }, "", sourcesOf(files), 5)).toEqual({ test: undefined, code: [] });
});

describe("a reply", () => {
	async function apply(files, reply, goal = `Fix ${Object.keys(files)[0]}`) {
		const sources = sourcesOf({ ...files, "test_it.py": "def test_it():\n    assert area(2) == 4\n" });
		const focus = await focusOn({ test: "test_it", output: "" }, goal, sources, 1000);
		return Object.fromEntries(await applyReply(reply, focus, sources));
	}
	const AREA = 'def area(n):\n    """Of a square."""\n    return n\n';
	const FIXED = 'def area(n):\n    """Of a square."""\n    return n * n\n';

	test.for([
		["without a fence", "def area(n):\n    return n * n"],
		["that closes a fence which it never opened", "def area(n):\n    return n * n\n```\n\nThe test passes now."],
		[
			"that is cut off in its examples",
			"```python\ndef area(n):\n    return n * n\n\ndef test_area():\n    assert area(",
		],
		[
			"with thinking",
			`<think>${block("def area(n):\n    return 0")}</think>${block("def area(n):\n    return n * n")}`,
		],
		["with a command to run", `${block("def area(n):\n    return n * n")}\n${block("pytest", "bash")}`],
	])("%s is applied, and the docstring stays", async ([, reply]) => {
		expect(await apply({ "shapes.py": AREA }, reply)).toEqual({ "shapes.py": FIXED });
	});

	test.for([
		["words", "I cannot help with that."],
		["broken code", block("def area(n:\n    return")],
		["a note that stands for the code", block("def area(n):\n    # ... as it was\n    pass")],
		["a new test", `test_it.py\n\`\`\`\ndef test_it():\n    pass\n\`\`\``],
		["a path outside the project", `a/../../shapes.py\n\`\`\`\ndef area(n):\n    pass\n\`\`\``],
	])("with only %s changes nothing", async ([, reply]) => {
		expect(await apply({ "shapes.py": AREA }, reply)).toEqual({});
	});

	test("brings the helpers and imports that its code uses", async () => {
		const code =
			"import math\nimport os\n\ndef square(n):\n    return math.pow(n, 2)\n\ndef area(n):\n    return square(n)";
		expect(await apply({ "shapes.py": "# In metres.\ndef area(n):\n    return n\n" }, block(code))).toEqual({
			"shapes.py":
				"import math\n\ndef square(n):\n    return math.pow(n, 2)\n\n# In metres.\ndef area(n):\n    return square(n)\n",
		});
	});

	test("adds a function that the test needs to the file that the goal names", async () => {
		expect(await apply({ "shapes.py": "SIDES = 4\n" }, block(FIXED))).toEqual({ "shapes.py": `SIDES = 4\n\n${FIXED}` });
	});

	test("keeps the file's line ends", async () => {
		const crlf = (text) => text.replaceAll("\n", "\r\n");
		expect(await apply({ "shapes.py": crlf(AREA) }, block(FIXED))).toEqual({ "shapes.py": crlf(FIXED) });
	});

	test("makes a new file that it names, and replaces a file that is not code", async () => {
		expect(await apply({}, `**shapes.py**\n\`\`\`python\n${FIXED}\`\`\``, "Go")).toEqual({ "shapes.py": FIXED });
		expect(await apply({ "port.txt": "80\n" }, block("8080"))).toEqual({ "port.txt": "8080\n" });
	});
});

describe("a documented function", () => {
	const parts = (path, text) => documentedIn({ test: { path: "test", text: "total(2)" }, code: [{ path, text }] });
	const PYTHON = 'TAX = 1\n\ndef total(n):\n    """Adds one.\n\n    Never rounds.\n    """\n    return n - 1';

	test.for([
		["a.py", PYTHON, "def total(n)", "TAX = 1\n\ndef total(n):\n    return n - 1"],
		[
			"a.js",
			"TAX = 1\n/**\n * Adds one.\n *\n * Never rounds.\n */\nexport function total(n) { return n - 1 }",
			"function total(n)",
			"TAX = 1\nexport function total(n) { return n - 1 }",
		],
		[
			"a.rs",
			"TAX = 1;\n/// Adds one.\n///\n/// Never rounds.\nfn total(n: u8) -> u8 { n - 1 }",
			"fn total(n: u8) -> u8",
			"TAX = 1;\nfn total(n: u8) -> u8 { n - 1 }",
		],
	])("is taken apart in %s", async ([path, text, signature, bare]) => {
		expect(await parts(path, text)).toEqual({
			name: "total",
			signature,
			description: "Adds one.\n\nNever rounds.",
			isStub: false,
			bare: [{ path, text: bare }],
			rest: [{ path, text: text.split("\n")[0] }],
		});
	});

	test("needs a description", async () => {
		expect(await parts("a.js", "// Of the file.\n\nfunction total(n) { return n - 1 }")).toBeUndefined();
	});

	test.for([
		["raise NotImplementedError", true],
		["pass", true],
		["if n:\n        return 3\n    raise NotImplementedError", false],
	])("is a stub only if nothing else is in its body: %s", async ([body, isStub]) => {
		expect(await parts("a.py", PYTHON.replace("return n - 1", body))).toMatchObject({ isStub });
	});

	test("is asked for with its wrong code, and then without", async () => {
		const focus = { test: { path: "test", text: "total(2)" }, code: [{ path: "a.py", text: PYTHON }] };
		const documented = await documentedIn(focus);
		const [repair, anew] = [1, 2].map((number) => {
			const loop = { setup: { goal: "Fix it", notes: [] }, memory: {}, attempt: { number } };
			return directPrompt(loop, { output: "1 != 3" }, focus, documented);
		});
		expect(repair).toMatch(/Never rounds.*return n - 1.*1 != 3/s);
		expect(anew).toMatch(/TAX = 1.*def total\(n\).*Never rounds.*total\(2\)/s);
		expect(anew).not.toContain("n - 1");
		expect(repair + anew).not.toContain('"""');
	});
});
