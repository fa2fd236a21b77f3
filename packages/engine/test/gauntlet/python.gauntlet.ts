import { runCourse } from "./gauntlet.ts";
import { PYTHON } from "./python.ts";

PYTHON.forEach(runCourse);
