export const HELP = `Usage: riverboat <command>

Commands
  serve      Serve the portal, the API and the socket on one port
  audit      Check the ledger; exits 1 if it does not balance
  operator   Manage the accounts of the back office
  replay     Play scenario files through the real client, in virtual time
  mock       Serve the portal on a scenario, for a browser or your own client
  import     Make a scenario of a browser's HAR capture

Operators: riverboat operator list | add NAME [ROLE] | reset NAME | disable NAME
  add and reset print a link on which the operator sets a password and an authenticator

Data and deployment
  backup FILE    Write the whole database to a file, also while the server runs
  restore FILE   Replace the database with a backup, from either engine
  new-epoch      Have every client load afresh, after a restore by other means
  reset          Empty the demo's database; the next start seeds it again
  openapi        Print the API's OpenAPI document
  export-client FOLDER API_ORIGIN
                 Write the client for a static host, pointed at that server

Replay: riverboat replay FILE|FOLDER... [options]
  --json              Print { passed, failed, state } and nothing else
  --junit [FILE.xml]  Write a JUnit report to that file, or else print it
  --faults SEEDS      Also play on bad networks, such as 7, 1..200 or 3,8, and shrink what fails
  --save FOLDER       Save each shrunk failure as a scenario
  --schema            Print the format's JSON Schema
  Exits 0 if every check holds, 1 if one fails, and 2 if a file cannot be read

Mock: riverboat mock FILE [--port 3000] [--host 127.0.0.1]

Import: riverboat import FILE.har [--out FILE.jsonl]

Options
  --help     Show this text
  --version  Show the version

Settings (environment variables)
  PORT            3000
  HOST            127.0.0.1
  DATA_DIR        ./data, the folder of the embedded database
  DATABASE_URL    PostgreSQL, instead of the embedded database
  REDIS_URL       Redis, between several nodes
  PUBLIC_URL      The origin to put in links, when behind a proxy
  TRUST_PROXY     The addresses of proxies whose X-Forwarded headers count
  MODE            demo or production; demo by default
  SANDBOX         What production keeps of the demo: providers,catalogue,clock,lab
  PROVIDERS       Your own provider modules: NAME=FILE,...
  CLIENT_ORIGINS  The origins of clients that are deployed apart
  LOG_LEVEL       debug, info, warn, error or silent
  DEMO_ACTIVITY   on or off: the demo's simulated players
  OPERATOR_KEY    The bearer key for /ops; a demo generates one
  DATA_KEY        Encrypts the secrets in the database; OPERATOR_KEY by default
  OLD_DATA_KEY    What DATA_KEY was, for the first start after a change
  WEBHOOK_SECRET  whsec_..., signs the sandbox's hooks; a demo generates one`;
