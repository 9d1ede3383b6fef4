export const HELP = `Usage: riverboat <command>

Commands
  serve      Serve the portal, the API and the socket on one port
  audit      Check the ledger; exits 1 if it does not balance
  replay     Play scenario files through the real client, in virtual time

Replay: riverboat replay FILE|FOLDER... [options]
  --json              Print { passed, failed, state } and nothing else
  --junit [FILE.xml]  Write a JUnit report to that file, or else print it
  --faults SEED       Add network faults, and check the end against the clean run
  --schema            Print the format's JSON Schema
  Exits 0 if every expect holds, 1 if one fails, and 2 if a file cannot be read

Options
  --help     Show this text
  --version  Show the version

Settings (environment variables)
  PORT            3000
  HOST            127.0.0.1
  DATA_DIR        ./data, the folder of the embedded database
  DATABASE_URL    PostgreSQL, instead of the embedded database
  PUBLIC_URL      The origin to put in links, when behind a proxy
  TRUST_PROXY     The addresses of proxies whose X-Forwarded headers count
  MODE            demo or production; demo by default
  DEMO_ACTIVITY   on or off: the demo's simulated players
  OPERATOR_KEY    The bearer key for /ops; a demo generates one
  WEBHOOK_SECRET  whsec_..., signs the sandbox's hooks; a demo generates one`;
