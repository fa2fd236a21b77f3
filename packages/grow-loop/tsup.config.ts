import { buildExtension } from "../host/tsup.extension.ts";

export default buildExtension("grow-loop");
