import styles from "../../../../src/app/layout/top-bar.module.css";

/** The page that every contender fills: the portal's header bar, over a table. */
export function Frame({ balance, messages, table }) {
  return (
    <>
      <header className={styles.bar}>
        {balance}
        {messages}
      </header>
      <main>{table}</main>
    </>
  );
}
