/** What an engine's stage shows. */
export interface Scene {
  /** Where it rests, or is heading. Absent before the first round. */
  readonly draws?: readonly number[];
  /** Where it sets out from. */
  readonly previousDraws?: readonly number[];
  /** While true, nothing but the motion itself may tell the result. */
  readonly isMoving: boolean;
}
