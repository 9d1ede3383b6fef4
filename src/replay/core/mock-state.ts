import type { Game } from "../../protocol/games/calls";
import type { MemberInfo } from "../../protocol/accounts/member-calls";
import type { getDepositRecord } from "../../protocol/records/calls";
import type { RowOf } from "../../protocol/report";
import type { Role } from "../../protocol/roles";
import { OPEN_FOR_SERVICE } from "../../protocol/service/status";
import { DEFAULT_INFO } from "../../protocol/public-settings";
import { DEFAULT_SETTINGS, roleOf } from "../../protocol/settings";
import { NO_TEAM } from "../../protocol/agents/team-topic";
import type { Topic, TopicData } from "../../protocol/live/topics";
import { MockChat } from "./mock-chat";
import { MockKeys } from "./mock-keys";
import { type LogStart, MockLog } from "./mock-log";
import { TeamMemory } from "./pages/team-memory";

export interface AccountSketch extends LogStart {
  readonly member?: { readonly username?: string; readonly type?: number } | null;
}

export type MockOrder = RowOf<typeof getDepositRecord>;

export interface MockAccount {
  readonly token: string;
  readonly info: MemberInfo;
  readonly log: MockLog;
  readonly favourites: Set<string>;
  readonly keys: MockKeys;
  /** The deposits that the page has asked for. */
  readonly orders: MockOrder[];
  /** False once its login has ended. */
  signedIn: boolean;
}

type Topics = { [T in Topic]: { version: number; data: TopicData<T> } };

/** What the mock server would keep in a database. */
export class MockState {
  games: readonly Game[] = [];
  readonly accounts: MockAccount[] = [];
  readonly chat = new MockChat();
  readonly team = new TeamMemory();
  readonly topics: Topics = {
    winners: { version: 0, data: { list: [] } },
    status: {
      version: 0,
      data: {
        mode: "demo",
        revisions: {},
        info: DEFAULT_INFO,
        ...OPEN_FOR_SERVICE,
      },
    },
    team: { version: 0, data: NO_TEAM },
  };

  addAccount({ member, ...start }: AccountSketch): MockAccount {
    const { username = "player", type = 0 } = member ?? {};
    const account: MockAccount = {
      token: `token-of-${encodeURIComponent(username)}`,
      signedIn: true,
      favourites: new Set(),
      keys: new MockKeys(),
      orders: [],
      log: new MockLog(start),
      info: {
        id: `id-of-${username}`,
        account: username,
        userName: username,
        nickname: username,
        type,
        role: roleOf(type, DEFAULT_SETTINGS),
        vipRank: 0,
        firstTimeLogin: false,
        language: "EN",
        icon: null,
        referralCode: "5EED0C0DE123",
        hasPassword: true,
        hasPaymentPassword: true,
        owes: null,
      },
    };
    this.accounts.push(account);
    return account;
  }

  accountFor(token: string | undefined): MockAccount | undefined {
    return this.accounts.find((account) => account.signedIn && account.token === token);
  }
}

export function mayCall(access: readonly Role[], account: MockAccount | undefined): boolean {
  return access.includes(account?.info.role ?? "visitor");
}
