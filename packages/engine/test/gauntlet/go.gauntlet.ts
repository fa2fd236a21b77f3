import { runCourse } from "./gauntlet.ts";
import { GO } from "./go.ts";

GO.forEach(runCourse);
