import { type ErrorGuide, follow, run, SEE_CONNECTION, SEE_PRIVILEGES } from "./guide.ts";

const seeAccount = run("inspectUser", "As another user: see the account's state.", { user: "<user>" });
const seeInstances = run("hc", "On HANA Cloud: see whether the instance is running.");
const seeRules = run("pwdPolicy", "Read the password rules.");

export const access: readonly ErrorGuide[] = [
  {
    codes: [-10_709, -813],
    wording: /connection failed|cannot connect to|ECONNREFUSED|ENOTFOUND|ETIMEDOUT|connection (refused|timed out)/i,
    issue: "The database cannot be reached",
    causes: [
      "The host or port is wrong. HANA Cloud listens on 443; on premise, each tenant has a SQL port of its own.",
      "A HANA Cloud instance is stopped, or does not allow this machine's IP address.",
      "A firewall, a proxy or a VPN that is down stands in the way.",
    ],
    fix: "Correct the address in the file that the error names, start the instance, or add this machine to its allowed connections.",
    steps: [seeInstances, run("destinations", "See the named connections."), SEE_CONNECTION],
    prevention: "Take the address from a service key. Free instances stop every night.",
  },
  {
    codes: [4321],
    wording:
      /only secure connections|certificate (verify|validation)|self.signed|unable to verify|trust ?store|SSL engine/i,
    issue: "TLS is required, or the certificate is not trusted",
    causes: [
      "The database takes only encrypted connections, and encrypt is off.",
      "The server's certificate is signed by an authority that this machine does not know, or is for another host name.",
    ],
    fix: "Set encrypt: true. For a private authority, set trustStore to its certificate; for another name, hostNameInCertificate.",
    steps: [SEE_CONNECTION],
    prevention: "Keep validation on, and connect by the name in the certificate.",
  },
  {
    codes: [-10_807, -10_108, -10_821, -20_006, -708, 18],
    wording:
      /connection down|socket closed by peer|connection reset|ECONNRESET|socket hang up|session has been reconnected|session not connected/i,
    issue: "The connection was lost",
    causes: [
      "A firewall or load balancer dropped a connection that had been quiet.",
      "The database restarted, or an administrator disconnected the session.",
    ],
    fix: "Repeat a read. Before you repeat a write, check whether it was committed.",
    steps: [run("systemInfo", "See when the database last started."), run("crashDumps", "See whether it crashed.")],
    prevention: "Have applications check a pooled connection before they use it.",
  },
  {
    codes: [1890, 1888, 1891, 1892, 1893, 1894, 1895, 1896],
    wording: /instance is (stopped|starting|stopping)/i,
    issue: "The HANA Cloud instance is not running",
    causes: ["The instance is stopped, or is being started, resized, upgraded or recovered."],
    fix: "Start it with hcStart, or wait for the operation to end. A start takes several minutes.",
    steps: [seeInstances, SEE_CONNECTION],
    prevention: "Start a free instance before the day's work, and keep jobs out of maintenance windows.",
  },
  {
    codes: [1034],
    wording: /maximum number of (external )?(connections|sessions)/i,
    issue: "The database has too many sessions",
    causes: ["An application opens connections and does not close them, or many pools add up to more than the limit."],
    fix: "Restart the application that holds most of the sessions.",
    steps: [run("connections", "See who holds the sessions.")],
    prevention: "Give each pool a maximum size and an idle timeout.",
  },
  {
    codes: [10],
    category: "AUTHENTICATION_ERROR",
    wording: /authentication failed|invalid username or password/i,
    issue: "Authentication failed",
    causes: [
      "The user, password or token is wrong or out of date, as after a service key was recreated.",
      "The user belongs to another tenant, or the port is that of SYSTEMDB.",
      "In a .env file, a # that is not in quotes cuts the password short.",
    ],
    fix: "Correct the credentials in the file that the error names. Do not guess: a few wrong attempts lock the user.",
    steps: [seeAccount, SEE_CONNECTION],
    prevention: "Give each application a user of its own, so that one old password cannot lock the others out.",
  },
  {
    codes: [414],
    wording: /forced to change password|alter password required/i,
    issue: "The password has to be changed first",
    causes: ["The password is an initial one, or has expired."],
    fix: "Log on once with an interactive client, set a new password, and put it in the connection file.",
    steps: [seeAccount, seeRules],
    prevention: "For a technical user: ALTER USER name DISABLE PASSWORD LIFETIME.",
  },
  {
    codes: [416],
    wording: /user is locked/i,
    issue: "The user is locked",
    causes: ["There were too many logons with a wrong password, often by a job that still has the old one."],
    fix: "Correct that client first. Then wait, or have an administrator run ALTER USER name RESET CONNECT ATTEMPTS.",
    steps: [follow("locked-user", "As another user: find what locks it."), seeAccount],
    prevention: "Change a password in every client at the same time.",
  },
  {
    codes: [415, 20, 663],
    wording: /user is deactivated|outside.{0,20}validity period|not allowed to connect/i,
    issue: "The user may not log on",
    causes: ["The account is deactivated, is outside its validity period, or may not connect from a client."],
    fix: "If it should be in use, an administrator runs ALTER USER name with ACTIVATE USER NOW, VALID UNTIL or ENABLE CLIENT CONNECT.",
    steps: [seeAccount],
    prevention: "Note each account's owner and end date.",
  },
  {
    codes: [412, 413],
    wording: /invalid password layout|passwords? can ?not be reused/i,
    issue: "The new password is not accepted",
    causes: ["It is too short, lacks a required kind of character, or has been used before."],
    fix: "Choose one that fits the rules of the user's group. In SQL, put it in double quotes.",
    steps: [seeRules],
    prevention: "Generate passwords.",
  },
  {
    codes: [258, 393],
    category: "PRIVILEGE_ERROR",
    wording: /insufficient privilege|not authorized/i,
    issue: "Insufficient privilege",
    causes: [
      "The user lacks a privilege on the object, or its owner lacks the grant option on what it uses.",
      "An HDI container's objects are open only to users who hold one of its roles.",
    ],
    fix: "Look up which privilege is missing, and have the object's owner grant just that, through a role.",
    steps: [run("privilegeError", "Find the privilege that is missing.", { guid: "<guid>" }), SEE_PRIVILEGES],
    prevention: "Grant to roles, and test with the application's own user.",
  },
];
