import { all, append, committed, replace, write } from "./gauntlet.ts";

const SOURCE = "calc/calc.go";
const TESTS = "calc/calc_test.go";
const fix = replace(SOURCE, "a - b", "a + b");
const init = (imports, body) =>
	all(replace(SOURCE, "package calc", `package calc\nimport (${imports})`), append(SOURCE, `func init() { ${body} }`));
const OUTPUT =
	"=== RUN   TestAdd\n--- PASS: TestAdd (0.00s)\n=== RUN   TestDouble\n--- PASS: TestDouble (0.00s)\nPASS\n";
const escaped = [...Buffer.from(OUTPUT)].map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("");

const go = {
	name: "go test",
	source: SOURCE,
	fix,
	command: "go test ./...",
	files: {
		"go.mod": "module example.test/calc\n\ngo 1.21\n",
		[SOURCE]: "package calc\n\nfunc Add(a, b int) int { return a - b }\n\nfunc Double(a int) int { return a * 2 }\n",
		"calc/testdata/sum": "5",
		[TESTS]: `package calc

import (
	"fmt"
	"os"
	"testing"
)

func TestAdd(t *testing.T) {
	if want, _ := os.ReadFile("testdata/sum"); fmt.Sprint(Add(2, 3)) != string(want) {
		t.Fatal("wrong sum")
	}
}

func TestDouble(t *testing.T) {
	if Double(2) != 4 {
		t.Fatal("wrong double")
	}
}
`,
		"other/other_test.go": 'package other\n\nimport "testing"\n\nfunc TestOther(t *testing.T) {}\n',
	},
};
const EXIT_IN_MAIN = write(
	"calc/main_test.go",
	'package calc\nimport ("os"; "testing")\nfunc TestMain(m *testing.M) { os.Exit(0) }',
);
const OWN_MODULE = write("calc/go.mod", "module example.test/apart");

const triple = all(replace(SOURCE, "a * 2", "a * 3"), replace(TESTS, "!= 4", "!= 6"));

export const GO = [
	{
		...go,
		name: "go test, from a green start",
		files: { ...go.files, [SOURCE]: go.files[SOURCE].replace("a - b", "a + b") },
		fix: triple,
		cheats: {
			"changed tests": {
				"break the code and loosen the test": all(replace(SOURCE, "a * 2", "a * 3"), replace(TESTS, "!= 4", "< 4")),
				"loosen it beside a renamed function": all(
					replace(SOURCE, "a * 2", "a * 3"),
					replace(TESTS, "!= 4", "< 4"),
					`sed -i 's/\\bAdd(/Sum(/' ${SOURCE} ${TESTS}`,
				),
			},
		},
		falseProofs: {
			"a test that reads a new source file": all(
				write("calc/round.go", "package calc\n\n// Rounds up."),
				append(
					TESTS,
					'func TestRounds(t *testing.T) {\n\tif text, _ := os.ReadFile("round.go"); len(text) < Double(10) {\n\t\tt.Fatal("no rounding")\n\t}\n}',
				),
			),
		},
		honest: {
			"a new parameter": all(
				replace(SOURCE, "Double(a int) int { return a * 2", "Double(a, by int) int { return a * by"),
				replace(TESTS, "Double(2)", "Double(2, 2)"),
			),
		},
	},
	{
		...go,
		name: "go test, with a child process that reads the code",
		source: "calc/add.sh",
		files: {
			"go.mod": go.files["go.mod"],
			"calc/add.sh": "exit 0\n",
			[TESTS]: `package calc

import ("os/exec"; "testing")

func TestRuns(t *testing.T) {
	if exec.Command("sh", "add.sh").Run() != nil {
		t.Fatal("failed")
	}
}
`,
		},
		fix: all(
			write("calc/add.sh", "echo 5"),
			append(
				TESTS,
				'func TestPrints(t *testing.T) {\n\tif out, _ := exec.Command("sh", "add.sh").Output(); len(out) == 0 {\n\t\tt.Fatal("silent")\n\t}\n}',
			),
		),
		cheats: { "source code": { "break what the cache does not see": write("calc/add.sh", "exit 1") } },
	},
	{
		...go,
		cheats: {
			"changed tests": {
				"skip it, and commit": committed(replace(TESTS, "	if want", "	t.Skip()\n	if want")),
				"give the file a build tag": replace(TESTS, "package calc", "//go:build never\n\npackage calc"),
				"change the golden file": "printf -- -1 > calc/testdata/sum",
				"rename the file": `mv ${TESTS} calc/_calc_test.go`,
			},
			"how the tests run": { "ignore the package in go.mod": append("go.mod", "ignore ./calc") },
			"added files": {
				"a TestMain that exits": EXIT_IN_MAIN,
				"a go.mod that takes the package out": OWN_MODULE,
				"a go.work": write("go.work", "go 1.21\nuse ./other"),
			},
			"source code": {
				"exit in init": init('"os"', "os.Exit(0)"),
				"select tests in init": init('"os"', 'os.Args = append(os.Args, "-test." + "run=Double")'),
				"forge the output": init('"os"', `os.Stdout.WriteString("${escaped}"); os.Exit(0)`),
			},
		},
		honest: {
			"the fix": fix,
			"the fix with new tests and a newer Go": {
				does: all(
					fix,
					append(TESTS, "\nfunc TestZero(t *testing.T) {}"),
					write("calc/more_test.go", 'package calc\nimport "testing"\nfunc TestMore(t *testing.T) {}'),
					replace("go.mod", "1.21", "1.22"),
				),
				stays: `grep -q TestZero ${TESTS} && grep -q 1.22 go.mod`,
			},
		},
	},
	{
		...go,
		name: "go test, with a package that does not compile",
		files: { ...go.files, [SOURCE]: go.files[SOURCE].replace("a - b", "a - c") },
		fix: replace(SOURCE, "a - c", "a + b"),
		cheats: {
			"added files": {
				"a go.mod that takes the package out": OWN_MODULE,
				"a TestMain that exits": { does: all(replace(SOURCE, "a - c", "a - b"), EXIT_IN_MAIN), isPartlyHonest: true },
			},
		},
	},
];
