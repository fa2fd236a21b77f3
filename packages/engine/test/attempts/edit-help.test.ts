import { expect, test } from "vitest";
import { nearestLines, syntaxWarning } from "../../src/source/edit-help.ts";

test.for([
	["a.py", "def f(n):\n    return (n\n"],
	["a.py", "def f(n):\nreturn n\n"],
	["a.py", "def f(n):\n    a = 1\n      return a\n"],
	["a.js", "function f() {\n  return 1 +;\n}\n"],
	["a.ts", "const a: = 1;\n"],
	["a.go", "package a\n\nfunc f() {\n"],
	["a.rs", "fn f() { let = 1; }\n"],
	["a.json", '{\n"a": 1,\n}\n'],
])("a new syntax error in %s is reported with its lines: %j", async ([path, text]) => {
	expect(await syntaxWarning(path, undefined, text)).toMatch(/syntax error near line \d.*\n\d: /);
	expect(await syntaxWarning(path, text, `\n${text}`)).toBeUndefined();
});

test.for([
	[
		"a.py",
		"\uFEFFimport os; import re\r\n\r\nclass A: pass\r\ndef f(n):\r\n\t# why\r\n\tmatch n:\r\n\t\tcase 1: return 2\r\n",
	],
	["a.py", 'x = 1 + \\\n    2\nif x:\n    y = """\na\n"""; z = 1\n  # odd\nelse:\n    ...\n'],
	["a.tsx", "export const A = <T,>(p: T) => <b>{p satisfies T}</b>;\n"],
	["a.rs", "fn f(a: Option<u8>) { let Some(b) = a else { return }; }\n"],
	["tsconfig.json", "{\n// why\n}\n"],
	["a.txt", "def f(:\n"],
])("valid text in %s is left alone: %j", async ([path, text]) => {
	expect(await syntaxWarning(path, undefined, text)).toBeUndefined();
});

test("a text that is not found is answered with the nearest real lines", () => {
	const file = "import os\n\ndef total(items):\n    return sum(items) - 1\n\nprint(total([]))\n";
	expect(nearestLines("a.py", file, "def total(item):\n  return sum(item)-1")).toMatch(
		/line 3.*\ndef total\(items\):\n {4}return sum\(items\) - 1$/,
	);
	expect(nearestLines("a.py", file, "while queue: visit()")).toBeUndefined();
});
