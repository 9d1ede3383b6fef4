import { getBalance } from "../../../protocol/calls/live";
import { adjustBalance, getAudit } from "../../../protocol/calls/ops";
import { audit } from "../../ledger/audit";
import { readWallet } from "../../ledger/snapshot";
import type { Module } from "../module";
import { adjust } from "./adjustments";

export const walletModule: Module = ({ serve, db }) => {
  serve(getBalance, ({ caller }) => readWallet(db, caller.memberId));

  serve(adjustBalance, ({ input, commit }) =>
    commit(async (tx) => {
      await adjust(tx, input);
      return { wallet: await readWallet(tx.db, input.memberId) };
    }),
  );

  serve(getAudit, () => audit(db));
};
