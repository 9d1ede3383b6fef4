/** What is sent to this address never leaves the machine. */
export function isLocal({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(hostname);
}
