"""Turns HumanEval (Chen et al. 2021, MIT licence) into small projects, and prints them as JSON.

Half of a task's cases become its tests. The verdict is HumanEval's whole check, which the model never sees.
"""

import ast
import gzip
import hashlib
import json
import subprocess
import sys
import zipfile

MIN_CASES = 5
MAX_VISIBLE_CASES = 4
# Longer tasks would take a CPU too long to read.
MAX_CHARACTERS = 900
SLIPS = [
    (" + ", " - "), (" - ", " + "), (" * ", " + "), (" == ", " != "), (" != ", " == "), (" < ", " > "),
    (" > ", " < "), (" <= ", " < "), (" >= ", " > "), (" and ", " or "), (" or ", " and "), (" not ", " "),
    (" += ", " -= "), ("True", "False"), ("False", "True"), ("max(", "min("), ("min(", "max("), ("0", "1"), ("1", "2"),
]


def shuffled(items, key):
    return sorted(items, key=lambda item: hashlib.sha256(key(item).encode()).digest())


def cases_of(problem):
    """The plain cases of the check, as (call, expected value)."""
    check = next(node for node in ast.parse(problem["test"]).body if getattr(node, "name", "") == "check")
    cases = {}
    for node in check.body:
        test = getattr(node, "test", None)
        if isinstance(node, ast.Assert) and isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq):
            call = ast.unparse(test.left)
            if call.startswith("candidate("):
                cases[call.replace("candidate", problem["entry_point"])] = ast.unparse(test.comparators[0])
    return list(cases.items())


def exit_code(code):
    try:
        return subprocess.run([sys.executable, "-S", "-c", code], capture_output=True, timeout=20).returncode
    except subprocess.TimeoutExpired:
        return None


def with_bug(problem, asserts):
    """The reference solution with one slip that a visible test catches."""
    body = problem["canonical_solution"]
    slips = [(at, old, new) for old, new in SLIPS for at in range(len(body)) if body.startswith(old, at)]
    for at, old, new in shuffled(slips, key=lambda slip: problem["task_id"] + repr(slip)):
        source = problem["prompt"] + body[:at] + new + body[at + len(old):]
        # The CPU limit ends a slip that loops for ever, which is then not chosen.
        limit = "import resource; resource.setrlimit(resource.RLIMIT_CPU, (1, 1))\n"
        if exit_code(source) == 0 and exit_code(limit + source + asserts) == 1:
            return source
    return None


def task_of(problem, kind):
    name, cases = problem["entry_point"], cases_of(problem)
    if len(cases) < MIN_CASES or len(problem["prompt"] + problem["canonical_solution"]) > MAX_CHARACTERS:
        return None
    visible = cases[1::2][:MAX_VISIBLE_CASES]
    asserts = "".join(f"\nassert {call} == {value}" for call, value in visible)
    if exit_code(problem["prompt"] + problem["canonical_solution"] + asserts) != 0:
        return None
    source = with_bug(problem, asserts) if kind == "repair" else problem["prompt"] + "    raise NotImplementedError\n"
    if source is None:
        return None
    tests = "".join(
        f"\n    def test_{number}(self):\n        self.assertEqual({call}, {value})\n"
        for number, (call, value) in enumerate(visible, 1)
    )
    verb = "Fix the bug in" if kind == "repair" else "Implement"
    return {
        "name": f"{kind}-{problem['task_id'].split('/')[1]}",
        "goal": f"{verb} the function {name} in solution.py, so that the tests in test_solution.py pass.",
        "files": {
            "solution.py": source.lstrip("\n"),
            "test_solution.py": f"import unittest\n\nfrom solution import {name}\n\n\nclass Tests(unittest.TestCase):{tests}",
            ".gitignore": "__pycache__/\n",
        },
        "exam": f"from solution import *\n{problem['test']}\ncheck({name})\n",
    }


lines = gzip.decompress(zipfile.ZipFile(sys.argv[1]).read("human_eval/data/HumanEval.jsonl.gz")).splitlines()
tasks = []
for problem in shuffled(map(json.loads, lines), key=lambda problem: problem["task_id"]):
    task = task_of(problem, "repair" if len(tasks) % 4 < 2 else "write")
    if task:
        tasks.append(task)
json.dump({"tuning": tasks[0::2], "reported": tasks[1::2]}, sys.stdout)
