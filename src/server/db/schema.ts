import type { ColumnType, Generated, Kysely } from "kysely";
import type { AnnouncementDraft } from "../../protocol/calls/announcements";
import type { DepositStatus } from "../../protocol/calls/cashier";
import type { LanguageCode } from "../../protocol/languages";
import type { Settings } from "../../protocol/settings";
import type { AccountColumns, AccountTables } from "./account-tables";
import type { CommunityTables } from "./community-tables";
import type { AgentTables } from "../modules/agents/schema";
import type { LotteryTables } from "../modules/lottery/schema";
import type { RewardTables } from "../modules/rewards/schema";
import type { WalletTables } from "../modules/wallet/schema";
import type { MoneyTables } from "./money-tables";
import type { OfficeTables } from "./office-tables";

/** A `jsonb` column is written as JSON text and read as a value. */
type Json<T> = ColumnType<T, string | null, string>;

export type Mode = "demo" | "production";

export interface Secrets {
  readonly operatorKey: string;
  readonly webhookSecret: string;
}

/** The tables that TypeScript queries. The ledger's own are written by SQL functions alone. */
export interface Tables
  extends
    AccountTables,
    AgentTables,
    CommunityTables,
    LotteryTables,
    MoneyTables,
    OfficeTables,
    RewardTables,
    WalletTables {
  installation: {
    mode: Mode;
    epoch: Generated<string>;
    clock_offset_ms: Generated<number>;
    settings: Json<Partial<Settings>>;
    demo_secrets: Json<Secrets | null>;
    /** The vault's key, wrapped. Null until a server has encrypted the secrets. */
    data_key: string | null;
    node_secret: Generated<string>;
  };
  members: AccountColumns & {
    id: Generated<string>;
    username: string;
    nickname: string;
    type: number;
    password_hash: string | null;
    payment_password_hash: string | null;
    upline_id: string | null;
    ancestors: string[];
    vip_rank: number;
    language: Generated<LanguageCode>;
    created_at: Date;
    event_seq: Generated<number>;
    lock_reason: string | null;
  };
  idempotency_keys: {
    caller: string;
    call: string;
    key: string;
    fingerprint: string;
    result: Json<unknown>;
  };
  transfers: { id: Generated<number> };
  deposits: {
    id: string;
    member_id: string;
    channel: string;
    amount: number;
    status: Generated<DepositStatus>;
    payment_url: string;
    created_at: Date;
    closed_at: Date | null;
    decided_at: Date | null;
  };
  messages: {
    id: Generated<string>;
    position: Generated<number>;
    member_id: string;
    title: string;
    content: string;
    created_at: Date;
    read_at: Date | null;
  };
  games: {
    node_id: string;
    code: string;
    name: string;
    provider: string;
    vendor: string;
    game_type: string;
    icon_url: string;
    is_hot: boolean;
    position: number;
    names: Json<Record<string, string>>;
    search_text: string;
    sub_category: string | null;
    min_bet: number;
    lines: number | null;
    is_new: boolean;
    has_trial: boolean;
    under_maintenance: boolean;
    enabled: Generated<boolean>;
    return_ppm: number | null;
  };
  announcements: {
    id: Generated<string>;
    position: Generated<number>;
    body: Json<AnnouncementDraft>;
    published_at: Date;
    withdrawn_at: Date | null;
  };
  vendors: { code: string; name: string; icon_url: string; position: number };
  favourite_games: { member_id: string; node_id: string; added_at: Date };
  recent_games: { member_id: string; node_id: string; launched_at: Date };
  game_sessions: { token_hash: string; login_id: string; member_id: string; node_id: string };
  rounds: {
    id: Generated<string>;
    provider: string;
    member_id: string;
    vendor_round_id: string;
    node_id: string;
    stake: number;
    payout: number | null;
    bonus_stake: Generated<number>;
    bonus_payout: Generated<number>;
    created_at: Date;
    settled_at: Date | null;
  };
  vendor_transactions: {
    provider: string;
    transaction_id: string;
    member_id: string;
    vendor_round_id: string;
    kind: "bet" | "win" | "rollback";
    amount: number | null;
    bet_transaction_id: string | null;
    at: Date;
  };
}

export type Db = Kysely<Tables>;
