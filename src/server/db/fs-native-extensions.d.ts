// Held at 1.5.1, which has no types: 1.6.0 crashes Node 20 as soon as it is loaded.
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on an open file, or returns false if it is held already. */
  export function tryLock(descriptor: number): boolean;
}
