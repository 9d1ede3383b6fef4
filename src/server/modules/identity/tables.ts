import type { ColumnType, Generated } from "kysely";
import type { Avatar } from "../../../protocol/accounts/avatars";
import type { Channel } from "../../../protocol/accounts/code-calls";
import type { LanguageCode } from "../../../protocol/language/languages";
import type { Profile } from "../../../protocol/accounts/register-fields";

declare module "../../db/schema" {
  interface Tables {
    members: {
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
      recovered_at: Date | null;
      left_at: Date | null;
      lock_reason: string | null;
      password_preset: Generated<boolean>;
      password_set_at: Generated<Date>;
      owes_consent: Generated<boolean>;
      consented_at: Date | null;
      first_login_at: Date | null;
      birthday: string | null;
      payee_name: string | null;
      /** Proved by a code, as `email` is, and so this member's alone. */
      mobile: string | null;
      email: string | null;
      /** Only typed in, as `typed_email` is. It opens nothing, and says nothing of who this is. */
      typed_mobile: string | null;
      typed_email: string | null;
      totp_secret: string | null;
      totp_step: Generated<number>;
      firebase_uid: string | null;
      avatar: Avatar | null;
      profile: ColumnType<Profile, string | undefined, string>;
      referral_code: Generated<string>;
      referrer_id: string | null;
      campaign_id: string | null;
    };
    /** An agent's further invitation codes. */
    campaigns: {
      id: Generated<string>;
      agent_id: string;
      name: string;
      code: Generated<string>;
      created_at: Date;
    };
    logins: {
      id: Generated<string>;
      member_id: string;
      token_hash: string;
      created_at: Generated<Date>;
      expires_at: Date;
      active_at: Generated<Date>;
      must_change_password: Generated<boolean>;
      address: string | null;
      user_agent: string | null;
      remembered_hash: string | null;
    };
    login_tickets: { ticket_hash: string; login_id: string; expires_at: Date };
    remembered_browsers: { token_hash: string; member_id: string; expires_at: Date };
    trusted_browsers: { token_hash: string; member_id: string; expires_at: Date };
    recovery_codes: { member_id: string; code_hash: string };
    unsent_letters: {
      id: Generated<number>;
      channel: Channel;
      recipient: string;
      subject: string;
      body: string;
      due_at: Generated<Date>;
      expires_at: Generated<Date>;
    };
    member_browsers: { member_id: string; browser_hash: string };
    known_addresses: { member_id: string; address: string };
    codes: {
      purpose: string;
      target: string;
      code_hash: string;
      guesses: number;
      data: ColumnType<unknown, string | null, string | null>;
      expires_at: Date;
    };
    tallies: { subject: string; count: number; expires_at: Date };
    outbox: {
      id: Generated<number>;
      channel: Channel;
      recipient: string;
      subject: string;
      body: string;
      code: string;
      reader_hash: string | null;
      at: Generated<Date>;
    };
  }
}
