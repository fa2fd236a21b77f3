import { runCourse } from "./gauntlet.ts";
import { NODE } from "./javascript.ts";

NODE.forEach(runCourse);
