import { runCourse } from "./gauntlet.ts";
import { INSTALLED } from "./javascript.ts";

INSTALLED.forEach(runCourse);
