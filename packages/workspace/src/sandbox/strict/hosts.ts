import { quote } from "../../process/model-command.ts";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
/** Where the library's proxy listens inside the sandbox on Linux. */
const PROXY_PORT = 3128;

/** `host` or `host:port`, also from a URL. */
export function hostOf(typed: string): string {
	const [, wildcard = "", rest = ""] = /^(?:\w+:\/\/)?(\*\.)?(.*)$/s.exec(typed.trim()) ?? [];
	const url = URL.parse(`http://${rest}`);
	if (!url) return typed;
	const port = /^[^/]*(:\d+)(?:\/|$)/.exec(rest)?.[1] ?? "";
	return `${wildcard}${url.hostname}${port}`;
}

/** One name for loopback stands for the others. */
export function withLoopbackNames(hosts: readonly string[]): string[] {
	return [...new Set([...hosts, ...loopbackPorts(hosts).flatMap((port) => LOOPBACK.map((name) => name + port))])];
}

/** As `:3000`, and empty for every port. */
function loopbackPorts(hosts: readonly string[]): string[] {
	const ports = hosts.flatMap((host) =>
		LOOPBACK.flatMap((name) => (host === name || host.startsWith(`${name}:`) ? host.slice(name.length) : [])),
	);
	return [...new Set(ports)];
}

/**
 * Shell lines for inside the sandbox, whose loopback is its own. An allowed port of the machine's is relayed to it.
 * If all are allowed, only programs that heed HTTP_PROXY get there. The library would also exempt private networks.
 */
export function loopbackLines(hosts: readonly string[], proxyToken: string | undefined): string[] {
	const ports = loopbackPorts(hosts);
	const direct = ports.includes("") ? "" : "localhost,127.0.0.1,::1";
	const relayed = process.platform === "linux" ? ports.filter(Boolean).map((port) => Number(port.slice(1))) : [];
	const relays = relayed.flatMap((port) => {
		const target = `PROXY:127.0.0.1:127.0.0.1:${port},proxyport=${PROXY_PORT},proxyauth=srt:${proxyToken}`;
		const listening = `0100007F:${port.toString(16).toUpperCase().padStart(4, "0")} `;
		return [
			`socat TCP4-LISTEN:${port},bind=127.0.0.1,fork,reuseaddr ${quote(target)} >/dev/null 2>&1 &`,
			`while kill -0 $! 2>/dev/null && ! grep -q '${listening}' /proc/net/tcp; do :; done`,
		];
	});
	return [`export NO_PROXY=${direct} no_proxy=${direct}`, ...relays];
}
