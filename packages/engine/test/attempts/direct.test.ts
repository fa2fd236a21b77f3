import { describe, expect, test } from "vitest";
import { applyReply } from "../../src/attempts/apply-reply.ts";
import { focusOn, withoutBody } from "../../src/attempts/focus.ts";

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

test.for([
	[
		"a.py",
		'def total(n):\n    """Adds one."""\n    return n - 1\n\nTAX = 1',
		'def total(n):\n    """Adds one."""\n\nTAX = 1',
	],
	["a.js", "// Adds one.\nexport function total(n) { return n - 1 }", "// Adds one.\nexport function total(n) {}"],
	["a.js", "export function total(n) { return n - 1 }", undefined],
	["a.py", 'def total(n):\n    """Adds one."""\n    raise NotImplementedError', undefined],
])("only a documented function loses its body, in %s", async ([path, text, expected]) => {
	const focus = await withoutBody({ test: { path: "test", text: "total(2)" }, code: [{ path, text }] });
	expect(focus?.code[0].text).toBe(expected);
});
