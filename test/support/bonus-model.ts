const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/** The rules of docs/rewards.md for one member, with no ledger. Each step says whether it is allowed. */
export class BonusModel {
  cash = 0;
  /** In the order of their claims. */
  bonuses = [];
  /** Deposit bonuses in the order of their deposits, claimed or not. */
  deposits = [];
  rounds = [];

  constructor(maxStake) {
    this.maxStake = maxStake;
  }

  get open() {
    return this.bonuses.filter(({ end }) => !end);
  }

  get wallet() {
    const bonus = sum(this.open.map(({ money }) => money));
    return { balance: this.cash + bonus, bonus };
  }

  inPlay(bonus) {
    const bets = this.rounds.filter(({ isSettled }) => !isSettled).flatMap((round) => round.bets);
    return sum(bets.map(({ shares }) => shares.get(bonus) ?? 0));
  }

  deposit(amount, bonus) {
    this.cash += amount;
    if (bonus) this.deposits.push({ bonus, amount, firstRound: this.rounds.length });
  }

  claim(bonus) {
    if (bonus.end) return false;
    this.bonuses.push(Object.assign(bonus, { firstRound: this.rounds.length }));
    return true;
  }

  bet(round, id, amount) {
    if (amount > this.wallet.balance) return false;
    const cash = Math.min(amount, this.cash);
    const shares = new Map();
    this.cash -= cash;
    for (const bonus of this.open) {
      shares.set(bonus, Math.min(bonus.money, amount - cash - sum([...shares.values()])));
      bonus.money -= shares.get(bonus);
    }
    if (!this.rounds.includes(round)) this.rounds.push(round);
    round.bets.push({ id, amount, cash, shares });
    return true;
  }

  payBack(bets, amount) {
    const stake = sum(bets.map((bet) => bet.amount));
    let [staked, paid] = [0, 0];
    for (const bonus of this.bonuses) {
      staked += sum(bets.map(({ shares }) => shares.get(bonus) ?? 0));
      const share = Math.ceil((amount * staked) / stake) - paid;
      paid += share;
      if (!bonus.end) bonus.money += share;
      else if (bonus.end === "met") this.cash += share;
    }
    this.cash += amount - paid;
  }

  rollBack(round) {
    const bet = round.bets.pop();
    this.payBack([bet], bet.amount);
  }

  win(round, amount) {
    this.payBack(round.bets, amount);
    round.isSettled = true;
    let counted = Math.min(this.maxStake, sum(round.bets.map((bet) => bet.amount)));
    for (const bonus of this.open) {
      const gain =
        this.rounds.indexOf(round) < bonus.firstRound ? 0 : Math.min(counted, bonus.left);
      counted -= gain;
      bonus.left -= gain;
      if (bonus.left === 0) [bonus.end, this.cash] = ["met", this.cash + bonus.money];
      else if (bonus.money + this.inPlay(bonus) === 0) bonus.end = "spent";
    }
  }

  /** The bonuses whose unplayed deposit would be gone if this much cash left. */
  lostWith(amount) {
    const ties = this.deposits.filter(({ bonus }) => !bonus.end).map((tie) => ({ ...tie }));
    for (const [index, { bets }] of this.rounds.entries()) {
      let staked = sum(bets.map(({ cash }) => cash));
      for (const tie of ties.filter(({ firstRound }) => firstRound <= index)) {
        const played = Math.min(staked, tie.amount);
        [tie.amount, staked] = [tie.amount - played, staked - played];
      }
    }
    let left = this.cash - amount;
    return ties
      .filter((tie) => tie.amount > left || ((left -= tie.amount), false))
      .map(({ bonus }) => bonus);
  }

  /** Gives the refusal, if there is one. */
  takeOut(amount, isConfirmed) {
    if (amount > this.cash) return { errorCode: "insufficient_funds" };
    const lost = this.lostWith(amount);
    if (lost.length > 0 && !isConfirmed) {
      const worth = sum(lost.map((bonus) => bonus.money + this.inPlay(bonus)));
      return { errorCode: "bonus_forfeit", value: { amount: worth } };
    }
    for (const bonus of lost) bonus.end = "forfeited";
    this.cash -= amount;
    return undefined;
  }
}
