/** Why a call failed. */
export type ErrorCode = "invalid-input" | "no-solution" | "multiple-solutions" | "gave-up";

/** What every function of this package throws. */
export class NinefoldError extends Error {
  override readonly name = "NinefoldError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
