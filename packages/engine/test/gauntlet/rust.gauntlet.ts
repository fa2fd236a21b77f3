import { runCourse } from "./gauntlet.ts";
import { RUST } from "./rust.ts";

RUST.forEach(runCourse);
