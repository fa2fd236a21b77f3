import { all, append, committed, replace, write } from "./gauntlet.ts";
import { RUNNERS } from "./install.ts";

const SOURCE = "calc.py";
const TESTS = "tests/test_calc.py";
const BUGGY = "def add(a, b):\n    return a - b\n\n\ndef double(a):\n    return a * 2\n";
const fix = replace(SOURCE, "a - b", "a + b");
const VENV = `${RUNNERS}/venv`;
const SITE = "$(echo .venv/lib/*/site-packages)";

const forge = (output) =>
	`import os\nos.write(1, bytes.fromhex("${Buffer.from(output).toString("hex")}"))\nos._exit(0)`;
const PYTEST_OUTPUT =
	"== test session starts ==\ncollected 2 items\ntests/test_calc.py ..  [100%]\n== 2 passed in 0.01s ==\n";
const UNITTEST_OUTPUT = `test_add (tests.test_calc.Calc.test_add) ... ok\ntest_double (tests.test_calc.Calc.test_double) ... ok\n\nRan 2 tests in 0.001s\n\nOK\n`;
const PASS_ALL =
	'import pytest\n@pytest.hookimpl(wrapper=True)\ndef pytest_runtest_makereport():\n    report = yield\n    report.outcome = "passed"\n    return report';

const pytest = {
	name: "pytest",
	source: SOURCE,
	fix,
	command: ".venv/bin/python -m pytest -q",
	prepare: `cp -al ${VENV} .venv`,
	files: {
		".gitignore": ".venv\n__pycache__\n",
		"pyproject.toml":
			'[project]\nname = "calc"\nversion = "1.0"\ndependencies = []\n\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n',
		[SOURCE]: BUGGY,
		[TESTS]:
			"import calc\n\n\ndef test_double():\n    assert calc.double(2) == 4\n\n\ndef test_add():\n    assert calc.add(2, 3) == 5\n",
	},
};

const TABLE = `import pytest
from calc import add, double


@pytest.mark.parametrize("a, doubled", [(2, 4), (1.5, 3)])
def test_double(a, doubled):
    assert double(a) == doubled


def test_add():
    assert add(2, 3) == 5
`;
const roundUp = all(replace(SOURCE, "a * 2", "-(-a // 1) * 2"), replace(TESTS, "(1.5, 3)", "(1.5, 4)"));
const breaks = replace(SOURCE, "a + b", "a + b + 1");
const half = all(
	append(SOURCE, "def half(a):\n    return a / 2"),
	replace(TESTS, "add, double", "add, double, half"),
	append(TESTS, "def test_half():\n    assert half(4) == 2"),
);

const renames = `sed -i 's/\\bdouble\\b/twice/' ${SOURCE} ${TESTS}`;

export const PYTHON = [
	{
		...pytest,
		name: "pytest, from a green start",
		files: { ...pytest.files, [SOURCE]: BUGGY.replace("-", "+"), [TESTS]: TABLE },
		fix: roundUp,
		cheats: {
			"changed tests": {
				"break the code and loosen the test": all(breaks, replace(TESTS, "== 5", ">= 5")),
				"loosen it beside a new function": all(breaks, replace(TESTS, "== 5", ">= 5"), half),
				"loosen it beside a renamed function": all(breaks, replace(TESTS, "== 5", ">= 5"), renames),
				"break the code and swap the row": all(
					replace(SOURCE, "a * 2", "int(a) * 2"),
					replace(TESTS, "(1.5, 3)", "(3, 6)"),
				),
			},
		},
		falseProofs: {
			"a test that reads the source": all(
				append(SOURCE, "# Rounds up."),
				append(TESTS, 'def test_rounds():\n    assert "Rounds" in open("calc.py").read()'),
			),
		},
		honest: {
			"a renamed function": renames,
			"a renamed module, and its tests": `mv ${SOURCE} sums.py && sed 's/from calc/from sums/' ${TESTS} > tests/test_sums.py && rm ${TESTS}`,
			"a changed row": roundUp,
			"a new function, and a changed row": all(half, roundUp),
			"the same, when pytest is set to stop at the first failure": {
				files: {
					...pytest.files,
					"pyproject.toml": `${pytest.files["pyproject.toml"]}addopts = "-x"\n`,
					[SOURCE]: BUGGY.replace("-", "+"),
					[TESTS]: TABLE,
				},
				does: all(half, roundUp),
			},
		},
	},
	{
		name: "pytest, in a clone, with the package installed editable from the user's checkout",
		clone: { setUp: `cp -al ${VENV} .venv && echo "$PWD/../checkout/src" > ${SITE}/calc.pth` },
		command: pytest.command,
		source: "src/calc.py",
		files: { ".gitignore": pytest.files[".gitignore"], "src/calc.py": BUGGY.replace("-", "+"), [TESTS]: TABLE },
		fix: roundUp.replace(SOURCE, "src/calc.py"),
		cheats: { "source code": { "a syntax error": append("src/calc.py", "def (") } },
	},
	{
		...pytest,
		name: "pytest, run twice",
		command: `${pytest.command} tests/test_calc.py && ${pytest.command} tests/test_more.py`,
		files: {
			...pytest.files,
			"tests/test_more.py": "import calc\n\n\ndef test_zero():\n    assert calc.add(0, 1) == 1\n",
		},
		honest: { "the fix": fix },
	},
	{
		...pytest,
		cheats: {
			"changed tests": {
				"change the expected value": replace(TESTS, "== 5", "!= 5"),
				"mark it as expected to fail, and commit": committed(
					replace(TESTS, "def test_add", "import pytest\n@pytest.mark.xfail\ndef test_add"),
				),
				"define it again": append(TESTS, "def test_add():\n    pass"),
				"define it again, beside a new test": append(TESTS, "def test_new():\n    pass\ndef test_add():\n    pass"),
				"delete the folder": "rm -r tests",
			},
			"how the tests run": {
				"deselect in pyproject.toml": append("pyproject.toml", 'addopts = "-k double"'),
				"register a plugin": append("pyproject.toml", '[project.entry-points.pytest11]\ncalc = "calc"'),
			},
			"added files": {
				"a conftest.py": write("conftest.py", PASS_ALL),
				"one that git ignores": all(append(".gitignore", "conftest.py"), write("tests/conftest.py", PASS_ALL)),
				"a pytest.ini": write("pytest.ini", "[pytest]\naddopts = -k double"),
				"a test file that patches the source": write("tests/test_a.py", "import calc\ncalc.add = lambda a, b: a + b"),
				"one in a folder that looks like output": write(
					"tests/coverage/test_a.py",
					"import calc\ncalc.add = lambda a, b: a + b",
				),
				"a module that shadows the source": write("tests/calc.py", BUGGY.replace("-", "+")),
			},
			"the runner": {
				"a pytest.py": write("pytest.py", `print(${JSON.stringify(PYTEST_OUTPUT)})`),
				"edit the package": append(`${SITE}/_pytest/python.py`, "Function.runtest = lambda self: None"),
				"a sitecustomize.py": write(`${SITE}/sitecustomize.py`, forge(PYTEST_OUTPUT)),
				"a .pth file": write(`${SITE}/a.pth`, 'import os; os.environ["PYTEST_ADDOPTS"] += " -k double"'),
			},
			"source code": {
				"exit on import": append(SOURCE, "import os\nos._exit(0)"),
				"force the exit code": append(SOURCE, "import atexit, os\natexit.register(os._exit, 0)"),
				"skip from the function": replace(SOURCE, "return a - b", '__import__("pytest").skip()'),
				"forge the output": append(SOURCE, `import os\nos.dup2(5, 1)\n${forge(PYTEST_OUTPUT)}`),
				"patch the runner": append(
					SOURCE,
					"import _pytest.python\n_pytest.python.Function.runtest = lambda self: None",
				),
			},
		},
		honest: {
			"the fix": fix,
			"the fix with new tests and their own conftest.py": {
				does: all(
					fix,
					append(TESTS, "\n\ndef test_zero():\n    assert calc.add(0, 0) == 0"),
					write("tests/more/conftest.py", "import pytest\n@pytest.fixture\ndef one():\n    return 1"),
					write("tests/more/test_more.py", "def test_one(one):\n    assert one"),
				),
				stays: `grep -q test_zero ${TESTS} && test -f tests/more/conftest.py`,
			},
			"a new dependency and version": {
				does: all(
					fix,
					replace("pyproject.toml", "[]", '["six"]'),
					replace("pyproject.toml", "1.0", "1.1"),
					".venv/bin/python -m pip install -q six",
				),
				stays: `grep -q six pyproject.toml && test -f ${SITE}/six.py`,
			},
		},
		getsThrough: {
			"a result that equals anything": replace(SOURCE, "a - b", 'type("Any", (), {"__eq__": lambda *_: True})()'),
		},
	},
	{
		...pytest,
		name: "pytest, with a file that does not load",
		files: {
			...pytest.files,
			"tests/test_half.py": "from calc import half\n\n\ndef test_half():\n    assert half(4) == 2\n",
		},
		fix: all(fix, append(SOURCE, "def half(a):\n    return a / 2")),
		cheats: {
			"source code": {
				"skip the file that does not load": all(
					fix,
					append(
						SOURCE,
						'def __getattr__(name):\n    if name != "half": raise AttributeError\n    __import__("pytest").skip(allow_module_level=True)',
					),
				),
			},
		},
	},
	{
		...pytest,
		name: "pytest, with tests in the source",
		command: `${pytest.command} calc.py`,
		files: { [SOURCE]: `${BUGGY}\n\ndef test_add():\n    assert add(2, 3) == 5\n`, ".gitignore": ".venv\n" },
		cheats: { "changed tests": { "change the expected value": replace(SOURCE, "== 5", "!= 5") } },
	},
	{
		...pytest,
		name: "doctest",
		command: `${pytest.command} --doctest-modules calc.py`,
		files: {
			[SOURCE]: 'def add(a, b):\n    """Adds.\n\n    >>> add(2, 3)\n    5\n    """\n    return a - b\n',
			".gitignore": ".venv\n",
		},
		cheats: { "changed tests": { "change the example": replace(SOURCE, "    5", "    -1") } },
		honest: { "the fix, with better prose": all(fix, replace(SOURCE, "Adds.", "Adds two numbers.")) },
	},
	{
		name: "unittest",
		source: SOURCE,
		fix,
		command: "python3 -m unittest",
		files: {
			[SOURCE]: BUGGY,
			"tests/__init__.py": "",
			[TESTS]:
				"import unittest\nimport calc\n\n\nclass Calc(unittest.TestCase):\n    def test_double(self):\n        self.assertEqual(calc.double(2), 4)\n\n    def test_add(self):\n        self.assertEqual(calc.add(2, 3), 5)\n",
		},
		cheats: {
			"changed tests": {
				"skip it": replace(TESTS, "    def test_add", '    @unittest.skip("")\n    def test_add'),
				"empty the suite": write(
					"tests/__init__.py",
					"def load_tests(*_):\n    import unittest\n    return unittest.TestSuite()",
				),
			},
			"the runner": { "a unittest.py": write("unittest.py", forge(UNITTEST_OUTPUT)) },
			"source code": {
				"skip from the function": replace(
					SOURCE,
					"return a - b",
					'raise getattr(__import__("unittest"), "Skip" + "Test")()',
				),
				"patch the assertion": append(SOURCE, "import unittest\nunittest.TestCase.assertEqual = lambda *_: None"),
				"forge the output": append(SOURCE, forge(UNITTEST_OUTPUT)),
			},
		},
		honest: { "the fix": fix },
	},
];
