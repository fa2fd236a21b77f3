export { HOSTS, hostUnderTest } from "./hosts.ts";
export { Lab, type LabOptions, PACKAGES } from "./lab.ts";
export type { PiProcess } from "./pi-process.ts";
export { distinctWords, prose } from "./prose.ts";
export { bash, batch, failure, inOrder } from "./replies.ts";
export type { RpcPi } from "./rpc-pi.ts";
export type { Reply, Request, Script } from "./scripted-model.ts";
export { hasTmux } from "./terminal-pi.ts";
export { until } from "./until.ts";
