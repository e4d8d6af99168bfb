import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

const EVERY_ADDRESS = ["0.0.0.0", "::"];
/** Containers, virtual machines and tunnels have addresses too, which a friend on the same Wi-Fi can't reach. */
const VIRTUAL_LINK = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/i;

/** Where a browser can reach the server: this machine first, then the network, likeliest first. */
export function addressesOf(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  const onNetwork = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL_LINK.test(a)) - Number(VIRTUAL_LINK.test(b)))
    .flatMap(([, links]) => links ?? [])
    .filter((link) => link.family === "IPv4" && !link.internal)
    .map((link) => link.address);
  const hosts = EVERY_ADDRESS.includes(address) ? ["127.0.0.1", ...onNetwork] : [address];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${port}`);
}

export function networkAddressOf(server: Server): string | null {
  return addressesOf(server).find((address) => !/^http:\/\/(127\.|\[::1\])/.test(address)) ?? null;
}
