export { default } from "../host/tsup.extension.ts";
